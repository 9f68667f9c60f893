"""The words in a rack, with no board but a few letters to build on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import BLANK, Wordbook
from solver.lexicon.alphabet import BLANK_CODE, END
from solver.lexicon.glossary import Flag
from solver.lexicon.graph import anagram_codes
from solver.lexicon.wordbook import SEPARATORS
from solver.scrabble.tilegraph import tile_graph
from solver.scrabble.tiles import RACK_SIZE, TileSet, capital, scrabble_tiles

MAX_TILES = 15
MAX_BLANKS = 2
MAX_BOARD_TILES = 8
WILD = bytes([BLANK_CODE])


@dataclass(frozen=True, slots=True)
class RackWord:
    word: str
    score: int
    tiles: tuple[str, ...]  # Lower case for a blank.
    blanks: tuple[int, ...]  # Which of the tiles are blanks, from 0.
    bingo: bool  # Seven tiles or more come from the rack.
    common: bool


@dataclass(frozen=True)
class RackSolution:
    rack: tuple[str, ...]
    tiles: TileSet
    words: list[RackWord]  # Longest first, then by score, then in the alphabet's order.
    plus_one: dict[str, list[str]]  # By the one more tile with which a word uses the whole rack.


@dataclass(frozen=True)
class _Frame:
    """The codes of tiles on the board that a word must start with, hold and end with."""

    start: bytes
    middle: bytes
    end: bytes

    @property
    def tiles(self) -> bytes:
        return self.start + self.middle + self.end

    def from_rack(self, word: bytes) -> Sequence[int] | None:
        """The places in `word` that the rack must fill, or None if the word does not fit."""
        if not (self.start or self.middle or self.end):
            return range(len(word))
        first, last = len(self.start), len(word) - len(self.end)
        middle = word.find(self.middle, first, last)
        if middle < 0 or not (word.startswith(self.start) and word.endswith(self.end)):
            return None
        return [*range(first, middle), *range(middle + len(self.middle), last)]


def solve_rack(
    wordbook: Wordbook,
    rack: str,
    *,
    starts_with: str = "",
    containing: str = "",
    ends_with: str = "",
    common_only: bool = False,
) -> RackSolution:
    """Every word, once, at its best score. The three filters are tiles on the board, beside the rack's."""
    tiles = scrabble_tiles(wordbook.language, wordbook.lexicon)
    held = _read_rack(wordbook, tiles, rack)
    frame = _read_frame(wordbook, tiles, starts_with=starts_with, containing=containing, ends_with=ends_with)
    cells = tile_graph(wordbook.lexicon, tiles)
    naturals = tiles.encode(tile for tile in held if tile != BLANK)
    pool = naturals + frame.tiles + WILD * held.count(BLANK)
    words = _words(wordbook, tiles, frame, naturals, _anagrams(cells, pool))
    longer = [word for word in _anagrams(cells, pool + WILD, len(pool) + 1) if frame.from_rack(word)]
    if common_only:
        words = [word for word in words if word.common]
        longer = [word for word in longer if wordbook.flagged([_spell(tiles, word)], Flag.COMMON)[0]]
    return RackSolution(held, tiles, words, _by_extra_tile(tiles, naturals + frame.tiles, longer))


def read_tiles(wordbook: Wordbook, tiles: TileSet, text: str, field: str, where: str) -> tuple[str, ...]:
    """Tiles as a player types them, in any case. CH is one tile if the set has it, and C H two."""
    runs = SEPARATORS.split(capital(wordbook.language.fold(text)))
    typed = tuple(tile for run in runs for tile in tiles.split(run, greedy=True))
    tiles.require((tile[0] if tile.isdigit() else tile for tile in typed), field, where)
    return typed


def as_typed(tiles: TileSet, rack: tuple[str, ...]) -> str:
    """Text from which `read_tiles` gives the rack back."""
    joined = "".join(rack)
    return joined if tuple(tiles.split(joined, greedy=True)) == rack else " ".join(rack)


def _read_rack(wordbook: Wordbook, tiles: TileSet, text: str) -> tuple[str, ...]:
    rack = read_tiles(wordbook, tiles, text, "rack", "The rack")
    if not rack:
        raise PuzzleError("rack", "Type the tiles on your rack, with ? for a blank.")
    if len(rack) > MAX_TILES:
        raise PuzzleError("rack", f"The rack has {len(rack):,} tiles; the most is {MAX_TILES}.")
    if rack.count(BLANK) > MAX_BLANKS:
        raise PuzzleError("rack", f"The rack has {rack.count(BLANK)} blanks; the most is {MAX_BLANKS}.")
    return rack


def _read_frame(wordbook: Wordbook, tiles: TileSet, **filters: str) -> _Frame:
    parts: list[bytes] = []
    for field, text in filters.items():
        typed = read_tiles(wordbook, tiles, text, field, "This filter")
        if BLANK in typed:
            raise PuzzleError(field, "A blank on the board stands for a letter: type that letter.")
        parts.append(tiles.encode(typed))
        if sum(map(len, parts)) > MAX_BOARD_TILES:
            raise PuzzleError(field, f"The filters can hold {MAX_BOARD_TILES} letters between them.")
    return _Frame(*parts)


def _anagrams(cells: np.ndarray, pool: bytes, length: int | None = None) -> list[bytes]:
    out = bytes(anagram_codes(cells, pool))
    if length is None:
        return out.split(bytes([END]))[:-1]
    ends = np.flatnonzero(np.frombuffer(out, np.uint8) == END)
    return [out[end - length : end] for end in ends[np.diff(ends, prepend=-1) == length + 1]]


def _spell(tiles: TileSet, word: bytes) -> str:
    return word.decode("latin-1").translate(tiles.letters)


def _words(
    wordbook: Wordbook, tiles: TileSet, frame: _Frame, naturals: bytes, found: list[bytes]
) -> list[RackWord]:
    fitting = [(word, places) for word in found if (places := frame.from_rack(word))]
    spelled = [_spell(tiles, word) for word, _ in fitting]
    common = wordbook.flagged(spelled, Flag.COMMON).tolist()
    words = []
    for (word, places), text, is_common in zip(fitting, spelled, common, strict=True):
        shown, left, blanks = [tiles.faces[code] for code in word], bytearray(naturals), []
        for place in places:
            if word[place] in left:
                left.remove(word[place])
            else:
                shown[place] = tiles.letters[word[place]]
                blanks.append(place)
        bingo = len(places) >= RACK_SIZE
        words.append(RackWord(text, tiles.total(shown), tuple(shown), tuple(blanks), bingo, is_common))
    return sorted(words, key=lambda word: (-len(word.tiles), -word.score))


def _by_extra_tile(tiles: TileSet, naturals: bytes, words: list[bytes]) -> dict[str, list[str]]:
    """With a blank on the rack, either of two letters may be the extra one, so a word is under both."""
    groups = defaultdict(list)
    for word in words:
        for code in set(word):
            if word.count(code) > naturals.count(code):
                groups[code].append(_spell(tiles, word))
    return {tiles.letters[code]: groups[code] for code in sorted(groups)}
