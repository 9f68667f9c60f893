"""`Turn`: a move, or anything else that changes a game's board or scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.game.standing import Rack, Standing
from solver.scrabble.last_move import write_exchange, write_placement
from solver.scrabble.placement import Placement
from solver.scrabble.position import LAST_MOVE, Position, operation_in, read_rack
from solver.scrabble.tiles import TileSet, write
from solver.search import Json


class Kind(StrEnum):
    PLAY = "play"
    EXCHANGE = "exchange"
    PASS = "pass"
    WITHDRAWAL = "withdrawal"  # A challenge that takes the last play off the board.
    CHALLENGE = "challenge"  # The bonus for one that fails.
    TIME = "time"  # A penalty.
    TILES_LEFT = "tiles_left"
    RESIGNATION = "resignation"
    POSITION = "position"  # The game goes on from a CGP, and the turns that led there are not known.


class Challenges(StrEnum):
    """What becomes of a word that the dictionary lacks. In all but the first, it stands unless challenged."""

    REFUSE = "refuse"
    SINGLE = "single"  # A challenge that fails costs nothing,
    DOUBLE = "double"  # or the challenger's turn,
    FIVE_POINT = "five-point"  # or gives the play a bonus.


MOVES = (Kind.PLAY, Kind.EXCHANGE, Kind.PASS)
RULINGS = (Kind.WITHDRAWAL, Kind.CHALLENGE, Kind.TIME)
ACTIONS = {
    Kind.PASS: "-",
    Kind.WITHDRAWAL: "--",
    Kind.CHALLENGE: "(challenge)",
    Kind.TIME: "(time)",
    Kind.RESIGNATION: "resigns",
}
POSITION_MARK = "="
_KINDS = {action: kind for kind, action in ACTIONS.items()}
_FIRST_CHARACTERS = {"-": Kind.EXCHANGE, "(": Kind.TILES_LEFT, POSITION_MARK: Kind.POSITION}


def kind_of(action: str) -> Kind:
    return _KINDS.get(action.lower(), _FIRST_CHARACTERS.get(action[:1], Kind.PLAY))


def rack_in(text: str, tiles: TileSet, field: str, where: str) -> Rack:
    rack = read_rack(text, tiles, field)
    tiles.require(rack, field, where, in_hand=True)
    return rack


def position_in(action: str, tiles: TileSet, players: int) -> Position:
    position = Position.from_cgp(action.removeprefix(POSITION_MARK), tiles)
    position.require(tiles)
    if len(position.racks) != players:
        raise PuzzleError("cgp", Say.other_number_of_players(players=players, count=len(position.racks)))
    return position


@dataclass(frozen=True)
class Source:
    """Where a record has a turn, and what is odd about it there."""

    line: int
    drift: int = 0  # By how much the record's total for the player is above the sum of their scores.
    slips: tuple[str, ...] = ()


@dataclass(frozen=True)
class Turn:
    seat: int
    action: str  # `8D WO.D`, `-ABC`, `-3`, `(ABC)`, one of ACTIONS, or POSITION_MARK and a CGP.
    rack: Rack = ()  # Before it, as far as the player had told it.
    own_score: int | None = None  # None for what the rules give.
    note: str = ""
    # When it was entered, if that is known.
    time: datetime | None = field(default_factory=lambda: datetime.now(UTC), compare=False)
    source: Source | None = field(default=None, compare=False)
    # The game works out the rest.
    score: int = 0
    used: Rack = ()  # The tiles that it names as leaving the rack.
    placement: Placement | None = field(default=None, repr=False)
    withdrawn: bool = False
    standing: Standing | None = field(default=None, repr=False, compare=False)

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.action)

    @property
    def after(self) -> Standing:
        assert self.standing, "Only a game's own turns have been played out."
        return self.standing

    @property
    def notation(self) -> str:
        return self.placement.notation if self.placement else self.action

    @property
    def held(self) -> Rack:
        """The rack, with the tiles that the turn shows it to have had."""
        return (*self.rack, *(Counter(self.used) - Counter(self.rack)).elements())

    @property
    def leave(self) -> Rack:
        """What is known to be left. Nothing is, once unnamed tiles have been exchanged."""
        if self.kind == Kind.EXCHANGE and not self.used:
            return ()
        return self.held if self.withdrawn else tuple((Counter(self.rack) - Counter(self.used)).elements())

    @property
    def exchanged(self) -> int:
        """How many tiles were."""
        return len(self.used) or int(self.action[1:] or 0)

    def to_json(self) -> Json:
        return {
            "seat": self.seat,
            "action": self.action,
            "rack": write(self.rack),
            "score": self.own_score,
            "note": self.note,
            "time": self.time and self.time.isoformat(),
        }

    @classmethod
    def from_json(cls, data: Json, tiles: TileSet) -> "Turn":
        rack = rack_in(data["rack"], tiles, "rack", Say.the_rack())
        time = datetime.fromisoformat(data["time"]) if data["time"] else None
        return cls(data["seat"], data["action"], rack, data["score"], data["note"], time)


def last_move_in(turns: Sequence[Turn]) -> Turn | None:
    """None at the start, and where the game has just gone on from a position."""
    last = next((turn for turn in turns[::-1] if turn.kind in (*MOVES, Kind.POSITION)), None)
    return last if last and last.kind in MOVES else None


def telling_last_move(position: Position, seat: int, turns: Sequence[Turn]) -> Position:
    """That seat's position after these turns, with the move of the player before, as all could see it."""
    last = last_move_in(turns)
    if turns and turns[-1].kind == Kind.POSITION and seat == 0:
        return position.with_last_move(operation_in(turns[-1].action, LAST_MOVE))
    if not last or last.withdrawn or last.seat != (seat - 1) % len(position.racks):
        return position
    if last.placement:
        return position.with_last_move(write_placement(last.placement.board, last.placement.laid))
    return position.with_last_move(write_exchange(last.exchanged))
