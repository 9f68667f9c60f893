"""The ways to draw a word from a full Scrabble bag, and the order that they give.

A way is a set of tiles, each told apart from its like, that can be laid out as the word.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import comb

import numpy as np

from solver.arrayfile import frozen
from solver.errors import PuzzleError, require_range
from solver.lexicon import bulk, construction
from solver.lexicon.alphabet import BLANK, END, UNKNOWN, Alphabet
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.language import Language
from solver.lexicon.tiling import Tiling
from solver.lexicon.wordbook import Wordbook
from solver.messages.lexicon import Say

MOST_BLANKS = 2
# Under a second's work, and twice the built-in dictionary.
MOST_ORDERED = 500_000
# A tile such as CH has a code past the letters'. FILLER takes the places of its other letters.
FILLER = UNKNOWN + 1
FIRST_LONG_TILE = FILLER + 1


@dataclass(frozen=True)
class Ways:
    with_blanks: int  # With any number of blanks up to that allowed, none included.
    without_blanks: int


class Bag:
    """A language's tiles, for words in an alphabet's codes."""

    def __init__(self, language: Language, alphabet: Alphabet) -> None:
        counts = {tile: count for tile, (count, _) in language.tiles.items()}
        self.alphabet = alphabet
        self.size = sum(counts.values())
        self.blanks = counts.get(BLANK, 0)
        usable = [tile for tile in counts if all(letter in alphabet for letter in tile)]
        long_codes = {tile: code for code, tile in enumerate(Tiling(usable).long_tiles, FIRST_LONG_TILE)}
        codes = {tile: alphabet.encode(tile)[0] for tile in usable} | long_codes
        # The codes of each long tile's letters, and what takes their place, both as text.
        self._recoded = {
            alphabet.encode(tile).decode("ascii"): chr(code) + chr(FILLER) * (len(tile) - 1)
            for tile, code in long_codes.items()
        }
        self._choices = _choices({codes[tile]: counts[tile] for tile in usable})
        self._rough_choices = self._choices.astype(float)

    def ways(self, words: Sequence[str], blanks: int) -> list[Ways]:
        """Exact, however great."""
        codes = self.alphabet.encode_lines("".join(f"{word}\n" for word in words))
        ways = np.zeros((2, len(words)), object)
        for which, rows in _sorted_rows(self._as_tiles(codes)):
            by_blanks = _ways_by_blanks(rows, self._choices)
            ways[:, which] = self._with_blanks(by_blanks, blanks), by_blanks[0]
        return [Ways(*pair) for pair in ways.T.tolist()]

    def chances(self, codes: np.ndarray, blanks: int) -> np.ndarray:
        """For each word in a run of codes, the share of all draws of its size that make it."""
        draws = np.array([max(comb(self.size, drawn), 1) for drawn in range(MAX_WORD_LENGTH + 1)], float)
        chances = np.empty(np.count_nonzero(codes == END))
        for which, rows in _sorted_rows(self._as_tiles(codes)):
            ways = self._with_blanks(_ways_by_blanks(rows, self._rough_choices), blanks)
            chances[which] = ways / draws[np.count_nonzero(rows != FILLER, axis=1)]
        return chances

    def _as_tiles(self, codes: np.ndarray) -> np.ndarray:
        if not self._recoded:
            return codes
        long_tile, run = Tiling(self._recoded).pattern(), codes.tobytes().decode("ascii")
        return np.frombuffer(long_tile.sub(lambda found: self._recoded[found[0]], run).encode(), np.uint8)

    def _with_blanks(self, by_blanks: list[np.ndarray], most: int) -> np.ndarray:
        return np.sum([comb(self.blanks, used) * by_blanks[used] for used in range(most + 1)], axis=0)


def bag_of(wordbook: Wordbook) -> Bag:
    if not wordbook.language.tiles:
        raise PuzzleError("sort", Say.no_probability())
    return _bag(wordbook.language, wordbook.lexicon.alphabet.letters)


@lru_cache(maxsize=64)
def _bag(language: Language, letters: str) -> Bag:
    return Bag(language, Alphabet(letters))


def _choices(counts: dict[int, int]) -> np.ndarray:
    """At [b, code, n], the ways to draw all but b of a word's n tiles of that code. No tile, no ways."""
    choices = np.zeros((MOST_BLANKS + 1, max([FILLER, *counts]) + 1, MAX_WORD_LENGTH + 1), object)
    for code, count in counts.items():
        for blanks, drawn in product(range(MOST_BLANKS + 1), range(count + 1)):
            choices[blanks, code, drawn + blanks] = comb(count, drawn)
    # There is one way to draw nothing.
    choices[0, :, 0] = choices[0, FILLER] = 1
    return choices


def require_blanks(blanks: int) -> None:
    require_range("blanks", Say.blanks_range, blanks, 0, MOST_BLANKS)


def likeliest_first(wordbook: Wordbook, indexes: np.ndarray, blanks: int) -> np.ndarray:
    """The order for the lexicon's words at those places. Ties go by alphagram, and then stay as they are."""
    bag = bag_of(wordbook)
    if len(indexes) > MOST_ORDERED:
        raise PuzzleError("sort", Say.too_many_to_order(most=MOST_ORDERED))
    runs = bulk.spelled(wordbook.lexicon, indexes, bag.alphabet)
    codes = np.concatenate([np.empty(0, np.uint8), *runs])
    order = _by_alphagram(codes)
    return order[np.argsort(-bag.chances(codes, blanks)[order], kind="stable")]


def _by_alphagram(codes: np.ndarray) -> np.ndarray:
    starts, _lengths = _spans(codes)
    alphagrams = codes.copy()
    for which, rows in _sorted_rows(codes):
        alphagrams[starts[which, None] + np.arange(rows.shape[1])] = rows
    ordered = starts.copy()
    construction.sort_words(frozen(alphagrams), ordered)
    word_at = np.empty(len(codes), np.int32)
    word_at[starts] = np.arange(len(starts))
    return word_at[ordered]


def _spans(codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each word's start and length."""
    ends = np.flatnonzero(codes == END)
    lengths = np.diff(ends, prepend=-1) - 1
    return ends - lengths, lengths


def _sorted_rows(codes: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each length: which words have it, and a row of each one's codes, sorted."""
    starts, lengths = _spans(codes)
    for length in np.flatnonzero(np.bincount(lengths)):
        which = np.flatnonzero(lengths == length)
        yield which, np.sort(codes[starts[which, None] + np.arange(length)], axis=1)


def _ways_by_blanks(rows: np.ndarray, choices: np.ndarray) -> list[np.ndarray]:
    """The ways to draw each row's tiles but for none, one and two of them, which blanks must stand for."""
    columns = np.ascontiguousarray(rows.T)
    none, one, two = np.ones(len(rows), choices.dtype), *np.zeros((2, len(rows)), choices.dtype)
    repeats = np.zeros(len(rows), np.intp)
    for tile, following in zip(columns, [*columns[1:], END], strict=True):
        repeats += 1
        # A tile is drawn where its repeats end, all of them at once.
        drawn = repeats * (tile != following)
        repeats -= drawn
        whole, less_one, less_two = choices[:, tile, drawn]
        two = two * whole + one * less_one + none * less_two
        one = one * whole + none * less_one
        none = none * whole
    return [none, one, two]
