"""The yardstick for the play generator: Appel and Jacobson's method in plain Python, over a dict trie."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from solver.scrabble import Ruleset
from solver.scrabble.rules import MULTIPLIERS, SIZE

Trie = dict[str, Any]
Grid = list[str]
WORD_ENDS = ""


def make_trie(words: Iterable[str]) -> Trie:
    trie: Trie = {}
    for word in words:
        node = trie
        for letter in word.upper():
            node = node.setdefault(letter, {})
        node[WORD_ENDS] = True
    return trie


def walk(node: Trie, letters: str) -> Trie:
    for letter in letters.upper():
        node = node.get(letter, {})
    return node


def transposed(grid: Grid) -> Grid:
    return ["".join(column) for column in zip(*grid, strict=True)]


def neighbours(line: str, i: int) -> tuple[str, str]:
    """The runs of tiles just before and just after a square."""
    return line[:i].rpartition(".")[2], line[i + 1 :].partition(".")[0]


class Line:
    """A row, or a column of the transposed board."""

    def __init__(self, trie: Trie, rules: Ruleset, tiles: str, premiums: str, crosses: list[tuple[str, str]]):
        self.trie, self.rules, self.tiles, self.premiums, self.crosses = trie, rules, tiles, premiums, crosses
        self.checks = [
            self.cross_check(*cross) if tiles[i] == "." else None for i, cross in enumerate(crosses)
        ]
        self.found: list[tuple[int, str]] = []

    def cross_check(self, before: str, after: str) -> set[str] | None:
        if not (before or after):
            return None
        return {c for c, node in walk(self.trie, before).items() if c and WORD_ENDS in walk(node, after)}

    def anchors(self) -> list[int]:
        empty = [i for i in range(SIZE) if self.tiles[i] == "."]
        return [i for i in empty if any(self.crosses[i]) or any(neighbours(self.tiles, i))]

    def search(self, anchors: list[int], rack: Counter[str]) -> None:
        for previous, anchor in zip([-1, *anchors], anchors, strict=False):
            if before := neighbours(self.tiles, anchor)[0]:
                self.extend(before, walk(self.trie, before), anchor, anchor, rack)
            else:
                self.prefixes("", self.trie, anchor - previous - 1, anchor, rack)

    def prefixes(self, word: str, node: Trie, room: int, anchor: int, rack: Counter[str]) -> None:
        self.extend(word, node, anchor, anchor, rack)
        if room:
            for letter, child in node.items():
                for tile in (letter, "?"):
                    if letter and rack.get(tile):
                        rack[tile] -= 1
                        shown = letter if tile == letter else letter.lower()
                        self.prefixes(word + shown, child, room - 1, anchor, rack)
                        rack[tile] += 1

    def extend(self, word: str, node: Trie, i: int, anchor: int, rack: Counter[str]) -> None:
        if i < SIZE and self.tiles[i] != ".":
            if child := node.get(self.tiles[i].upper()):
                self.extend(word + self.tiles[i], child, i + 1, anchor, rack)
            return
        if i > anchor and len(word) > 1 and WORD_ENDS in node:
            self.found.append((i - len(word), word))
        if i < SIZE:
            check = self.checks[i]
            for letter, child in node.items():
                if letter and (check is None or letter in check):
                    for tile in (letter, "?"):
                        if rack.get(tile):
                            rack[tile] -= 1
                            shown = letter if tile == letter else letter.lower()
                            self.extend(word + shown, child, i + 1, anchor, rack)
                            rack[tile] += 1

    def score(self, start: int, word: str) -> tuple[int, list[int]]:
        """The play's score, and the squares that it fills."""
        values, main, times, crosses, filled = self.rules.tiles.values, 0, 1, 0, []
        for i, tile in enumerate(word, start):
            if self.tiles[i] != ".":
                main += values[tile]
                continue
            letter_times, word_times = MULTIPLIERS[self.premiums[i]]
            main, times = main + values[tile] * letter_times, times * word_times
            if cross := "".join(self.crosses[i]):
                crosses += (sum(values[other] for other in cross) + values[tile] * letter_times) * word_times
            filled.append(i)
        return main * times + crosses + self.rules.bingo_bonus * (len(filled) == 7), filled


def plain_plays(trie: Trie, rules: Ruleset, cgp: str) -> list[tuple[str, int]]:
    """Each play's notation and score, highest first."""
    return sorted(_plays(trie, rules, cgp), key=lambda play: -play[1])


def _plays(trie: Trie, rules: Ruleset, cgp: str) -> Iterator[tuple[str, int]]:
    board, racks = cgp.split()[:2]
    rows = re.sub(r"\d+", lambda run: "." * int(run[0]), board).split("/")
    premiums = [rules.premiums[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]
    rack, opening = Counter(racks.split("/")[0]), not "".join(rows).strip(".")
    for down in (False,) if opening else (False, True):
        lines, squares = (transposed(rows), transposed(premiums)) if down else (rows, premiums)
        others = transposed(lines)
        for index, tiles in enumerate(lines):
            line = Line(trie, rules, tiles, squares[index], [neighbours(other, index) for other in others])
            line.search([index] if opening and index == SIZE // 2 else line.anchors(), rack)
            for start, word in line.found:
                score, filled = line.score(start, word)
                if not (down and len(filled) == 1 and any(line.crosses[filled[0]])):
                    place = f"{chr(65 + index)}{start + 1}" if down else f"{index + 1}{chr(65 + start)}"
                    yield f"{place} {word}", score
