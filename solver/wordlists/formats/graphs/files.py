"""Knowing each program's graph by its first bytes, and reading its arcs.

docs/how-it-works/word-lists.md gives the layouts.
"""

import re
from collections.abc import Sequence

import numpy as np

from solver.decoding import decode
from solver.errors import PuzzleError
from solver.lexicon import BLANK, Language
from solver.lexicon.alphabet import MAX_LETTERS
from solver.messages.wordlists import Say
from solver.wordlists.formats.graphs.arcs import Arcs
from solver.wordlists.options import Limits
from solver.wordlists.source import Source, bare_rows

ENDS_WORD, IS_LAST = 1 << 23, 1 << 22
KWG_POINTER, ZYZZYVA_POINTER = IS_LAST - 1, (1 << 21) - 1
ARCS_TO_RECOGNISE = 256
# A .kwg file numbers its language's tiles in order. In these it also numbers letters that no tile shows.
KWG_TILES = {
    "norwegian": "abcdefghijklmnopqrstuvwxyüzæäøöå",
    "swedish": "abcdefghijklmnopqrstuvwxyüzåäæö",
    "slovene": "abcčdefghijklmnopqrsštuvwxyzž",
}
# So many words use every letter of their language.
MANY_WORDS = 20_000
# The version, a hash, the count of words, the count of letters, the letters, and the start of the root.
QUACKLE = re.compile(rb"\x01.{16}(.{3})([\x01-\x40])((?:[^\x00-\x20]{1,16} ){1,64})(?=\x00|\Z)", re.DOTALL)
QUACKLE_ARC, QUACKLE_LAST, QUACKLE_TILE = 7, 64, 63


def read_graph(data: bytes, language: Language, limits: Limits) -> Source | None:
    """None if the file is no binary graph."""
    if header := QUACKLE.match(data):
        return _read_quackle(data, header, language, limits)
    head = np.frombuffer(data, "<u4", min(len(data) // 4, ARCS_TO_RECOGNISE))
    if _is_kwg(head):
        return _read_kwg(data, language, limits)
    if _is_zyzzyva(head):
        return _read_zyzzyva(data, language, limits)
    return None


def _is_kwg(head: np.ndarray) -> bool:
    """The first arc only points to the root. Within a node the tiles rise, which they do in no text."""
    tiles, is_last = (head >> 24).astype(int), head & IS_LAST != 0
    if len(head) < 2 or head[0] & ~np.uint32(KWG_POINTER) != IS_LAST or tiles.max() >= MAX_LETTERS:
        return False
    return bool(
        2 * np.count_nonzero(tiles) >= len(head) - 2 > 0 and (is_last[:-1] | (np.diff(tiles) > 0)).all()
    )


def _is_zyzzyva(head: np.ndarray) -> bool:
    """A count of the arcs, and then the root, whose letters are capitals in order."""
    if len(head) < 2 or head[0] > ZYZZYVA_POINTER:
        return False
    lasts = np.flatnonzero(head & IS_LAST)
    letters = (head[1 : lasts[0] + 1 if len(lasts) else None] >> 24).tolist()
    return letters == sorted(set(letters)) and all(chr(letter).isupper() for letter in letters)


def _packed_arcs(data: bytes, root: int, pointer: int) -> Arcs:
    if len(data) % 4:
        raise PuzzleError("file", Say.graph_cut_off())
    _require_reach(len(data) // 4, pointer)
    arcs = np.frombuffer(data, "<u4")
    return Arcs(root, arcs >> 24, arcs & pointer, arcs & ENDS_WORD != 0, arcs & IS_LAST != 0)


def _require_reach(arcs: int, pointer: int) -> None:
    """The last node may start at the greatest pointer."""
    if arcs > pointer + MAX_LETTERS:
        raise PuzzleError("file", Say.graph_too_long(most=pointer + MAX_LETTERS))


def _read_kwg(data: bytes, language: Language, limits: Limits) -> Source:
    """Its second root, which leads to the words spelled outwards from each letter, is not needed."""
    arcs = _packed_arcs(data, int.from_bytes(data[:4], "little") & KWG_POINTER, KWG_POINTER)
    tiles = KWG_TILES.get(language.code) or [tile for tile in language.tiles if tile != BLANK]
    source = _source(Say.kwg_graph(), arcs, [BLANK, *tiles], limits)
    if len(arcs) >= MANY_WORDS and arcs.tiles.max() < len(tiles):
        # The file does not name its letters, so in the wrong language it would spell nonsense.
        raise PuzzleError(
            "language", Say.graph_has_fewer_tiles(count=arcs.tiles.max(), language=language.name)
        )
    return source


def _read_zyzzyva(data: bytes, language: Language, limits: Limits) -> Source:
    size = 4 * (1 + int.from_bytes(data[:4], "little"))
    if len(data) < size:
        raise PuzzleError("file", Say.graph_cut_off())
    arcs = _packed_arcs(bytes(4) + data[4:size], 1, ZYZZYVA_POINTER)
    letters = [language.fold(chr(code)) if chr(code).isalpha() else BLANK for code in range(256)]
    return _source(Say.zyzzyva_graph(), arcs, letters, limits)


def _read_quackle(data: bytes, header: re.Match[bytes], language: Language, limits: Limits) -> Source:
    body = memoryview(data)[header.end() :]
    if not body or len(body) % QUACKLE_ARC:
        raise PuzzleError("file", Say.graph_cut_off())
    _require_reach(len(body) // QUACKLE_ARC, KWG_POINTER)
    rows = np.frombuffer(body, np.uint8).reshape(-1, QUACKLE_ARC)
    targets, marks = rows[:, :3] @ np.array([1 << 16, 1 << 8, 1], np.int32), rows[:, 3]
    arcs = Arcs(
        int(targets[0]), marks & QUACKLE_TILE, targets, rows[:, 4:].max(axis=1) > 0, marks & QUACKLE_LAST != 0
    )
    letters = language.fold(decode(header[3], "utf-8", ())[0]).split(" ")[:-1]
    source = _source(Say.quackle_graph(), arcs, letters, limits)
    if len(arcs) != (promised := int.from_bytes(header[1], "big")):
        raise PuzzleError("file", Say.graph_miscounted(promised=promised, found=len(arcs)))
    return source


def _source(name: str, arcs: Arcs, spellings: Sequence[str], limits: Limits) -> Source:
    arcs.require_whole()
    limits.require(words=len(arcs))
    return Source(name, bare_rows(arcs.words(spellings)), len(arcs))
