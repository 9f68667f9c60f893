"""`Arcs`: the layout that the binary graphs share. It is checked and measured before any word is spelled.

A node is a run of arcs, up to one that is marked as its last. Nodes may overlap, and arc 0 is no node.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.errors import PuzzleError
from solver.messages.wordlists import Say

# Counts stop here, which is past every limit, so that their sums cannot overflow.
TOO_MANY = 1 << 32
# Each letter of the longest word takes a pass over the file.
LONGEST_WORD = 60
WORDS_AT_A_TIME = 1 << 15
NO_TILE = 256


@dataclass(frozen=True)
class Arcs:
    root: int
    tiles: np.ndarray
    targets: np.ndarray  # The first arc of the node that each leads to, or 0.
    ends_word: np.ndarray
    is_last: np.ndarray

    def require_whole(self) -> None:
        if (farthest := int(self.targets.max(initial=self.root))) >= len(self.targets):
            raise PuzzleError("file", Say.graph_points_outside(arc=farthest, last=len(self.targets) - 1))
        if not self.is_last[farthest:].any():
            raise PuzzleError("file", Say.graph_cut_off())

    @cached_property
    def _node_ends(self) -> np.ndarray:
        """For each arc, the place after the last of its node."""
        ends = np.r_[np.flatnonzero(self.is_last) + 1, len(self.is_last)].astype(np.int32)
        return ends[np.cumsum(self.is_last) - self.is_last]

    def _over_nodes(self, figures: np.ndarray) -> np.ndarray:
        """The sum of the arcs' figures, for the node that starts at each."""
        before = np.r_[0, np.cumsum(figures)]
        sums = np.minimum(before[self._node_ends] - before[:-1], TOO_MANY)
        sums[0] = 0
        return sums

    @cached_property
    def longest(self) -> int:
        """Of the paths from the root. Each round finds the nodes from which a path is longer still."""
        goes_on, length = self._over_nodes(np.ones(len(self.targets), np.int64)) > 0, 0
        while goes_on[self.root]:
            if length == LONGEST_WORD:
                raise PuzzleError("file", Say.graph_words_too_long(most=LONGEST_WORD))
            further = self._over_nodes(goes_on[self.targets]) > 0
            if np.array_equal(further, goes_on):
                raise PuzzleError("file", Say.graph_has_cycle())
            goes_on, length = further, length + 1
        return length

    @cached_property
    def _words_through(self) -> np.ndarray:
        """How many words end at each arc or go on from it."""
        words = np.zeros(len(self.targets), np.int64)
        for _letter in range(self.longest):
            words = self.ends_word + self._over_nodes(words)[self.targets]
        return words

    def __len__(self) -> int:
        """Its words, or TOO_MANY."""
        return int(self._over_nodes(self._words_through)[self.root])

    def words(self, spellings: Sequence[str]) -> Iterator[str]:
        """With each tile as it is spelled."""
        table, count = dict(enumerate(spellings)) | {NO_TILE: "", NO_TILE + 1: "\n"}, len(self)
        before = np.r_[0, np.cumsum(self._words_through)]
        for first in range(0, count, WORDS_AT_A_TIME):
            rows = self._spell(np.arange(first, min(first + WORDS_AT_A_TIME, count)), before)
            if (highest := int(rows.max(where=rows < NO_TILE, initial=0))) >= len(spellings):
                raise PuzzleError("language", Say.graph_has_other_tiles(number=highest))
            yield from rows.tobytes().decode("utf-16-le").translate(table).split("\n")[:-1]

    def _spell(self, ranks: np.ndarray, before: np.ndarray) -> np.ndarray:
        """A row of tiles for the word of each rank. `before` counts the words through all earlier arcs."""
        rows = np.full((len(ranks), self.longest + 1), NO_TILE, "<u2")
        rows[:, -1] = NO_TILE + 1
        unfinished, nodes = np.arange(len(ranks)), np.full(len(ranks), self.root)
        for place in range(self.longest):
            ranks = ranks + before[nodes]
            arcs = before.searchsorted(ranks, side="right") - 1
            rows[unfinished, place] = self.tiles[arcs]
            ranks = ranks - before[arcs] - self.ends_word[arcs]
            goes_on = ranks >= 0
            unfinished, nodes, ranks = unfinished[goes_on], self.targets[arcs[goes_on]], ranks[goes_on]
        return rows
