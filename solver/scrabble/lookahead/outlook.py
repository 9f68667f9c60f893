"""`Outlook`: a position that can be looked ahead from, what its mover knows, and how its game ends."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import BLANK
from solver.messages.scrabble import Say
from solver.scrabble._kernels.engine import Engine
from solver.scrabble._kernels.turns import is_idle
from solver.scrabble.finder import PlayFinder
from solver.scrabble.last_move import LastMove, read_last_move
from solver.scrabble.plays import PASS, Play, Plays
from solver.scrabble.position import TURNS_LEFT, Position
from solver.scrabble.rules import PLAYERS
from solver.scrabble.tiles import RACK_SIZE, quoted

FEW_IN_BAG = 4


class Outlook:
    def __init__(
        self, finder: PlayFinder, position: Position, allows: Callable[[Play], bool] | None = None
    ) -> None:
        """A search offers only plays that `allows` accepts, if that is given, and those that are named."""
        if not finder.rules.tiles.is_known:
            raise PuzzleError("dictionary", Say.no_tiles_to_look_ahead())
        if len(position.racks) != PLAYERS:
            raise PuzzleError("cgp", Say.not_two_players(count=len(position.racks)))
        self.finder, self.position, self.allows = finder, position, allows
        self.turn = finder.turn(position)
        self.finish = self.turn.rules.finish
        if (blanks := sum(rack.count(BLANK) for rack in position.racks)) > finder.rules.tiles.counts[BLANK]:
            raise PuzzleError("cgp", Say.too_many_blanks_held(count=blanks))
        # What is in the bag, or in the part of the other rack that the position does not show.
        self.hidden = Counter(self.turn.unseen) - Counter(position.racks[1])
        # From here on, a position says how many turns are left if and only if its last turns have begun.
        counts_down = self.finish.last_turns and not self.turn.bag
        known = (_stated_turns(position) or self._evident_turns()) if counts_down else None
        self.assumes_both_turns = counts_down and not known
        self.position = _with_turns_left(position, PLAYERS if self.assumes_both_turns else known)
        self.last_move: LastMove | None = None
        self.warnings: list[str] = []
        try:
            self.last_move = read_last_move(position, finder.rules.tiles, finder.lexicon)
        except PuzzleError as error:
            self.warnings.append(error.message)

    @cached_property
    def by_equity(self) -> Plays:
        return self.finder.plays(self.position).by_equity()

    def leaders(self, count: int) -> list[Play]:
        """The first by equity of the plays that are allowed."""
        return list(islice(filter(self.allows, self.by_equity), count))

    @cached_property
    def hidden_codes(self) -> np.ndarray:
        tiles = self.turn.rules.tiles
        return np.frombuffer(tiles.encode_rack(self.hidden.elements()), np.uint8)

    @cached_property
    def engine(self) -> Engine:
        """Only a search needs it, and making one builds the dictionary's word map."""
        return self.finder.engine(self.turn.rules)

    def _evident_turns(self) -> int | None:
        """The player who did not empty the bag has the first of the last turns, and a full rack for it."""
        if self.lacking:
            return None
        mine, theirs = self.dealt().racks
        if len(mine) < RACK_SIZE or not theirs:
            return 1
        if len(theirs) < RACK_SIZE:
            return None  # They have either emptied the bag, or had their last turn.
        they_passed = self.position.zero_turns > 0
        return 1 if they_passed else PLAYERS

    @property
    def lead(self) -> int:
        return self.position.lead

    @property
    def lacking(self) -> int:
        """How many of the unseen tiles neither the bag nor the other rack has room for."""
        return max(0, self.hidden.total() + len(self.position.racks[1]) - RACK_SIZE - self.turn.bag)

    @property
    def has_few_in_bag(self) -> bool:
        """So few that every draw can be tried."""
        return self.turn.bag <= FEW_IN_BAG and not self.lacking

    @property
    def is_endgame(self) -> bool:
        """Whether the bag is empty, both racks are known, and nobody has ended the game by going out."""
        if self.turn.bag or self.lacking:
            return False
        mine, theirs = self.dealt().racks
        return bool(mine and (theirs or self.finish.last_turns))

    def dealt(self, in_bag: Sequence[str] = ()) -> Position:
        """With every hidden tile on the other rack, but for these."""
        mine, known = self.position.racks
        hidden = self.hidden - Counter(in_bag)
        return replace(self.position, racks=(mine, (*known, *hidden.elements())))

    # These are for positions that follow from a dealt one.

    def following(self, position: Position, play: Play, drawn: Sequence[str] = ()) -> Position:
        """From the other side, once the mover has drawn."""
        played = position.scored(play.laid, play.score, [*self.turn.rules.tiles.split(play.leave), *drawn])
        idle = is_idle(play.score, play.notation == PASS, self.finish.only_passes)
        played = replace(played.turned_to(1), zero_turns=position.zero_turns + 1 if idle else 0)
        left = turns_left(position)
        return _with_turns_left(played, left - 1) if left else played

    def passes_left(self, position: Position) -> int:
        """Before the game stalls. So late in a game somebody has scored, even if the scores are not known."""
        return self.finish.idle_turns - position.zero_turns

    def is_over(self, position: Position) -> bool:
        played_out = turns_left(position) == 0 if self.finish.last_turns else not all(position.racks)
        return played_out or self.passes_left(position) <= 0

    def final_lead(self, position: Position) -> int:
        """The mover's, with the tiles left. Going out moves the lead by twice the other rack."""
        if self.finish.last_turns:
            return position.lead
        own_points, other_points = map(self.turn.rules.tiles.total, position.racks)
        return position.lead + (other_points - own_points) * (1 if all(position.racks) else 2)


def turns_left(position: Position) -> int | None:
    """For an outlook's position, or one that follows from it. None unless the last turns have begun."""
    return int(position.operations[TURNS_LEFT]) if TURNS_LEFT in position.operations else None


def _stated_turns(position: Position) -> int | None:
    stated = position.operations.get(TURNS_LEFT)
    if stated == "0":
        raise PuzzleError("cgp", Say.last_turns_over())
    if stated is not None and stated not in ("1", "2"):
        raise PuzzleError("cgp", Say.turns_left_range(operation=TURNS_LEFT, value=quoted(stated)))
    return turns_left(position)


def _with_turns_left(position: Position, left: int | None) -> Position:
    return position.with_operation(TURNS_LEFT, "" if left is None else str(left))
