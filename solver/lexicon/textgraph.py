"""Skrafl's text graph: a line for the root and for each branching state, with chains folded into labels.

A line is fields joined by `_`: first `|` if the node ends a word, then `label:target` for each edge. Targets
number the lines from 1, and 0 ends the word. A `|` within a label says that a word ends there.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from solver.errors import PuzzleError
from solver.lexicon.cells import HEAD, MAX_WORD_LENGTH
from solver.lexicon.graph import Lexicon
from solver.messages.lexicon import Say
from solver.patterns import possessive

END_MARK = "|"
EDGE = r"[^\s:_|\d][^\s:_]*+:[0-9]{1,12}"
NODE = re.compile(rf"(?:\||{EDGE})" + possessive(f"_{EDGE}"))
LINES_TO_RECOGNISE = 50

Edge = tuple[str, int]


def write_text_graph(lexicon: Lexicon) -> Iterator[str]:
    """The lines, each with its line break."""
    cells, letters = lexicon.cells.data, lexicon.alphabet.letters

    def arcs(state: int) -> list[Edge]:
        bits, found = cells[state] | cells[state + 1] << 32, list[Edge]()
        while bits:
            found.append((letters[(bits & -bits).bit_length() - 1], cells[state + HEAD + len(found)]))
            bits &= bits - 1
        return found

    def mark(state: int) -> str:
        return END_MARK * (cells[state + 2] & 1)

    nodes = [cells[0]]
    numbers = {cells[0]: 1}
    for node in nodes:
        fields = [END_MARK] if mark(node) else []
        for label, state in arcs(node):
            while len(onward := arcs(state)) == 1:
                label, state = label + mark(state) + onward[0][0], onward[0][1]
            if onward and state not in numbers:
                nodes.append(state)
                numbers[state] = len(nodes)
            fields.append(f"{label}:{numbers.get(state, 0)}")
        yield "_".join(fields) + "\n"


def is_text_graph(lines: Iterable[tuple[int, str]]) -> bool:
    """Lines like `cat:12` alone are words with counts, unless they chain from each line to another."""
    first = [line.strip() for _, line in islice(lines, LINES_TO_RECOGNISE)]
    if not first or not NODE.match(first[0]):
        return False
    if sum(bool(NODE.fullmatch(line)) for line in first) < max(1, len(first) / 2):
        return re.match(f"{EDGE}_{EDGE}", first[0]) is not None
    if any(re.search(r":\d+_|\|", line) for line in first) or len(first) == 1:
        return True
    targets = [line.rpartition(":")[2] for line in first]
    chained = targets[:-1] == [str(number) for number in range(2, len(first) + 1)]
    return chained and (len(first) < 4 or targets[-1] != str(len(first) + 1))


class TextGraph:
    """A checked graph. It knows how many `words` and `letters` it stands for before any is spelled out."""

    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self._lines = [0]
        self._final = [True]  # Node 0 is where a word ends and nothing follows.
        self._edges: list[list[Edge]] = [[]]
        for number, line in lines:
            self._add(number, line.strip())
        self.words, self.letters = self._measure()

    def _add(self, number: int, line: str) -> None:
        if not NODE.fullmatch(line):
            raise PuzzleError("file", Say.graph_not_a_node(line=number))
        edges = (field.split(":") for field in line.split("_") if field != END_MARK)
        self._lines.append(number)
        self._final.append(line.startswith(END_MARK))
        self._edges.append([(label.rstrip(END_MARK), int(target)) for label, target in edges])
        for field in line.split("_"):
            if f"{END_MARK}:" in field and not field.endswith(":0"):
                raise PuzzleError("file", Say.graph_bad_label(line=number))

    def _children_first(self) -> Iterator[int]:
        done, is_open = {0}, set[int]()
        stack = list(range(len(self._edges) - 1, 0, -1))
        while stack:
            node = stack[-1]
            if node in done or node in is_open:
                if stack.pop() not in done:
                    is_open.remove(node)
                    done.add(node)
                    yield node
                continue
            is_open.add(node)
            for _, target in self._edges[node]:
                self._require_onward(node, target, is_open)
                stack.append(target)

    def _require_onward(self, node: int, target: int, is_open: set[int]) -> None:
        line, last = self._lines[node], len(self._edges) - 1
        if target > last:
            raise PuzzleError("file", Say.graph_lacks_node(line=line, node=target, last=last))
        if target in is_open:
            raise PuzzleError("file", Say.graph_has_cycle(line=line, node=target))

    def _measure(self) -> tuple[int, int]:
        words, letters, longest = [1] * len(self._edges), [0] * len(self._edges), [0] * len(self._edges)
        for node in list(self._children_first()):
            words[node] = self._final[node]
            for label, target in self._edges[node]:
                length, inside = len(label) - label.count(END_MARK), label.count(END_MARK)
                words[node] += words[target] + inside
                letters[node] += letters[target] + length * (words[target] + inside)
                longest[node] = max(longest[node], length + longest[target])
            if longest[node] > MAX_WORD_LENGTH:
                raise PuzzleError("file", Say.graph_words_too_long(most=MAX_WORD_LENGTH))
        return words[1], letters[1]

    def __iter__(self) -> Iterator[str]:
        stack = [("", 1)]
        while stack:
            word, node = stack.pop()
            if self._final[node] and word:
                yield word
            for label, target in self._edges[node]:
                onward = word
                if END_MARK in label:
                    *stops, label = label.split(END_MARK)
                    for stop in stops:
                        yield (onward := onward + stop)
                if target:
                    stack.append((onward + label, target))
                else:
                    yield onward + label
