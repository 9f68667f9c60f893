"""What the player should check on a board and in its rack."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.lexicon import BLANK
from solver.messages.screenshots import Say
from solver.scrabble.position import Position, square_name
from solver.scrabble.proofreading import detached
from solver.scrabble.tiles import TileSet
from solver.screenshots.counting import Tile
from solver.screenshots.readings import Doubt
from solver.screenshots.spelling import SURE

MOST_OUTLINED = 4  # Of a kind that there are too many of. More than that get one doubt between them.
SURE_BLANK = 0.75
HIGH_VALUE = 8


@dataclass(frozen=True)
class TileDoubts:
    position: Position
    played: dict[int, Tile]  # By square.
    rack: list[Tile]
    tile_set: TileSet
    counts: Counter[str]

    def all(self, lettered: np.ndarray) -> Iterator[Doubt]:
        """`lettered` has each square's chance of holding a tile."""
        adrift = detached(self.position.board)
        for square, chance in enumerate(lettered):
            name = square_name(square)
            if square not in self.played:
                problem = Say.may_have_tile(square=name) if chance > 1 - SURE else ""
            else:
                problem = self._on_board(square) or (Say.not_joined(square=name) if square in adrift else "")
            if problem:
                yield Doubt(problem, square=name)
        for place, tile in enumerate(self.rack, 1):
            if problem := self._in_rack(tile, Say.tile_of_rack(place=place)):
                yield Doubt(problem, place=place)
        if not self.rack:
            yield Doubt(Say.no_rack())
        yield from self._many_too_many()

    @cached_property
    def _seen(self) -> Counter[str]:
        return Counter(tile.kind for tile in [*self.played.values(), *self.rack])

    def _is_surplus(self, kind: str) -> bool:
        return 0 < self.counts[kind] < self._seen[kind]

    def _on_board(self, square: int) -> str:
        tile, name, is_blank = self.played[square], square_name(square), self.position.board[square].islower()
        if tile.is_blank and not is_blank:
            return Say.no_blanks_left(tile=name, tiles=self.tile_set.name)
        if problem := tile.letter.doubt(name) or self._one_too_many(tile, name):
            return problem
        if is_blank and (tile.blank_chance < SURE_BLANK or self._is_unlikely(tile)):
            return Say.may_not_be_blank(tile=name)
        return Say.may_be_blank(tile=name) if not is_blank and tile.blank_chance > 1 - SURE_BLANK else ""

    def _is_unlikely(self, blank: Tile) -> bool:
        """A blank is seldom played as a Q or a Z, so it may be the tile itself if that is not in view."""
        face = blank.letter.face
        return self.tile_set.values.get(face, 0) >= HIGH_VALUE and self._seen[face] < self.counts[face]

    def _in_rack(self, tile: Tile, name: str) -> str:
        if tile.is_blank and tile.blank_chance < SURE:
            return Say.may_not_be_blank(tile=name)
        if tile.is_blank:
            return self._one_too_many(tile, name)
        return tile.letter.doubt(name) or self._one_too_many(tile, name)

    def _one_too_many(self, tile: Tile, name: str) -> str:
        if self._is_surplus(tile.kind) and self._seen[tile.kind] <= MOST_OUTLINED:
            return Say.one_too_many(tile=name, face=_face(tile.kind), tiles=self.tile_set.name)
        return ""

    def _many_too_many(self) -> Iterator[Doubt]:
        for kind, count in self._seen.items():
            if self._is_surplus(kind) and count > MOST_OUTLINED:
                face, tiles, most = _face(kind), self.tile_set.name, self.counts[kind]
                yield Doubt(Say.many_too_many(count=count, face=face, tiles=tiles, most=most))


def _face(kind: str) -> str:
    return Say.blank() if kind == BLANK else kind
