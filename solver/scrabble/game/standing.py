"""`Standing`: how a game stands between two turns, as anyone at the table can see it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from solver.scrabble.position import TURNS_LEFT, Position
from solver.scrabble.rules import Ruleset
from solver.scrabble.tiles import RACK_SIZE, TileSet

Rack = tuple[str, ...]


def off_the_board(board: tuple[str, ...], tiles: TileSet) -> Counter[str]:
    return tiles.counts - Counter(tiles.as_held(tile) for tile in board if tile)


def _adding(numbers: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*numbers[:seat], numbers[seat] + amount, *numbers[seat + 1 :])


@dataclass(frozen=True)
class Standing:
    rules: Ruleset = field(repr=False)
    board: tuple[str, ...] = field(repr=False)
    totals: tuple[int, ...]  # By seat. While the scores are not known, these count from 0.
    knows_scores: bool
    holding: tuple[int, ...]  # How many tiles each seat has.
    bag: int
    mover: int
    idle_turns: int  # Those in a row that count towards the end.
    turns_left: int | None  # Once the bag is empty, under rules that give last turns.
    operations: Mapping[str, str]

    @classmethod
    def at(cls, position: Position, rules: Ruleset, mover: int = 0) -> "Standing":
        """Seat 0 is the position's first player."""
        holding = [len(rack) for rack in position.racks]
        shown = Counter(tile for rack in position.racks for tile in rack)
        bag = (off_the_board(position.board, rules.tiles) - shown).total()
        # Unknown racks are filled first: if tiles are short, so is a rack that the position shows.
        for seat in sorted(range(len(holding)), key=holding.__getitem__):
            drawn = min(RACK_SIZE - holding[seat], bag)
            holding[seat] += drawn
            bag -= drawn
        operations = dict(position.with_last_move("").operations)
        stated = operations.pop(TURNS_LEFT, "")
        last_turns = int(stated) if stated in map(str, range(len(holding))) else len(holding)
        return cls(
            rules=rules,
            board=position.board,
            totals=position.scores,
            knows_scores=position.knows_scores,
            holding=tuple(holding),
            bag=bag,
            mover=mover,
            idle_turns=position.zero_turns,
            turns_left=last_turns if _has_last_turns(rules) and not bag else None,
            operations=operations,
        )

    def position(self, racks: tuple[Rack, ...]) -> Position:
        """With seat 0 first."""
        scores = self.totals if self.knows_scores else (0,) * len(racks)
        turns_left = {} if self.turns_left is None else {TURNS_LEFT: str(self.turns_left)}
        return Position(self.board, racks, scores, self.idle_turns, {**self.operations, **turns_left})

    @property
    def tiles_left(self) -> Rack:
        """All that are off the board, in the bag or on a rack."""
        return self.rules.tiles.sorted(off_the_board(self.board, self.rules.tiles).elements())

    # What a turn does

    def scoring(self, seat: int, points: int) -> "Standing":
        return replace(self, totals=_adding(self.totals, seat, points))

    def after_play(self, seat: int, board: tuple[str, ...], laid: int, scores: bool) -> "Standing":
        drawn = min(laid, self.bag)
        holding = _adding(self.holding, seat, drawn - min(laid, self.holding[seat]))
        played = replace(self, board=board, holding=holding, bag=self.bag - drawn)
        return played._ending_turn(seat, is_idle=not scores and not self.rules.finish.only_passes)

    def after_exchange(self, seat: int) -> "Standing":
        return self._ending_turn(seat, is_idle=not self.rules.finish.only_passes)

    def after_pass(self, seat: int) -> "Standing":
        return self._ending_turn(seat, is_idle=True)

    def _ending_turn(self, seat: int, is_idle: bool) -> "Standing":
        players = len(self.totals)
        if self.turns_left is not None:
            turns_left: int | None = max(self.turns_left - 1, 0)
        else:
            turns_left = players if _has_last_turns(self.rules) and not self.bag else None
        idle_turns = self.idle_turns + 1 if is_idle else 0
        return replace(self, mover=(seat + 1) % players, idle_turns=idle_turns, turns_left=turns_left)

    def seen_to_hold(self, seat: int, count: int) -> "Standing":
        """A position need not show who has the last tiles, so a rack may prove longer than was guessed."""
        holding = self.holding
        while holding[seat] < count:
            other = max((each for each in range(len(holding)) if each != seat), key=holding.__getitem__)
            if holding[other] < 2:
                break
            holding = _adding(_adding(holding, other, -1), seat, 1)
        return replace(self, holding=holding)

    # The end

    @property
    def gone_out(self) -> int | None:
        """The seat that has ended the game by playing its last tile."""
        ends_game = self.rules.tiles.is_known and not self.rules.finish.last_turns
        return self.holding.index(0) if ends_game and 0 in self.holding else None

    @property
    def is_stalled(self) -> bool:
        """The limit is for two players, and more get as many turns each."""
        finish = self.rules.finish
        if finish.needs_score and self.knows_scores and not any(self.totals):
            return False
        return self.idle_turns >= finish.idle_turns * len(self.totals) // 2

    @property
    def is_over(self) -> bool:
        return self.gone_out is not None or self.turns_left == 0 or self.is_stalled


def _has_last_turns(rules: Ruleset) -> bool:
    return rules.finish.last_turns and rules.tiles.is_known
