"""The words in a rack, with no board but a few letters to build on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import compress, repeat
from typing import NamedTuple

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import BLANK, LANGUAGES, Wordbook
from solver.lexicon.alphabet import BLANK_CODE, END
from solver.lexicon.glossary import Flag
from solver.lexicon.graph import anagram_codes
from solver.lexicon.wordbook import SEPARATORS
from solver.messages.scrabble import Say
from solver.scrabble.rules import Ruleset
from solver.scrabble.tilegraph import tile_graph
from solver.scrabble.tiles import RACK_SIZE, TileSet

MAX_TILES = 15
MAX_BLANKS = 2  # Unless the set has more.
MAX_BOARD_TILES = 8
WILD = bytes([BLANK_CODE])


class RackWord(NamedTuple):
    """A tuple, which is made in a third of the time of a frozen dataclass. A rack can have 90,000."""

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
    doubtful_words: list[RackWord]  # Those above are all sure.


@dataclass(frozen=True)
class _Frame:
    """The codes of tiles on the board that a word must start with, hold and end with."""

    start: bytes
    middle: bytes
    end: bytes

    @property
    def tiles(self) -> bytes:
        return self.start + self.middle + self.end

    def from_rack(self, words: np.ndarray) -> np.ndarray:
        """For words of one length, the places that the rack must fill. None, in a word that does not fit."""
        if not self.tiles:
            return np.ones(words.shape, bool)
        first, last = len(self.start), words.shape[1] - len(self.end)
        places = np.zeros(words.shape, bool)
        unplaced = _has_at(words, 0, self.start) & _has_at(words, last, self.end)
        for middle in range(first, last - len(self.middle) + 1):
            here = unplaced & _has_at(words, middle, self.middle)
            places[here, first:middle] = places[here, middle + len(self.middle) : last] = True
            unplaced &= ~here
        return places


def _has_at(words: np.ndarray, place: int, codes: bytes) -> np.ndarray:
    return np.asarray((words[:, place : place + len(codes)] == np.frombuffer(codes, np.uint8)).all(axis=1))


def solve_rack(
    wordbook: Wordbook,
    rack: str,
    *,
    starts_with: str = "",
    containing: str = "",
    ends_with: str = "",
    common_only: bool = False,
    ruleset: str = "scrabble",
) -> RackSolution:
    """Every word, once, at its best score. The three filters are tiles on the board, beside the rack's."""
    tiles = Ruleset.named(ruleset, wordbook.language, wordbook.lexicon).tiles
    held = _read_rack(wordbook, tiles, rack)
    frame = _read_frame(wordbook, tiles, starts_with=starts_with, containing=containing, ends_with=ends_with)
    cells = tile_graph(wordbook.lexicon, tiles)
    naturals = _naturals(tiles, held)
    pool = naturals + frame.tiles + WILD * held.count(BLANK)
    words = [
        word
        for found in _anagrams(cells, pool, range(len(pool), len(frame.tiles), -1))
        if len(found)
        for word in _words(wordbook, tiles, frame, held, found)
        if word.common or not common_only
    ]
    doubtful = wordbook.flagged([word.word for word in words], Flag.DOUBTFUL)
    [found] = _anagrams(tile_graph(wordbook.sure, tiles), pool + WILD, [len(pool) + 1])
    longer = [bytes(word) for word in found[frame.from_rack(found).any(axis=1)]]
    if common_only:
        longer = [word for word in longer if wordbook.flagged([_spell(tiles, word)], Flag.COMMON)[0]]
    plus_one = _by_extra_tile(tiles, naturals + frame.tiles, longer)
    return RackSolution(
        held, tiles, list(compress(words, ~doubtful)), plus_one, list(compress(words, doubtful))
    )


def read_tiles(wordbook: Wordbook, tiles: TileSet, text: str, field: str, where: str) -> tuple[str, ...]:
    """Tiles as a player types them, in any case. CH is one tile if the set has it, and C H two."""
    runs = SEPARATORS.split(tiles.capital(wordbook.language.fold(text)).replace("_", BLANK))
    typed = tuple(tile for run in runs for tile in tiles.split(run, greedy=True))
    tiles.require((tile[0] if tile.isdigit() else tile for tile in typed), field, where)
    return typed


def as_typed(tiles: TileSet, rack: tuple[str, ...]) -> str:
    """Text from which `read_tiles` gives the rack back."""
    joined = "".join(rack)
    return joined if tuple(tiles.split(joined, greedy=True)) == rack else " ".join(rack)


def _read_rack(wordbook: Wordbook, tiles: TileSet, text: str) -> tuple[str, ...]:
    rack = read_tiles(wordbook, tiles, text, "rack", Say.the_rack())
    if not rack:
        raise PuzzleError("rack", Say.no_rack_typed())
    if len(rack) > MAX_TILES:
        raise PuzzleError("rack", Say.rack_too_long(count=len(rack), most=MAX_TILES))
    if rack.count(BLANK) > (most := max(MAX_BLANKS, tiles.counts[BLANK])):
        raise PuzzleError("rack", Say.too_many_blanks(count=rack.count(BLANK), most=most))
    return rack


def _read_frame(wordbook: Wordbook, tiles: TileSet, **filters: str) -> _Frame:
    parts: list[bytes] = []
    for field, text in filters.items():
        typed = read_tiles(wordbook, tiles, text, field, Say.this_filter())
        if BLANK in typed:
            raise PuzzleError(field, Say.blank_in_filter())
        parts.append(tiles.encode(typed))
        if sum(map(len, parts)) > MAX_BOARD_TILES:
            raise PuzzleError(field, Say.filters_too_long(most=MAX_BOARD_TILES))
    return _Frame(*parts)


def _naturals(tiles: TileSet, rack: tuple[str, ...]) -> bytes:
    return tiles.encode(tile for tile in rack if tile != BLANK)


def _anagrams(cells: np.ndarray, pool: bytes, lengths: Iterable[int]) -> Iterator[np.ndarray]:
    """For each length, a row of codes for each word."""
    codes = np.frombuffer(bytes(anagram_codes(cells, pool)), np.uint8)
    ends = np.flatnonzero(codes == END)
    sizes = np.diff(ends, prepend=-1) - 1
    for length in lengths:
        yield codes[ends[sizes == length, None] + np.arange(-length, 0)]


def _spell(tiles: TileSet, word: bytes) -> str:
    return word.decode("latin-1").translate(tiles.letters)


def _words(
    wordbook: Wordbook, tiles: TileSet, frame: _Frame, rack: tuple[str, ...], found: np.ndarray
) -> Iterator[RackWord]:
    """Of one length, best first. A rack can have 90,000 words, so each step takes them all at once."""
    places = frame.from_rack(found)
    fitting = places.any(axis=1)
    words, places = found[fitting], places[fitting]
    blanks = _blanks(words, places, _naturals(tiles, rack)) if BLANK in rack else np.zeros_like(places)
    scores = np.where(blanks, 0, tiles.value_table[words]).sum(axis=1)
    best_first = np.argsort(-scores, kind="stable")
    words, blanks = words[best_first], blanks[best_first]
    letters = np.array([tiles.letters[code] for code in range(len(tiles.faces))], object)[words]
    shown = np.where(blanks, letters, np.array(tiles.faces, object)[words])
    spelled = list(map("".join, letters.tolist()))
    return map(
        RackWord,
        spelled,
        scores[best_first].tolist(),
        zip(*shown.T.tolist(), strict=True),
        map(_places_in, (blanks @ (1 << np.arange(words.shape[1]))).tolist()),
        repeat(words.shape[1] - len(frame.tiles) >= RACK_SIZE),
        wordbook.flagged(spelled, Flag.COMMON).tolist(),
    )


def _blanks(words: np.ndarray, places: np.ndarray, naturals: bytes) -> np.ndarray:
    """A place takes a blank once the rack's own tiles of that letter are used up."""
    left = np.tile(np.bincount(list(naturals), minlength=END).astype(np.int8), (len(words), 1))
    rows, blanks = np.arange(len(words)), np.zeros_like(places)
    for place, codes in enumerate(words.T):
        left[rows, codes] -= places[:, place]
        blanks[:, place] = places[:, place] & (left[rows, codes] < 0)
    return blanks


@cache
def _places_in(bits: int) -> tuple[int, ...]:
    return tuple(place for place in range(bits.bit_length()) if bits >> place & 1)


def _by_extra_tile(tiles: TileSet, naturals: bytes, words: list[bytes]) -> dict[str, list[str]]:
    """With a blank on the rack, either of two letters may be the extra one, so a word is under both."""
    groups = defaultdict(list)
    for word in words:
        for code in set(word):
            if word.count(code) > naturals.count(code):
                groups[code].append(_spell(tiles, word))
    return {tiles.letters[code]: groups[code] for code in sorted(groups)}


def warm_up() -> None:
    solve_rack(Wordbook.build(["at"], LANGUAGES["english"]), "at")
