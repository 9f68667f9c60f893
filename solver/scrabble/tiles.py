"""Tile sets, how tiles are written, and the codes that stand for them in kernels.

A tile is a string: `A` or `CH` as printed, `a` or `ch` for a blank played as that, `?` for a blank in hand.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from solver.arrayfile import frozen
from solver.errors import PuzzleError
from solver.lexicon import BLANK, Language, Lexicon
from solver.lexicon.language import capital
from solver.lexicon.tiling import Tiling
from solver.messages.scrabble import Say

RACK_SIZE = 7
# A face's code is below 64. A blank in hand is 64; on the board, 64 is added to the face that it shows.
BLANK_BIT = 64
FACE = 63
EMPTY = 128
CODES = BLANK_BIT + 1  # Those of tiles in hand.
EVERY_CODE = np.arange(CODES, dtype=np.uint8)

ONE_TILE = r"\[[^][/]+\]|\S"


def write(tiles: Iterable[str]) -> str:
    """Tiles as text, with brackets around any of several letters."""
    return "".join([f"[{tile}]" if len(tile) > 1 else tile for tile in tiles])


def slots_holding(rack: Sequence[str], tiles: Iterable[str]) -> int:
    """A bit for the slot of each of these tiles, which the rack must hold."""
    left: list[str | None] = [*rack]
    for tile in tiles:
        left[left.index(tile)] = None
    return sum(1 << slot for slot, tile in enumerate(left) if tile is None)


def unbracket(token: str) -> str:
    return token[1:-1] if token[0] == "[" and len(token) > 2 else token


def quoted(text: str) -> str:
    """Someone's text for a message: short, and with nothing invisible."""
    shown = text if len(text) <= 24 else text[:24] + "…"
    return f"“{shown}”" if shown.isprintable() else ascii(shown)


class TileSet:
    """From each face's count and value. A set whose counts are all 0 is an alphabet and no more."""

    def __init__(
        self, name: str, tiles: Mapping[str, tuple[int, int]], capitals: Mapping[str, str] | None = None
    ) -> None:
        self.name = name
        self.capitals = dict(capitals or {})
        self._capitals = str.maketrans(self.capitals)
        self.letters = tuple(letters for letters in tiles if letters != BLANK)
        self.faces = tuple(map(self.capital, self.letters))
        self.counts = Counter({self.capital(letters): count for letters, (count, _) in tiles.items()})
        self.codes = {letters: code | BLANK_BIT for code, letters in enumerate(self.letters)}
        self.codes |= {face: code for code, face in enumerate(self.faces)} | {BLANK: BLANK_BIT, "": EMPTY}
        self._hand_codes = {tile: self.codes[tile] for tile in self.counts}
        self.values = dict.fromkeys(self.codes, 0) | {
            self.capital(t): value for t, (_, value) in tiles.items()
        }

    def capital(self, letters: str) -> str:
        """As this set prints them: the Turkish i is İ."""
        return capital(letters.translate(self._capitals))

    def as_blank(self, tile: str) -> str:
        return self.on_board(self.codes[tile] | BLANK_BIT)

    @property
    def is_known(self) -> bool:
        """Whether the tiles have counts and values."""
        return self.counts.total() > 0

    @cached_property
    def value_table(self) -> np.ndarray:
        """The value of each code on a board."""
        table = np.zeros(EMPTY + 1, np.int64)
        table[: len(self.faces)] = [self.values[face] for face in self.faces]
        return frozen(table)

    @cached_property
    def count_table(self) -> np.ndarray:
        """How many the set holds of each code in hand."""
        table = np.zeros(CODES, np.int64)
        table[[self.codes[tile] for tile in self.counts]] = list(self.counts.values())
        return frozen(table)

    def counts_without(self, codes: np.ndarray) -> np.ndarray:
        """How many of each code in hand the set has besides these, which may be a board's."""
        return self.count_table - np.bincount(np.minimum(codes[codes != EMPTY], BLANK_BIT), minlength=CODES)

    def encode(self, tiles: Iterable[str]) -> bytes:
        return bytes(map(self.codes.__getitem__, tiles))

    def encode_rack(self, rack: Iterable[str]) -> bytearray:
        """Sorted, so blanks come last."""
        return bytearray(sorted(map(self._hand_codes.__getitem__, rack)))

    def on_board(self, code: int) -> str:
        return "" if code == EMPTY else (self.letters if code & BLANK_BIT else self.faces)[code & FACE]

    def in_hand(self, code: int) -> str:
        return BLANK if code & BLANK_BIT else self.faces[code]

    def as_held(self, tile: str) -> str:
        """The rack's tile that shows as `tile` on the board."""
        return self.in_hand(self.codes[tile])

    def spell(self, tiles: Iterable[str]) -> str:
        """The word that the tiles make, as a dictionary has it."""
        return "".join([self.letters[self.codes[tile] & FACE] for tile in tiles])

    def sorted(self, tiles: Iterable[str]) -> tuple[str, ...]:
        """In the alphabet's order, blanks last."""
        return tuple(sorted(tiles, key=self.codes.__getitem__))

    def total(self, tiles: Iterable[str]) -> int:
        return sum(map(self.values.__getitem__, tiles))

    def split(self, text: str, *, greedy: bool = False) -> list[str]:
        """The tiles in text, unchecked. A bare CH is one tile if `greedy`, or if it cannot be two."""
        tokens = (self._greedy if greedy else self._strict).findall(unicodedata.normalize("NFC", text))
        return list(map(unbracket, tokens)) if "[" in text else tokens

    @cached_property
    def _greedy(self) -> re.Pattern[str]:
        return _tokens(self.faces)

    @cached_property
    def _strict(self) -> re.Pattern[str]:
        return _tokens(face for face in self.faces if not set(face) <= set(self.faces))

    def require(self, tiles: Iterable[str], field: str, where: str, *, in_hand: bool = False) -> None:
        for tile in tiles:
            if tile not in (self._hand_codes if in_hand else self.codes):
                if tile.isdigit():
                    raise PuzzleError(field, Say.digit_for_tile(where=where, tile=quoted(tile)))
                raise PuzzleError(field, Say.unknown_tile(where=where, tile=quoted(tile), tiles=self.name))


def _tokens(faces: Iterable[str]) -> re.Pattern[str]:
    return Tiling(form for face in faces for form in (face, face.lower())).pattern("[0-9]{1,4}", ONE_TILE)


@lru_cache(maxsize=64)
def _tile_set(language: Language, letters: str) -> TileSet:
    if not language.tiles:
        return TileSet(Say.tiles_of_dictionary(), dict.fromkeys([*letters, BLANK], (0, 0)))
    return TileSet(language.name, language.tiles, language.capitals)


def scrabble_tiles(language: Language, lexicon: Lexicon | None = None) -> TileSet:
    """The language's tiles. One that has none gets a tile, worth nothing, for each letter of `lexicon`."""
    return _tile_set(language, "" if language.tiles or lexicon is None else lexicon.alphabet.letters)
