"""From a GCG record to a game. What is only odd in a record is noted in its turn's `source`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from solver.errors import PuzzleError, require_range
from solver.lexicon import BLANK, LANGUAGES
from solver.messages import paragraph
from solver.messages.scrabble import Say
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.gcg import FIELD, Event, Record
from solver.scrabble.game.standing import Rack
from solver.scrabble.game.standins import rack_meant, without_stand_ins
from solver.scrabble.game.turn import ACTIONS, MOVES, POSITION_MARK, Kind, Source, Turn, position_in, rack_in
from solver.scrabble.rules import Ruleset
from solver.scrabble.tiles import RACK_SIZE, quoted, write

if TYPE_CHECKING:
    from solver.scrabble.game.game import Game

NAMING_PRAGMAS = {"board-layout": "board", "tile-distribution": "tiles", "game-type": "variant"}


def rules_of(record: Record) -> Ruleset:
    """With the tiles that it names, or else the first language's that have all the letters on its racks."""
    each = [Ruleset.named(record.ruleset, language) for language in LANGUAGES.values() if language.tiles]
    named = [rules for rules in each if rules.follows("tiles", record.pragmas.get("tile-distribution", ""))]
    racks = " ".join(event.rack for event in record.events)
    fitting = (
        rules
        for rules in each
        if set(rules.tiles.split(rules.tiles.capital(racks))) <= {*rules.tiles.faces, BLANK}
    )
    rules = named[0] if named else next(fitting, each[0])
    return rules.with_premiums(record.pragmas["premiums"]) if record.pragmas.get("premiums") else rules


def other_rules(record: Record, rules: Ruleset) -> list[str]:
    """A warning for each sign that the game was played under other rules than these."""
    return [
        Say.other_rules_recorded(pragma=name, value=quoted(value), rules=rules.description)
        for name, value in record.pragmas.items()
        if value and name in NAMING_PRAGMAS and not rules.follows(NAMING_PRAGMAS[name], value)
    ]


def play_out(record: Record, game: "Game", player: int | None) -> "Game":
    """On a game with no turns. The record's `player` takes the first seat."""
    record = without_stand_ins(record)
    if player is None:
        player = _player_in(record, "seat") or 0
    require_range("player", Say.place_range, player + 1, 1, len(game.names))
    game.names = (*game.names[player:], *game.names[:player])
    reader = _Reader(game, player)
    for event in record.events:
        try:
            reader.follow(event)
        except PuzzleError as error:
            reasons = [Say.on_line(line=event.line, problem=error.message), *other_rules(record, game.rules)]
            raise PuzzleError(FIELD, paragraph(*reasons)) from None
    reader.finish(record)
    return _with_our_count(game, is_ours="racks" in record.pragmas)


def _player_in(record: Record, pragma: str) -> int | None:
    numbers = [str(number) for number in range(1, len(record.names) + 1)]
    return numbers.index(record.pragmas[pragma]) if record.pragmas.get(pragma) in numbers else None


def _with_our_count(game: "Game", is_ours: bool) -> "Game":
    """A count that the rules give anyway is left to them, so that it follows a correction."""
    recorded = [turn for turn in game.entered if turn.kind == Kind.TILES_LEFT]
    ours = game.replayed(turn for turn in game.entered if turn.kind != Kind.TILES_LEFT)
    is_odd = any(turn.source and turn.source.slips for turn in recorded)
    agrees = {(turn.seat, turn.score) for turn in recorded} == {
        (turn.seat, turn.score) for turn in ours.count
    }
    has_notes = any(turn.note for turn in recorded)
    return ours if agrees and not is_odd and not has_notes and (is_ours or not ours.awaits_racks) else game


class _Reader:
    def __init__(self, game: "Game", first: int) -> None:
        self.game, self.first, self.players = game, first, len(game.names)
        # After a position, the lines that were made up leave the record's totals meaning nothing.
        self.has_totals = True
        self.drifts = [0] * self.players

    def _seat(self, player: int) -> int:
        return (player - self.first) % self.players

    def _rack(self, text: str, where: str) -> Rack:
        return rack_in(text, self.game.rules.tiles, FIELD, where)

    def follow(self, event: Event) -> None:
        game, seat = self.game, self._seat(event.player)
        if event.kind == Kind.POSITION:
            return self._go_on_from(event)
        turn = Turn(seat, event.action, (), event.score, "\n".join(event.notes).strip())
        rack, before, play = self._rack(event.rack, Say.the_rack()), game.standing, game.last_play
        slips: list[str] = []
        if event.kind == Kind.WITHDRAWAL and not (play and play.seat == seat):
            turn = replace(turn, action=ACTIONS[Kind.CHALLENGE])
            slips.append(Say.nothing_to_withdraw())
        elif event.kind == Kind.WITHDRAWAL and play and not event.is_ours:
            rack = play.rack
        # Only once it is played out is it known which tiles the turn uses.
        tried = replace(game).push(turn)
        held = replace(tried, rack=rack).held
        if rack and held != rack and not event.is_ours:
            slips.append(Say.recorded_rack_lacks(rack=write(rack), tiles=write(held[len(rack) :])))
        rack = () if len(held) > RACK_SIZE else rack if event.is_ours else rack_meant(tried, rack, before)
        slips += self._check_total(event, before.totals[seat], tried.after.totals[seat])
        turn = game.push(replace(turn, rack=rack, source=Source(event.line, self.drifts[seat], tuple(slips))))
        if turn.kind in (*MOVES, Kind.WITHDRAWAL) and game.last_move:
            game.hold(seat, game.last_move.leave)
        elif turn.kind == Kind.TILES_LEFT and turn.score < 0:
            game.hold(seat, rack)
        return None

    def _check_total(self, event: Event, before: int, after: int) -> list[str]:
        if not self.has_totals:
            return []
        seat = self._seat(event.player)
        recorded = before + self.drifts[seat]
        self.drifts[seat] = event.total - after
        added = recorded + event.score
        if added == event.total:
            return []
        return [Say.wrong_total(before=recorded, score=event.score, added=added, total=event.total)]

    def _go_on_from(self, event: Event) -> None:
        position = position_in(event.action, self.game.rules.tiles, self.players).turned_to(self.first)
        self.game.push(Turn(0, POSITION_MARK + position.to_cgp(), source=Source(event.line)))
        self.has_totals, self.drifts = False, [0] * self.players
        for seat, rack in enumerate(position.racks):
            self.game.hold(seat, rack)

    def finish(self, record: Record) -> None:
        game, pragmas = self.game, record.pragmas
        racks = dict(enumerate(pragmas["racks"].split("/"))) if "racks" in pragmas else {}
        for player in range(self.players):
            if (rack := pragmas.get(f"rack{player + 1}") or racks.get(player)) is not None:
                game.hold(self._seat(player), self._rack(rack, Say.a_rack_line()))
        game.stopped = "stopped" in pragmas
        if pragmas.get("counting") in list(Counting):
            game.counting = Counting(pragmas["counting"])
        if (loser := _player_in(record, "resigned")) is not None:
            game.resignation = Turn(self._seat(loser), ACTIONS[Kind.RESIGNATION])
