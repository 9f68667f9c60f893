"""`Game`: the one thing that knows whose turn it is, what a turn scores and when the game is over."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from solver.errors import PuzzleError, require_range
from solver.messages.scrabble import Say
from solver.scrabble.game import counting, exporting, importing
from solver.scrabble.game.clock import Clock
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.gcg import read_gcg
from solver.scrabble.game.laying import read_turn
from solver.scrabble.game.standing import Rack, Standing, off_the_board
from solver.scrabble.game.turn import (
    ACTIONS,
    MOVES,
    POSITION_MARK,
    Challenges,
    Kind,
    Turn,
    kind_of,
    last_move_in,
    position_in,
    rack_in,
    telling_last_move,
)
from solver.scrabble.placement import FIELD, read_placement
from solver.scrabble.position import Position
from solver.scrabble.rules import MAX_PLAYERS, MAX_TURNS, Ruleset
from solver.scrabble.tiles import RACK_SIZE, write
from solver.search import Json

MAX_RECORDED = 300


@dataclass
class Game:
    """A rule set, its players by seat, and their turns. It has no dictionary: the caller judges the words.

    A rack holds only the tiles that are known. A method that raises an error leaves the game as it was.
    """

    rules: Ruleset = field(default_factory=Ruleset.named, repr=False)
    names: tuple[str, ...] = ("Player 1", "Player 2")
    racks: tuple[Rack, ...] = ()
    entered: tuple[Turn, ...] = ()  # All the turns but those that follow from the ending.
    resignation: Turn | None = None
    stopped: bool = False  # The players have ended it before the rules would.
    counting: Counting = Counting.ALL
    first: int = 0  # The seat that starts.
    # These are for a game whose tiles we deal.
    challenges: Challenges = Challenges.REFUSE
    clock: Clock | None = None
    awaits_acceptance: bool = False  # The last play ends it, unless the next player challenges that off.

    def __post_init__(self) -> None:
        require_range("names", Say.players_range, len(self.names), 2, MAX_PLAYERS)
        self.racks = tuple(map(self.rules.tiles.sorted, self.racks or ((),) * len(self.names)))

    # How it stands

    @property
    def standing(self) -> Standing:
        """Before the tiles left are counted."""
        return self.standing_before(len(self.entered))

    def standing_before(self, place: int) -> Standing:
        if place:
            return self.entered[place - 1].after
        players = len(self.names)
        return Standing.at(Position(racks=((),) * players, scores=(0,) * players), self.rules, self.first)

    @property
    def mover(self) -> int:
        return self.standing.mover

    @property
    def bag(self) -> int:
        return self.standing.bag

    @property
    def turns(self) -> list[Turn]:
        if self.resignation:
            return [*self.entered, replace(self.resignation, standing=self.standing)]
        return [*self.entered, *self.count]

    @property
    def totals(self) -> tuple[int, ...]:
        count = self.count
        return (count[-1].after if count else self.standing).totals

    @property
    def last_move(self) -> Turn | None:
        return last_move_in(self.entered)

    @property
    def last_play(self) -> Turn | None:
        """The last move, if it is a play that can still be challenged."""
        last = self.last_move
        return last if last and last.placement and not last.withdrawn else None

    def position(self, seat: int | None = None) -> Position:
        """With every tile that is known, and the last move. This player is first, or else the mover."""
        standing, seat = replace(self.standing, totals=self.totals), self.mover if seat is None else seat
        return telling_last_move(standing.position(self.racks).turned_to(seat), seat, self.entered)

    def position_before(self, place: int) -> Position:
        """As the player of that turn, counted from 0, saw it."""
        turn = self.entered[place]
        held = self.rules.tiles.sorted(turn.held)
        racks = tuple(held if seat == turn.seat else () for seat in range(len(self.names)))
        return self.standing_before(place).position(racks).turned_to(turn.seat)

    def is_lost_to_a_challenge(self, place: int) -> bool:
        """Whether that turn, counted from 0, is the pass that a wrong double challenge costs."""
        follows_one = place > 0 and self.entered[place - 1].kind == Kind.CHALLENGE
        return self.challenges == Challenges.DOUBLE and follows_one and self.entered[place].kind == Kind.PASS

    def positions(self) -> list[Position]:
        """The position before each move, with each other player's rack as their next move shows it."""
        racks, positions = list(self.racks), []
        for place, turn in reversed(list(enumerate(self.entered))):
            if turn.kind == Kind.POSITION:
                racks = [()] * len(racks)
            elif turn.kind in MOVES:
                racks[turn.seat] = self.rules.tiles.sorted(turn.held)
                positions.append(self.standing_before(place).position(tuple(racks)).turned_to(turn.seat))
        return positions[::-1]

    def tiles_unseen(self) -> Counter[str]:
        """Those that are neither on the board nor known to be on a rack."""
        held = Counter(tile for rack in self.racks for tile in rack)
        return off_the_board(self.standing.board, self.rules.tiles) - held

    # Playing

    def require_seat(self, seat: int) -> None:
        require_range("seat", Say.seat_range, seat, 0, len(self.names) - 1)

    def require_in_play(self) -> None:
        if self.is_over:
            raise PuzzleError("", Say.game_over())

    def require_turn_of(self, seat: int) -> None:
        self.require_in_play()
        if seat != self.mover:
            raise PuzzleError("", Say.turn_of(player=self.names[self.mover]))

    def seat_for(self, notation: str, seat: int | None = None) -> int:
        """Whose turn this would be. A challenge is about the last play, so its bonus is that player's."""
        kind, last = kind_of(notation.strip()), self.last_move
        if last and (kind == Kind.WITHDRAWAL or (kind == Kind.CHALLENGE and seat is None)):
            return last.seat
        return self.mover if seat is None else seat

    def hold(self, seat: int, rack: Iterable[str]) -> None:
        """Say what a player is known to have."""
        self.require_seat(seat)
        self.racks = (*self.racks[:seat], self.rules.tiles.sorted(rack), *self.racks[seat + 1 :])

    def play(self, notation: str, seat: int | None = None, score: int | None = None) -> Turn:
        """Add a move, a challenge or a penalty as a player writes it. `score` overrules ours."""
        seat = self.seat_for(notation, seat)
        self.require_seat(seat)
        if kind_of(notation.strip()) in MOVES or self.resignation:
            self.require_in_play()
        turn = read_turn(notation, seat, self.position(seat), self.rules, score)
        if turn.kind == Kind.WITHDRAWAL and self.last_move:
            # The play does not stand, so nor does a bonus for it or a count of the tiles that it left.
            place = self._place_of(self.last_move) + 1
            since = [
                each for each in self.entered[place:] if each.kind not in (Kind.CHALLENGE, Kind.TILES_LEFT)
            ]
            game = self.replayed([*self.entered[:place], *since])
            game.push(replace(turn, rack=self.last_move.rack))
            self.entered, self.counting = game.entered, Counting.ALL
        else:
            self._require_held(replace(self).push(turn))
            self.push(turn)
        if turn.kind in (*MOVES, Kind.WITHDRAWAL) and self.last_move:
            self.hold(seat, self.last_move.leave)
        return self.entered[-1]

    def _require_held(self, turn: Turn) -> None:
        if turn.held != turn.rack and len(turn.rack) >= self.standing.holding[turn.seat] > 0:
            raise _lacking(turn)

    def push(self, turn: Turn) -> Turn:
        """Add a turn as a record has it, even one that the rules forbid, as long as its tiles fit."""
        if len(self.entered) >= MAX_RECORDED and turn.kind != Kind.TILES_LEFT:
            raise PuzzleError("", Say.too_many_turns(most=MAX_RECORDED))
        turn = replace(turn, score=turn.own_score or 0, used=(), placement=None, withdrawn=False)
        if turn.kind in MOVES:
            turn = self._move(turn)
        elif turn.kind == Kind.WITHDRAWAL:
            turn = self._withdraw(turn)
        elif turn.kind == Kind.POSITION:
            position = position_in(turn.action, self.rules.tiles, len(self.names))
            turn = replace(turn, standing=Standing.at(position, self.rules, self.mover))
        else:
            turn = replace(turn, standing=self.standing.scoring(turn.seat, turn.score))
        self.entered += (turn,)
        return turn

    def _move(self, turn: Turn) -> Turn:
        turn = self._read_play(turn) if turn.kind == Kind.PLAY else self._read_exchange(turn)
        if len(turn.held) > RACK_SIZE:
            raise _lacking(turn)
        before = self.standing.seen_to_hold(turn.seat, len(turn.held))
        if turn.placement:
            after = before.after_play(turn.seat, turn.placement.board, len(turn.used), bool(turn.score))
        elif turn.kind == Kind.EXCHANGE:
            after = before.after_exchange(turn.seat)
        else:
            after = before.after_pass(turn.seat)
        return replace(turn, standing=after.scoring(turn.seat, turn.score))

    def _read_play(self, turn: Turn) -> Turn:
        """It keeps no score that the rules give, so that it follows a correction before it."""
        placement = read_placement(turn.action, self.standing.board, self.rules.tiles)
        ours = placement.score(self.rules)
        score = ours if turn.own_score is None else turn.own_score
        return replace(
            turn,
            action=placement.dotted,
            own_score=None if score == ours else score,
            score=score,
            used=placement.held(self.rules.tiles),
            placement=placement,
        )

    def _read_exchange(self, turn: Turn) -> Turn:
        """A pass is an exchange of nothing."""
        named, turn = turn.action[1:], replace(turn, own_score=turn.own_score or None)
        if not named.isdecimal():
            return replace(turn, used=rack_in(named, self.rules.tiles, FIELD, Say.the_exchange()))
        if named not in map(str, range(1, RACK_SIZE + 1)):
            raise PuzzleError(FIELD, Say.exchange_size(most=RACK_SIZE))
        return turn

    def _withdraw(self, turn: Turn) -> Turn:
        play = self.last_play
        if not (play and play.seat == turn.seat):
            raise PuzzleError(FIELD, Say.challenge_too_late())
        place = self._place_of(play)
        totals = self.standing.scoring(play.seat, -play.score).totals
        after = replace(self.standing_before(place), totals=totals).after_pass(play.seat)
        self.entered = (*self.entered[:place], replace(play, withdrawn=True), *self.entered[place + 1 :])
        return replace(turn, own_score=None, score=-play.score, standing=after)

    def _place_of(self, turn: Turn) -> int:
        return next(place for place, each in enumerate(self.entered) if each is turn)

    def replayed(self, turns: Iterable[Turn]) -> "Game":
        """A copy with these turns in place of its own."""
        game = replace(self, entered=())
        for turn in turns:
            game.push(turn)
        return game

    # The end

    @property
    def is_over(self) -> bool:
        return self.is_played_out or self.stopped or bool(self.resignation)

    @property
    def is_played_out(self) -> bool:
        if self.awaits_acceptance:
            return False
        return self.standing.is_over or self.has_own_count or len(self.entered) >= MAX_TURNS

    @property
    def is_lost_on_time(self) -> bool:
        """That counts as a resignation by the player whose time ran out."""
        return bool(self.resignation and self.clock and self.clock.has_run_out(self.resignation.seat))

    @property
    def has_own_count(self) -> bool:
        """A record may count the tiles left in a way of its own."""
        return any(turn.kind == Kind.TILES_LEFT for turn in self.entered)

    @property
    def counts_tiles(self) -> bool:
        """Whether the game is over, and the tiles left are ours to count."""
        if self.resignation or self.has_own_count or self.rules.finish.last_turns:
            return False
        is_counted = self.is_played_out or (self.stopped and self.counting != Counting.NONE)
        return is_counted and self.rules.tiles.is_known

    @property
    def racks_left(self) -> list[Rack]:
        return counting.racks_at_end(self.standing, self.racks)

    @property
    def unsure_seats(self) -> list[int]:
        """Those whose tiles would be counted if they were known."""
        return counting.unsure_seats(self.standing, self.racks_left) if self.counts_tiles else []

    @property
    def awaits_racks(self) -> bool:
        return self.counting == Counting.ALL and bool(self.unsure_seats)

    @property
    def count(self) -> list[Turn]:
        """What the tiles left add and take away. Going out moves points, so half of that is not counted."""
        end, turns = self.standing, []
        if not self.counts_tiles or (self.awaits_racks and end.gone_out is not None):
            return []
        time = self.entered[-1].time if self.entered else None
        for turn in counting.count_tiles(end, self.racks_left):
            end = end.scoring(turn.seat, turn.own_score or 0)
            turns.append(replace(turn, score=turn.own_score or 0, standing=end, time=time))
        return turns

    @property
    def has_result(self) -> bool:
        is_scored = self.standing.knows_scores and not self.awaits_racks
        return bool(self.resignation) or (self.is_over and is_scored)

    @property
    def winner(self) -> int | None:
        """None until there is a result, and for a draw."""
        totals = dict(enumerate(self.totals))
        if self.resignation:
            del totals[self.resignation.seat]
        leaders = [seat for seat, total in totals.items() if total == max(totals.values())]
        return leaders[0] if self.has_result and len(leaders) == 1 else None

    def resign(self, seat: int) -> None:
        self.require_seat(seat)
        self.require_in_play()
        self.resignation = Turn(seat, ACTIONS[Kind.RESIGNATION])
        self.awaits_acceptance = False

    def stop(self) -> None:
        self.stopped = self.stopped or not self.is_over

    def carry_on(self) -> None:
        """Undo `stop` or `resign`."""
        if self.stopped or self.resignation:
            self.stopped, self.resignation, self.counting = False, None, Counting.ALL

    # Ways in and out

    def seen_by(self, seat: int | None) -> "Game":
        """With nothing of the other players' tiles but those that they have played. None is an onlooker."""
        turns = tuple(self._turn_seen_by(seat, turn) for turn in self.entered)
        seen = replace(self, entered=turns, racks=_only_that_of(seat, self.racks))
        # What stands after a turn holds no secret, unless a position's racks have told who holds how many.
        return seen.replayed(turns) if any(turn.kind == Kind.POSITION for turn in turns) else seen

    def _turn_seen_by(self, seat: int | None, turn: Turn) -> Turn:
        """A record's note may speak of anyone's tiles, and a position holds everyone's."""
        turn = replace(turn, note="") if turn.note else turn
        if turn.kind == Kind.POSITION:
            position = position_in(turn.action, self.rules.tiles, len(self.names))
            position = replace(position, racks=_only_that_of(seat, position.racks))
            return replace(turn, action=POSITION_MARK + position.to_cgp())
        return turn if turn.seat == seat else _without_secrets(turn)

    @classmethod
    def from_gcg(cls, text: str, rules: Ruleset | None = None, player: int | None = None) -> "Game":
        """Under the rules that it names, unless others are given. `player`, from 0, takes the first seat."""
        record = read_gcg(text)
        return importing.play_out(record, cls(rules or importing.rules_of(record), record.names), player)

    def to_gcg(self, title: str = "", dictionary: str = "") -> str:
        return exporting.write_gcg(self, title, dictionary)

    def to_json(self) -> Json:
        """All but the rules and the names."""
        return {
            "turns": [turn.to_json() for turn in self.entered],
            "racks": [write(rack) for rack in self.racks],
            "resignation": self.resignation and self.resignation.to_json(),
            "stopped": self.stopped,
            "counting": self.counting.value,
            "first": self.first,
            "challenges": self.challenges.value,
            "clock": self.clock and self.clock.to_json(),
            "awaits_acceptance": self.awaits_acceptance,
        }

    @classmethod
    def from_json(cls, data: Json, rules: Ruleset, names: Sequence[str]) -> "Game":
        """Stored games may lack the last four of its keys."""
        tiles = rules.tiles
        game = cls(
            rules,
            tuple(names),
            racks=tuple(rack_in(rack, tiles, "racks", Say.a_rack()) for rack in data["racks"]),
            resignation=Turn.from_json(data["resignation"], tiles) if data["resignation"] else None,
            stopped=data["stopped"],
            counting=Counting(data["counting"]),
            first=data.get("first", 0),
            challenges=Challenges(data.get("challenges", Challenges.REFUSE)),
            clock=Clock.from_json(data["clock"]) if data.get("clock") else None,
            awaits_acceptance=data.get("awaits_acceptance", False),
        )
        return game.replayed(Turn.from_json(turn, tiles) for turn in data["turns"])


def _lacking(turn: Turn) -> PuzzleError:
    return PuzzleError(FIELD, Say.rack_lacks(rack=write(turn.rack), tiles=write(turn.held[len(turn.rack) :])))


def _only_that_of(seat: int | None, racks: Sequence[Rack]) -> tuple[Rack, ...]:
    return tuple(rack if each == seat else () for each, rack in enumerate(racks))


def _without_secrets(turn: Turn) -> Turn:
    if turn.kind == Kind.EXCHANGE:
        return replace(turn, action=f"-{turn.exchanged}", rack=(), used=())
    return replace(turn, rack=())
