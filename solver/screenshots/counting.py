"""Holding the tiles that were seen, on the board and in the rack together, to the set that they come from."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

import numpy as np

from solver.lexicon import BLANK, LANGUAGES, Wordbook
from solver.scrabble.rules import Ruleset
from solver.scrabble.tiles import TileSet
from solver.screenshots.spelling import Letter

# The weight of a tile too many. The game may be in another language, so the set cannot overrule a clear tile.
OTHER_SET = 0.25


@dataclass(frozen=True)
class Tile:
    letter: Letter
    blank_chance: float

    @property
    def is_blank(self) -> bool:
        return self.blank_chance > 0.5

    @property
    def kind(self) -> str:
        """As the set counts it."""
        return BLANK if self.is_blank else self.letter.face

    @property
    def kinds(self) -> dict[str, float]:
        """The chance of each kind that it may be."""
        faces = zip(self.letter.faces, self.letter.chances, strict=True)
        return {face: chance * (1 - self.blank_chance) for face, chance in faces} | {BLANK: self.blank_chance}

    def weighed(self, room: dict[str, float]) -> "Tile":
        """Given how likely the set is to have each kind to spare. A blank may show any letter."""
        odds = {kind: chance * room[kind] for kind, chance in self.kinds.items()}
        as_blank = self.blank_chance * room[BLANK]
        letter = self.letter.weighed(lambda face: as_blank + (1 - self.blank_chance) * room[face])
        return replace(self, letter=letter, blank_chance=as_blank / sum(odds.values()))


def held_to_set(tiles: list[Tile], counts: Counter[str]) -> list[Tile]:
    """Each tile is less likely to be a kind that the other tiles use up."""
    claims: dict[str, dict[int, float]] = defaultdict(dict)
    for number, tile in enumerate(tiles):
        for kind, chance in tile.kinds.items():
            claims[kind][number] = chance

    def room(kind: str, number: int) -> float:
        if not counts[kind]:  # The speller has weighed a letter that the set lacks.
            return 1
        others = (chance for other, chance in claims[kind].items() if other != number)
        return OTHER_SET + _chance_of_fewer(counts[kind], others)

    return [
        tile.weighed({kind: room(kind, number) for kind in tile.kinds}) for number, tile in enumerate(tiles)
    ]


def _chance_of_fewer(count: int, chances: Iterable[float]) -> float:
    """That fewer than so many of these come true."""
    by_number = reduce(np.convolve, ([1 - chance, chance] for chance in chances), np.ones(1))
    return float(by_number[:count].sum())


def set_for(code: str, book: Wordbook | None) -> tuple[TileSet, Counter[str]]:
    """A game's tiles, and how many there can be of each. With no book, that is the most in any language."""
    if book:
        tiles = Ruleset.named(code, book.language, book.lexicon).tiles
        return tiles, tiles.counts
    games = (Ruleset.named(code, language) for language in LANGUAGES.values())
    most = reduce(or_, (game.tiles.counts for game in games if not game.borrows_tiles))
    usual = Ruleset.named(code).tiles
    return usual, Counter({**most, BLANK: usual.counts[BLANK]})
