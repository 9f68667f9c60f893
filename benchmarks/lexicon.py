"""The word graph on ENABLE beside the C++ library dawg2 (`pip install dawg2`), a dict trie and a set."""

import random
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import Any

import dawg

from benchmarks.common import race, word_list
from solver import target
from solver.lexicon import LANGUAGES, Lexicon, Wordbook

Trie = dict[str, Any]
ENDS = "$"
GRID = target.Grid("wdparupne", "r")


def make_trie(words: list[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[ENDS] = True
    return root


def trie_subanagrams(root: Trie, rack: str) -> list[str]:
    held = dict(Counter(rack))
    found: list[str] = []

    def walk(node: Trie, prefix: str) -> None:
        if ENDS in node:
            found.append(prefix)
        # With no blank left, the rack's few letters are quicker to try than the node's many.
        for letter in node if held.get("?") else held:
            if letter in node and letter != ENDS:
                tile = letter if held.get(letter) else "?"
                if held.get(tile):
                    held[tile] -= 1
                    walk(node[letter], prefix + letter)
                    held[tile] += 1

    walk(root, "")
    return found


def orders_against_trie(root: Trie) -> set[str]:
    found = set()
    for order in permutations(GRID.letters):
        node: Any = root
        for length, letter in enumerate(order, 1):
            if (node := node.get(letter)) is None:
                break
            if length >= GRID.min_length and ENDS in node and GRID.centre in order[:length]:
                found.add("".join(order[:length]))
    return found


def orders_against_set(words: set[str]) -> set[str]:
    lengths = range(GRID.min_length, len(GRID.letters) + 1)
    starts = (order[:length] for order in map("".join, permutations(GRID.letters)) for length in lengths)
    return {word for word in starts if word in words and GRID.centre in word}


def each(search: Callable[[str], list[str]], racks: list[str]) -> None:
    for rack in racks:
        search(rack)


def building(words: list[str]) -> None:
    for order, listed in (("sorted", words), ("shuffled", random.Random(1).sample(words, len(words)))):
        ours, theirs = race(partial(Lexicon.build, listed), partial(dawg.CompletionDAWG, listed))
        print(f"build, {order}: {ours * 1e3:.0f} ms; dawg2 takes {theirs / ours:.1f} times as long")


def opening(lexicon: Lexicon) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lexicon.save(path := Path(folder) / "enable")
        print(f"open, with its checksum: {race(partial(Lexicon.open, path))[0] * 1e3:.2f} ms")


def racks(lexicon: Lexicon, trie: Trie) -> None:
    bag = [tile for tile in LANGUAGES["english"].tiles if tile != "?"]
    counts = [LANGUAGES["english"].tiles[tile][0] for tile in bag]
    draw = random.Random(1)
    for blanks in range(3):
        drawn = ["".join(draw.sample(bag, 7 - blanks, counts=counts)) + "?" * blanks for _ in range(100)]
        for name, tried in (
            (f"subanagrams, 100 racks with {blanks} blanks", drawn),
            (rack := "retains"[: 7 - blanks] + "?" * blanks, [rack] * 20),
        ):
            assert all(lexicon.subanagrams(r) == sorted(trie_subanagrams(trie, r)) for r in tried)
            plain = partial(trie_subanagrams, trie)
            ours, theirs = race(partial(each, lexicon.subanagrams, tried), partial(each, plain, tried))
            print(
                f"{name}: {ours / len(tried) * 1e6:.1f} µs; the trie takes {theirs / ours:.1f} times as long"
            )


def grid(words: list[str], trie: Trie) -> None:
    book, listed = Wordbook.build(words), set(words)
    solved = {entry.word for entry in target.solve(book, GRID).words}
    assert solved == orders_against_trie(trie) == orders_against_set(listed)
    [ours] = race(partial(target.solve, book, GRID), rounds=50)
    by_trie, by_set = race(partial(orders_against_trie, trie), partial(orders_against_set, listed), rounds=3)
    print(f"a Target grid: {ours * 1e3:.2f} ms")
    for name, seconds in (("trie", by_trie), ("set", by_set)):
        print(f"  every order against a {name}: {seconds * 1e3:.0f} ms, {seconds / ours:.0f} times as long")


def main() -> None:
    words = word_list("enable")
    lexicon, trie = Lexicon.build(words), make_trie(words)
    building(words)
    opening(lexicon)
    racks(lexicon, trie)
    grid(words, trie)


if __name__ == "__main__":
    main()
