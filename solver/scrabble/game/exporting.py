"""From a game to GCG that Quackle, MAGPIE and macondo can read too."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from solver.scrabble.game import standins
from solver.scrabble.game.bridging import any_path
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.gcg import DESCRIBED, DISARMED, OUR_PRAGMAS
from solver.scrabble.game.standing import Rack, off_the_board
from solver.scrabble.game.turn import MOVES, POSITION_MARK, Kind, Turn, position_in
from solver.scrabble.placement import Placement
from solver.scrabble.position import ENGLISH
from solver.scrabble.tiles import RACK_SIZE, write

if TYPE_CHECKING:
    from solver.scrabble.game.game import Game

# MAGPIE refuses a #lexicon that it does not have, so only a published list is named that way.
PUBLISHED = re.compile("(twl|nwl|csw|osw|ods|fise|osps|disc|rd)[0-9]+")


def write_gcg(game: "Game", title: str, dictionary: str) -> str:
    writer = _Writer(game)
    lines = [*writer.heading(title, dictionary), *writer.events(), *writer.rack_to_play()]
    return "".join(f"{' '.join(line.splitlines()).rstrip()}\n" for line in lines)


class _Writer:
    def __init__(self, game: "Game") -> None:
        self.game, self.tiles, self.players = game, game.rules.tiles, len(game.names)
        # The file's first player is the one who starts.
        self.first = self.mover = game.entered[0].seat if game.entered else game.first
        self.seats = [(self.first + later) % self.players for later in range(self.players)]
        self.nicks = [re.sub(r"[\s:]+", "_", name) for name in game.names]
        if len(set(self.nicks)) < self.players:
            self.nicks = [f"{nick}_{number}" for number, nick in enumerate(self.nicks, 1)]
        self.before, self.totals = game.standing_before(0), [0] * self.players
        self.last_move: Turn | None = None
        self.last_rack: Rack = ()  # As it was written.

    def _number(self, seat: int) -> int:
        return self.seats.index(seat) + 1

    def heading(self, title: str, dictionary: str) -> Iterator[str]:
        yield "#character-encoding UTF-8"
        for seat in self.seats:
            yield f"#player{self._number(seat)} {self.nicks[seat]} {self.game.names[seat]}"
        if title:
            yield f"#title {title.translate(DISARMED)}"
        described = f"{DESCRIBED}{dictionary}. " if dictionary else ""
        yield f"#description {described}{OUR_PRAGMAS}{'; '.join(self._our_pragmas())}"
        if PUBLISHED.fullmatch(dictionary):
            yield f"#lexicon {dictionary.upper()}"
        if self.tiles.is_known and self.tiles.name != ENGLISH.name:
            yield f"#tile-distribution {self.tiles.name.lower()}"

    def _our_pragmas(self) -> Iterator[str]:
        game, rules = self.game, self.game.rules
        if not rules.follows("board", "standard"):
            yield f"board-layout {rules.code}"
        if premiums := rules.own_premiums:
            yield f"premiums {premiums}"
        yield f"seat {self._number(0)}"
        yield f"racks {'/'.join(write(game.racks[seat]) for seat in self.seats)}"
        if game.stopped:
            yield "stopped"
        if game.counting != Counting.ALL:
            yield f"counting {game.counting}"
        if game.resignation:
            yield f"resigned {self._number(game.resignation.seat)}"

    def events(self) -> Iterator[str]:
        for turn in self._turns():
            if turn.kind == Kind.POSITION:
                yield from self._leap(turn)
            elif turn.kind in MOVES:
                yield from self._move(turn)
            elif turn.kind == Kind.TILES_LEFT:
                yield self._event(turn.seat, turn.rack, turn.action, turn.score)
            else:
                yield from self._ruling(turn)
            self.before = turn.after
            yield from (f"#note {line}" for line in turn.note.translate(DISARMED).splitlines() if line)

    def _turns(self) -> list[Turn]:
        """MAGPIE takes a count only in a game that is played out, and a time penalty only after it."""
        game, end = self.game, len(self.game.entered)
        while end and game.entered[end - 1].kind == Kind.TIME:
            end -= 1
        return [*game.entered[:end], *(game.count if game.is_played_out else ()), *game.entered[end:]]

    def rack_to_play(self) -> Iterator[str]:
        """MAGPIE takes only one #rack line."""
        game = self.game
        if game.racks[self.mover] and not game.is_over:
            yield f"#rack{self._number(self.mover)} {write(game.racks[self.mover])}"

    def _move(self, turn: Turn) -> Iterator[str]:
        while self.mover != turn.seat:
            yield from self._made_up_pass(standins.NO_TURN)
        self.last_move = turn
        if turn.used or (turn.rack and turn.kind == Kind.PASS):
            self.last_rack = turn.held
            if turn.placement and turn.after.holding[turn.seat]:
                self.last_rack = self._not_emptied(turn.held, turn.placement)
            yield self._take_turn(self.last_rack, turn.action, turn.score)
            yield from self._rack_note(turn, standins.rack_meant(turn, self.last_rack, self.before))
            return
        needed = max(turn.exchanged, 1)
        rack = turn.rack if len(turn.rack) >= needed else self._spare(needed)
        yield self._take_turn(rack, f"-{write(rack[: turn.exchanged])}", turn.score)
        yield f"#note {standins.NOTE}{write(turn.rack)} {turn.action}"

    def _ruling(self, turn: Turn) -> Iterator[str]:
        """Quackle takes the first word of a line for its rack, so there must be one. MAGPIE checks it."""
        if turn.kind == Kind.WITHDRAWAL and self.last_move:
            written, meant = self.last_rack, self.last_move.rack
        else:
            is_sound = turn.rack and Counter(turn.rack) <= off_the_board(self.before.board, self.tiles)
            written = meant = turn.rack if is_sound else self._spare(1)
        yield self._event(turn.seat, written, turn.action, turn.score)
        yield from self._rack_note(turn, meant)

    def _rack_note(self, turn: Turn, meant: Rack) -> Iterator[str]:
        """Needed if the line would be read as having another rack than the turn has."""
        if meant != turn.rack:
            truth = standins.THE_RACK + write(turn.rack) if turn.rack else standins.NO_RACK
            yield f"#note {standins.NOTE}{truth}"

    def _leap(self, turn: Turn) -> Iterator[str]:
        position = position_in(turn.action, self.tiles, self.players).turned_to(self.first)
        truth = POSITION_MARK + position.to_cgp()
        steps = list(any_path(self.before.board, position.board))
        for step in steps:
            yield self._take_turn(
                self._not_emptied(step.held(self.tiles), step), step.dotted, step.score(self.game.rules)
            )
            yield f"#note {standins.NOTE}{truth if step is steps[-1] else standins.NO_TURN}"
        if not steps:
            yield from self._made_up_pass(truth)

    def _made_up_pass(self, truth: str) -> Iterator[str]:
        yield self._take_turn(self._spare(1), "-", 0)
        yield f"#note {standins.NOTE}{truth}"

    def _not_emptied(self, rack: Rack, placement: Placement) -> Rack:
        """Near the end, MAGPIE takes a play of all the tiles that are written for going out."""
        left = off_the_board(placement.board, self.tiles)
        is_emptied = len(rack) == len(placement.laid) < RACK_SIZE and left.total() <= RACK_SIZE
        return (*rack, *list(left)[:1]) if is_emptied else rack

    def _spare(self, count: int) -> Rack:
        """Tiles that are not on the board yet. They tell nothing of anyone's rack."""
        spare = [tile for tile, _count in off_the_board(self.before.board, self.tiles).most_common()]
        return self.tiles.sorted([*spare, *self.tiles.faces][:count])

    def _take_turn(self, rack: Rack, action: str, score: int) -> str:
        seat, self.mover = self.mover, (self.mover + 1) % self.players
        return self._event(seat, rack, action, score)

    def _event(self, seat: int, rack: Rack, action: str, score: int) -> str:
        """An empty rack still has its spaces, which MAGPIE needs."""
        self.totals[seat] += score
        return f">{self.nicks[seat]}: {write(rack)} {action} {score:+} {self.totals[seat]}"
