"""The word graph over tiles, derived from the one over letters.

A word is spelled as its `Tiling` says, and one that the tiles cannot spell has no path.
The layout is a lexicon's, without the word counts.
"""

from weakref import WeakKeyDictionary

import numpy as np

from solver.arrayfile import frozen
from solver.kernel import kernel, popcount
from solver.lexicon import BLANK, Lexicon
from solver.lexicon.alphabet import END
from solver.lexicon.cells import HEAD, NO_STATE, ends_word, letters_from, root, step
from solver.lexicon.tiling import Tiling
from solver.scrabble._kernels.wordmap import WordMap
from solver.scrabble.tiles import TileSet

USUAL_BLANKS = 2

_derived: WeakKeyDictionary[Lexicon, dict[tuple[str, ...], np.ndarray]] = WeakKeyDictionary()
_maps: WeakKeyDictionary[Lexicon, dict[tuple[tuple[str, ...], int], WordMap]] = WeakKeyDictionary()


def tile_graph(lexicon: Lexicon, tiles: TileSet) -> np.ndarray:
    """Cells whose arcs are tile codes. Kept for as long as the lexicon is."""
    if tiles.letters == tuple(lexicon.alphabet.letters):
        return lexicon.cells
    graphs = _derived.setdefault(lexicon, {})
    if tiles.letters not in graphs:
        graphs[tiles.letters] = frozen(_derive(lexicon, tiles.letters))
    return graphs[tiles.letters]


def word_map(lexicon: Lexicon, tiles: TileSet) -> WordMap:
    """The same words, by their tiles in any order. Made when first needed, and kept as the graph is."""
    maps, blanks = _maps.setdefault(lexicon, {}), max(tiles.counts[BLANK], USUAL_BLANKS)
    if (tiles.letters, blanks) not in maps:
        cells = tile_graph(lexicon, tiles)
        maps[tiles.letters, blanks] = WordMap.of(cells, len(lexicon), len(tiles.letters), blanks)
    return maps[tiles.letters, blanks]


def _derive(lexicon: Lexicon, faces: tuple[str, ...]) -> np.ndarray:
    spellings = np.full((len(faces), max(map(len, faces), default=0) + 1), END, np.int64)
    for code, face in enumerate(faces):
        spellings[code, : len(face)] = list(lexicon.alphabet.encode(face))
    barred = [_barred_after(face, faces) for face in faces]
    bars = sorted({0, *barred})
    bar_after = np.array([bars.index(mask) for mask in barred], np.int64)
    return _relabel(lexicon.cells, lexicon.size.states, spellings, np.array(bars, np.int64), bar_after)


def _barred_after(face: str, faces: tuple[str, ...]) -> int:
    """The tiles that may not follow `face`, since the two would spell a longer tile."""
    tiling = Tiling(faces)
    return sum(1 << code for code, following in enumerate(faces) if not tiling.may_follow(face, following))


@kernel
def _relabel(
    cells: np.ndarray, states: int, spellings: np.ndarray, bars: np.ndarray, bar_after: np.ndarray
) -> np.ndarray:
    """A new state is an old one with a set of barred tiles. Arcs hold queue places until all are written."""
    most = states * len(bars) + 1
    place = np.zeros((len(bars), len(cells)), np.uint32)
    queue, offsets = np.empty((most, 2), np.int64), np.empty(most, np.uint32)
    out = np.empty(most * (HEAD + len(spellings)), np.uint32)
    queue[1, 0], queue[1, 1] = root(cells), 0
    done, queued, used = 0, 1, 1
    while done < queued:
        done += 1
        state, barred, arcs = queue[done, 0], bars[queue[done, 1]], 0
        for tile in range(len(spellings)):
            child, i, bar = (NO_STATE if barred >> tile & 1 else state), 0, bar_after[tile]
            while child != NO_STATE and spellings[tile, i] != END:
                child = step(cells, child, spellings[tile, i]) if spellings[tile, i] < END else NO_STATE
                i += 1
            if child != NO_STATE:
                if not place[bar, child]:
                    queued += 1
                    place[bar, child], queue[queued, 0], queue[queued, 1] = queued, child, bar
                out[used + HEAD + popcount(arcs)] = place[bar, child]
                arcs |= 1 << tile
        out[used], out[used + 1] = arcs & 0xFFFFFFFF, arcs >> 32 & 0xFFFFFFFF
        out[used + 2], offsets[done] = ends_word(cells, state), used
        used += HEAD + popcount(arcs)
    for done in range(1, queued + 1):
        for arc in range(popcount(letters_from(out, offsets[done]))):
            out[offsets[done] + HEAD + arc] = offsets[out[offsets[done] + HEAD + arc]]
    out[0] = offsets[1]
    return out[:used].copy()
