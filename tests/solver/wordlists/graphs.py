"""Small word graphs in other programs' formats. An arc is [tile, target, ends a word, is its node's last]."""

import struct
from itertools import groupby
from string import ascii_lowercase


def arcs_of(words, letters=ascii_lowercase, first=1):
    """A trie whose root is at `first`."""
    arcs, waiting = [], [(None, sorted({tuple(map(letters.index, word)) for word in words}))]
    for parent, endings in waiting:
        if parent:
            parent[1] = first + len(arcs)
        for tile, group in groupby(endings, lambda ending: ending[0]):
            rests = [ending[1:] for ending in group]
            arcs.append([tile, 0, () in rests, False])
            if any(rests):
                waiting.append((arcs[-1], list(filter(None, rests))))
        arcs[-1][3] = True
    return arcs


def _packed(arcs, first_tile):
    numbers = (
        (tile + first_tile) << 24 | ends << 23 | last << 22 | target for tile, target, ends, last in arcs
    )
    return struct.pack(f"<{len(arcs)}I", *numbers)


def kwg(arcs, _words=0):
    return struct.pack("<I", 1 << 22 | 1) + _packed(arcs, 1)


def zyzzyva(arcs, _words=0):
    return struct.pack("<I", len(arcs)) + _packed(arcs, ord("A"))


def quackle(arcs, words, letters=ascii_lowercase):
    alphabet = "".join(f"{letter.upper()} " for letter in letters).encode()
    header = b"\x01" + bytes(16) + words.to_bytes(3, "big") + bytes([len(letters)]) + alphabet
    rows = ([0, 1, False, True], *arcs)
    return header + b"".join(
        target.to_bytes(3, "big") + bytes([tile | last << 6, 0, 0, ends]) for tile, target, ends, last in rows
    )


WRITERS = [kwg, zyzzyva, quackle]
