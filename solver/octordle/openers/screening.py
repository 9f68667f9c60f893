"""Quick ways to find the words that may split a grouping well, with no colouring at all.

Words left counts the pairs of answers that look alike. A tile tells two answers apart if its letter is
in its place in only one of them, or if it is the word's kth copy of a letter and only one has k copies.
So with a bit for each pair, the pairs that a word tells apart are the union of its five tiles' bit sets.
"""

import math

import numpy as np

from solver.kernel import inline, kernel, popcount
from solver.octordle.colouring import WORD_LENGTH, Palette
from solver.octordle.openers.grouping import Grouping
from solver.octordle.openers.rivals import NO_RIVAL, Rivals

# Pairs are held in 64-bit cells. Every word is tried on the first few cells, and the best on all of them.
CELLS = 64
FIRST_CELLS = 4
# Neighbours in a group are the likeliest to look alike. Past this distance, or with few words left,
# colouring the words is quicker.
MAX_REACH = 64
FEW_WORDS = 16
# Answers are set against this many rivals each, in blocks of this many cells for each rival.
LAYERS = 4
BLOCK = 16
MAX_CELLS_OF_ROWS = 4_000_000


class Screen:
    def __init__(self, palette: Palette) -> None:
        self._answers = _traits(palette.places.T)
        guesses = _traits(palette.guesses)
        self._traits = int(max(self._answers.max(), guesses.max())) + 1
        keys = guesses[:, :WORD_LENGTH].astype(np.int64) * self._traits + guesses[:, WORD_LENGTH:]
        tiles, numbers = np.unique(keys, return_inverse=True)
        self._tiles = np.column_stack(np.divmod(tiles, self._traits))
        self._guesses = numbers.reshape(keys.shape).astype(np.uint16)
        self._words = np.arange(len(guesses))

    def within(self, grouping: Grouping, words: np.ndarray, most: int) -> np.ndarray:
        """Some of the words, including every one that leaves no more than `most` pairs alike."""
        labels = np.repeat(np.arange(len(grouping.sizes)), grouping.sizes)
        cells = len(labels) // 256 * 4 + 4
        reach = min(MAX_REACH, int(grouping.sizes.max(initial=1)) - 1)
        traits = np.zeros((self._traits, cells + reach), np.int64)
        _mark_members(grouping.members, self._answers, cells, traits)
        tiles = np.empty((len(self._tiles), cells), np.int64)
        words, alike = words.copy(), np.zeros(len(words), np.int64)
        for distance in range(1, reach + 1):
            if len(words) < FEW_WORDS:
                break
            _mark_neighbours(traits, labels, distance, self._tiles, tiles)
            words = words[: _drop_words(words, alike, self._guesses, tiles, most)]
        return words

    def shortlist(self, grouping: Grouping, length: int, longlist: int) -> np.ndarray:
        """The words that seem to leave the fewest pairs alike."""
        tiles, words = self._told_by_tiles(grouping), self._words
        cells = tiles.shape[1]
        if cells > FIRST_CELLS and len(words) > longlist:
            words = _most_telling(words, self._guesses, tiles, FIRST_CELLS, longlist)
        return _most_telling(words, self._guesses, tiles, cells, length)

    def told(self, grouping: Grouping, words: np.ndarray) -> np.ndarray:
        """A row for each word, with a bit set for each sampled pair that it tells apart."""
        return np.bitwise_or.reduce(self._told_by_tiles(grouping)[self._guesses[words].T])

    def rivals(self, grouping: Grouping) -> Rivals:
        """Two answers are near if few guesses have a trait that tells them apart."""
        uses = np.bincount(self._tiles[self._guesses].ravel(), minlength=self._traits)
        return Rivals.of(grouping, self._answers, uses)

    def alike(self, rivals: Rivals, words: np.ndarray) -> np.ndarray:
        """A row for each word, with a bit set for each rival that it leaves looking like its answer.

        If the rows would take too much memory, the last answers are left out.
        """
        ones = rivals.answers[: 64 * BLOCK * (MAX_CELLS_OF_ROWS // (len(words) * LAYERS * BLOCK))]
        cells = math.ceil(len(ones) / (64 * BLOCK)) * LAYERS * BLOCK
        traits, pairs = np.zeros((self._traits, cells), np.int64), np.zeros(cells, np.int64)
        _mark_rivals(ones, rivals.rivals, self._answers, traits, pairs)
        tiles = pairs & ~(traits[self._tiles[:, 0]] | traits[self._tiles[:, 1]])
        return _left_by_all(self._guesses[words], tiles)

    def _told_by_tiles(self, grouping: Grouping) -> np.ndarray:
        traits = np.zeros((self._traits, CELLS), np.int64)
        cells = _mark_pairs(*grouping, self._answers, traits)
        return traits[self._tiles[:, 0], :cells] | traits[self._tiles[:, 1], :cells]


def _traits(words: np.ndarray) -> np.ndarray:
    """Ten numbers for each word: five for “this letter here”, five for “at least k of this letter”."""
    copies_before = np.tril(words[:, :, None] == words[:, None, :], -1).sum(axis=2)
    first = 2 * WORD_LENGTH * words.astype(np.int64)
    traits = np.hstack([first + np.arange(WORD_LENGTH), first + WORD_LENGTH + copies_before])
    return np.ascontiguousarray(traits, np.uint16)


@inline
def _tiles_of(guesses: np.ndarray, word: int) -> tuple[int, int, int, int, int]:
    return guesses[word, 0], guesses[word, 1], guesses[word, 2], guesses[word, 3], guesses[word, 4]


@inline
def _pairs_told(guesses: np.ndarray, word: int, tiles: np.ndarray, cells: int) -> int:
    a, b, c, d, e = _tiles_of(guesses, word)
    count = 0
    for at in range(cells):
        count += popcount(tiles[a, at] | tiles[b, at] | tiles[c, at] | tiles[d, at] | tiles[e, at])
    return count


@kernel
def _mark_members(members: np.ndarray, answers: np.ndarray, cells: int, traits: np.ndarray) -> None:
    """Bit b of cell c stands for member b × cells + c, so a step along the members is one along the cells."""
    for bit in range(64):
        for cell in range(min(traits.shape[1], len(members) - bit * cells)):
            for trait in range(2 * WORD_LENGTH):
                traits[answers[members[bit * cells + cell], trait], cell] |= 1 << bit


@kernel
def _mark_neighbours(
    traits: np.ndarray, labels: np.ndarray, distance: int, tile_traits: np.ndarray, tiles: np.ndarray
) -> None:
    """For each tile, set a member's bit unless the member `distance` further on still looks like it."""
    cells = tiles.shape[1]
    apart = np.full(cells, -1)
    for bit in range(64):
        here, there = labels[bit * cells :], labels[bit * cells + distance :]
        for cell in range(min(cells, len(there))):
            apart[cell] ^= np.int64(here[cell] == there[cell]) << bit
    for tile in range(len(tiles)):
        place, copy = tile_traits[tile, 0], tile_traits[tile, 1]
        for cell in range(cells):
            on = np.uint64(cell + distance)
            differs = (traits[place, cell] ^ traits[place, on]) | (traits[copy, cell] ^ traits[copy, on])
            tiles[tile, cell] = apart[cell] | differs


@kernel
def _drop_words(
    words: np.ndarray, alike: np.ndarray, guesses: np.ndarray, tiles: np.ndarray, most: int
) -> int:
    """Add the pairs that each word leaves alike, and move the words still within `most` to the front."""
    kept, cells = 0, tiles.shape[1]
    for at in range(len(words)):
        pairs = alike[at] + 64 * cells - _pairs_told(guesses, np.uint64(words[at]), tiles, cells)
        words[kept], alike[kept] = words[at], pairs
        kept += pairs <= most
    return kept


@kernel
def _mark_pairs(members: np.ndarray, sizes: np.ndarray, answers: np.ndarray, traits: np.ndarray) -> int:
    """Set a pair's bit for each trait that only one of its answers has. Returns the cells used.

    If there are too many pairs, every nth is taken. They are dealt round the cells, so that the first
    cells are a fair sample too.
    """
    pairs = 0
    for size in sizes:
        pairs += size * (size - 1) // 2
    stride = pairs // (64 * CELLS) + 1
    cells = pairs // stride // 64 + 1
    start = skip = cell = bit = 0
    for size in sizes:
        for one in range(start + 1, start + size):
            other = start + skip
            while other < one:
                for trait in range(2 * WORD_LENGTH):
                    traits[answers[members[one], trait], cell] ^= 1 << bit
                    traits[answers[members[other], trait], cell] ^= 1 << bit
                cell, bit = (cell + 1, bit) if cell + 1 < cells else (0, bit + 1)
                other += stride
            skip = other - one
        start += size
    return cells


@kernel
def _most_telling(
    words: np.ndarray, guesses: np.ndarray, tiles: np.ndarray, cells: int, wanted: int
) -> np.ndarray:
    """The words that tell most pairs apart, in their given order; of equals, the first."""
    told, tally = np.empty(len(words), np.uint16), np.zeros(64 * cells + 1, np.int64)
    for at in range(len(words)):
        told[at] = _pairs_told(guesses, np.uint64(words[at]), tiles, cells)
        tally[told[at]] += 1
    chosen = np.empty(min(wanted, len(words)), np.int64)
    least, equals = 64 * cells, len(chosen)
    while equals > tally[least]:
        least, equals = least - 1, equals - tally[least]
    filled = 0
    for at in range(len(words)):
        if told[at] > least or (told[at] == least and equals):
            equals -= told[at] == least
            chosen[filled] = words[at]
            filled += 1
    return chosen


@kernel
def _mark_rivals(
    ones: np.ndarray, rivals: np.ndarray, answers: np.ndarray, traits: np.ndarray, pairs: np.ndarray
) -> None:
    """A block has the cells of its answers' first rivals, then those of their second, and so on."""
    for one in range(len(ones)):
        block, cell = divmod(one // 64, BLOCK)
        bit = 1 << one % 64
        for layer in range(LAYERS):
            if rivals[one, layer] != NO_RIVAL:
                at = (block * LAYERS + layer) * BLOCK + cell
                pairs[at] |= bit
                for trait in range(2 * WORD_LENGTH):
                    traits[answers[ones[one], trait], at] ^= bit
                    traits[answers[rivals[one, layer], trait], at] ^= bit


@kernel
def _left_by_all(guesses: np.ndarray, tiles: np.ndarray) -> np.ndarray:
    rows = np.empty((len(guesses), tiles.shape[1]), np.int64)
    for word in range(len(guesses)):
        a, b, c, d, e = _tiles_of(guesses, word)
        for at in range(tiles.shape[1]):
            rows[word, at] = tiles[a, at] & tiles[b, at] & tiles[c, at] & tiles[d, at] & tiles[e, at]
    return rows
