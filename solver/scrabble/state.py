"""`GameState`: a game with all its secrets, which can be played on and taken back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from solver.scrabble._kernels import playout, turns
from solver.scrabble._kernels.best import new_desk
from solver.scrabble._kernels.engine import Engine, rules_record
from solver.scrabble.deals import undealt
from solver.scrabble.placement import Placement
from solver.scrabble.plays import pack
from solver.scrabble.position import Position
from solver.scrabble.rules import Ruleset
from solver.scrabble.tiles import CODES, EMPTY, RACK_SIZE, slots_holding

EVERY_CODE = np.arange(CODES, dtype=np.uint8)


class Choice(NamedTuple):
    """A play, an exchange or a pass, packed for the rack that it was chosen from."""

    laid: int
    where: int
    equity: float = 0.0


class Sight(NamedTuple):
    """What the mover can see, as the kernels take it."""

    board: np.ndarray
    rack: np.ndarray  # By slot.
    unseen: np.ndarray  # How many of each code the bag and the other racks have.
    bag: int


class Player(Protocol):
    def choose(self, state: "GameState") -> Choice: ...


class GameState:
    """It carries on from a position, whose mover takes seat 0. The tiles that it does not show are dealt."""

    def __init__(self, rules: Ruleset, position: Position, random: np.random.Generator) -> None:
        self.rules = rules
        self._random = random
        self._records = undealt(rules, position)
        self._game = self._records[0]
        self._board = self._game["board"]
        self._before: list[bytes] = []
        self._deal()

    def _deal(self) -> None:
        game = self._game
        self._random.shuffle(game["bag"][: self.bag])
        # Unknown racks come first: if tiles are short, so is the rack that the position shows.
        for seat in sorted(range(game["players"]), key=lambda seat: len(self.rack_of(seat))):
            turns.refill(game, seat)

    # Turns

    def take_turn(self, player: Player) -> Choice:
        choice = player.choose(self)
        self.play(choice)
        self.draw()
        return choice

    def play_out(
        self, engine: Engine, by_equity: Sequence[bool], most_turns: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """Let the engine take every turn, for each seat by equity or else by score.

        Returns the game's record before each turn, and each one's equity in hundredths.
        """
        history, equities = np.empty(most_turns + 1, turns.GAME), np.empty(most_turns, np.int64)
        history[0] = self._game
        luck = self._random.random((most_turns, RACK_SIZE))
        taken = playout.play_out(new_desk(), engine, np.array(by_equity, np.bool_), history, luck, equities)
        self._before.append(self._records.tobytes())
        self._records[0] = history[taken]
        return history[:taken], equities[:taken]

    def play(self, choice: Choice) -> None:
        self._before.append(self._records.tobytes())
        turns.play(self._game, rules_record(self.rules), choice.laid, choice.where)

    def draw(self) -> None:
        """Fill the mover's rack, and give the turn to the next player."""
        turns.draw(self._game, rules_record(self.rules), self._random.random(RACK_SIZE))

    def unplay(self) -> None:
        """Take back the last play or playout, and all that has followed it."""
        self._records[:] = np.frombuffer(self._before.pop(), turns.GAME)

    def settle(self) -> None:
        """Count the tiles left at the end."""
        turns.settle(self._game, rules_record(self.rules))

    def give_turn(self, seat: int, rack: Sequence[str]) -> None:
        """As a record says. The tiles that it names take the place of as many that were dealt."""
        self._game["mover"] = seat
        held = self._game["racks"][seat]
        held[: len(rack)] = bytearray(self.rules.tiles.encode(rack))
        held.sort()

    def placing(self, placement: Placement, score: int) -> Choice:
        """For tiles that the mover holds."""
        tiles = self.rules.tiles
        used = slots_holding(self.rack_of(self.mover), placement.held(tiles))
        return Choice(*pack(placement, score, used, tiles))

    # As the kernels see it

    def sight(self) -> Sight:
        rack, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
        held, bag = turns.look(self._game, rack, unseen)
        return Sight(self._board, rack[:held], unseen, bag)

    # As people see it

    @property
    def mover(self) -> int:
        return int(self._game["mover"])

    @property
    def bag(self) -> int:
        return int(self._game["in_bag"])

    @property
    def scores(self) -> list[int]:
        """By seat."""
        return self._game["scores"][: self._game["players"]].tolist()

    @property
    def is_over(self) -> bool:
        return turns.is_over(self._game, rules_record(self.rules))

    def rack_of(self, seat: int) -> tuple[str, ...]:
        codes = self._game["racks"][seat].tolist()
        return tuple(self.rules.tiles.in_hand(code) for code in codes if code != EMPTY)

    def position(self) -> Position:
        """With every rack, the mover's first."""
        scores = self.scores
        seats = [(self.mover + later) % len(scores) for later in range(len(scores))]
        return Position(
            tuple(map(self.rules.tiles.on_board, self._board.tolist())),
            tuple(map(self.rack_of, seats)),
            tuple(scores[seat] for seat in seats),
            int(self._game["zero_turns"]),
        )
