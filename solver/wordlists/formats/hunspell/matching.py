"""Which of a flag's rules fit a word. One flag may have thousands, so they are not tried one by one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.wordlists.formats.hunspell.affixes import ANY_LETTER, Flags, Rule, Test
from solver.wordlists.options import MAX_WORDS

MAX_STEPS = 2 * MAX_WORDS


class Budget:
    """Rules can take any amount of work and make no word, so the work has a limit as the words do."""

    def __init__(self) -> None:
        self._steps = 0

    def renew(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise PuzzleError("file", Say.too_many_steps(most=MAX_STEPS))


@dataclass(frozen=True, slots=True)
class Affix:
    """Rules that fit a word and differ only in what they add."""

    flag: str
    crosses: bool
    cut: int  # How many letters they strip.
    flags: Flags
    adds: tuple[str, ...]


@dataclass(slots=True)
class _Node:
    """What is known of the rules once some letters have been read."""

    fitting: list[Rule]
    undecided: list[tuple[Rule, list[Test]]]
    children: dict[str, "_Node"]
    affixes: list[Affix] | None = None


class Matcher:
    """Reads a word inwards from one end, down a tree that grows as new endings are met."""

    def __init__(self, rules: Sequence[Rule], budget: Budget, *, at_end: bool, full_strip: bool) -> None:
        self._budget, self._step = budget, -1 if at_end else 1
        tested = [(rule, _tests(rule, self._step, full_strip)) for rule in rules]
        self._root = _node([], tested, 0)
        self.reach = max(len(tests) for _rule, tests in tested)  # No letter further in is ever read.
        self.gives = frozenset[str]().union(*{rule.flags for rule in rules})

    def fitting(self, word: str) -> list[Affix]:
        node = self._root
        for depth, letter in enumerate(word[:: self._step]):
            if not node.undecided:
                break
            node = node.children.get(letter) or self._grow(node, letter, depth)
        if node.affixes is None:
            node.affixes = _merged(node.fitting)
        return node.affixes

    def _grow(self, node: _Node, letter: str, depth: int) -> _Node:
        self._budget.spend(len(node.fitting) + len(node.undecided))
        passing = [each for each in node.undecided if (letter in each[1][depth][0]) == each[1][depth][1]]
        child = node.children[letter] = _node(node.fitting, passing, depth + 1)
        return child


def _node(fitting: list[Rule], passing: list[tuple[Rule, list[Test]]], depth: int) -> _Node:
    decided = [rule for rule, tests in passing if len(tests) == depth]
    return _Node(fitting + decided, [each for each in passing if len(each[1]) > depth], {})


def _tests(rule: Rule, step: int, full_strip: bool) -> list[Test]:
    """A test for each place from the word's end inwards, which covers both the condition and the strip."""
    tests = list(rule.condition[::step])
    shortest = len(rule.strip) if full_strip else len(rule.strip) + 1
    tests += [ANY_LETTER] * (shortest - len(tests))
    for place, letter in enumerate(rule.strip[::step]):
        letters, wanted = tests[place]
        tests[place] = (letter if (letter in letters) == wanted else "", True)
    return tests


def _merged(rules: list[Rule]) -> list[Affix]:
    adds = defaultdict(list)
    for rule in rules:
        adds[rule.flag, rule.crosses, len(rule.strip), rule.flags].append(rule.add)
    return [Affix(*alike, tuple(dict.fromkeys(each))) for alike, each in adds.items()]
