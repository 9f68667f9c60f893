"""Patterns such as `c?t*` and `[^aeiou]y`, matched against a whole lexicon in one walk.

A pattern runs as a set of places, a bit each, that moves with every letter. Nothing is ever retried, so the
walk takes at most one step for each letter of the lexicon, whatever the pattern.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.errors import PuzzleError
from solver.kernel import kernel, lowest_bit
from solver.lexicon.alphabet import BLANK, MAX_LETTERS, Alphabet
from solver.lexicon.cells import MAX_WORD_LENGTH, ends_word, letters_from, nth_child, root, words_from
from solver.messages.lexicon import Say

MOST_PLACES = 62
PART = re.compile(r"\*+|\[(\^?)([^\[\]]*)\]|.", re.DOTALL)


class Places(NamedTuple):
    """Place n is reached when n letters of the pattern, stars aside, have matched."""

    accepts: np.ndarray  # For each letter, the places that it can leave.
    stars: int  # The places that can wait out any letter.
    last: int


class Letters(NamedTuple):
    """A word uses no more of a letter than is `held`, but for `blanks`, and no fewer than are `needed`."""

    held: np.ndarray  # Negative for a letter that is barred.
    blanks: int
    needed: np.ndarray


@dataclass(frozen=True)
class Pattern:
    places: Places
    fixed: str  # The letters that are written out.

    @classmethod
    def parse(cls, text: str, alphabet: Alphabet) -> "Pattern":
        """From folded text. A letter that the alphabet lacks matches nothing."""
        accepts, stars, places, fixed = np.zeros(MAX_LETTERS, np.int64), 0, 0, ""
        for part in PART.finditer(text):
            if part[0].startswith("*"):
                stars |= 1 << places
                continue
            if places == MOST_PLACES:
                raise PuzzleError("pattern", Say.pattern_too_long(most=MOST_PLACES))
            accepts[list(alphabet.encode(_letters(part, alphabet)))] |= 1 << places
            fixed += part[0] if part[0] in alphabet else ""
            places += 1
        return cls(Places(accepts, stars, places), fixed)


def _letters(part: re.Match[str], alphabet: Alphabet) -> str:
    if part[0] == BLANK:
        return alphabet.letters
    if part[0] in ("[", "]"):
        raise PuzzleError("pattern", Say.unpaired_brackets())
    if part[2] == "":
        raise PuzzleError("pattern", Say.empty_brackets())
    listed = re.sub("(.)-(.)", lambda ends: _span(ends[1], ends[2], alphabet), part[2] or part[0])
    for letter in listed:
        if letter not in alphabet and not letter.isalpha():
            shown = f"“{letter}”" if letter.isprintable() else ascii(letter)
            raise PuzzleError("pattern", Say.not_in_pattern(character=shown))
    return "".join(letter for letter in alphabet.letters if (letter in listed) != bool(part[1]))


def _span(first: str, last: str, alphabet: Alphabet) -> str:
    start, end = alphabet.letters.find(first), alphabet.letters.find(last)
    if not 0 <= start <= end:
        raise PuzzleError("pattern", Say.not_a_range(first=first, last=last))
    return alphabet.letters[start : end + 1]


@kernel
def match_words(
    cells: np.ndarray, pattern: Places, letters: Letters, scoring: np.ndarray, shortest: int, longest: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The index, length and score of each word that fits the pattern, in the graph's order.

    `scoring` has a row for each of a `Tiling`'s starts, and a column for each letter. It gives what the
    letter adds to the score, and the row that follows. A blank scores nothing.
    """
    accepts, stars, last_place = pattern
    held, blanks, needed = letters
    words = words_from(cells, root(cells))
    indexes, lengths, scores = np.empty(words, np.int32), np.empty(words, np.uint8), np.empty(words, np.int16)
    path = np.zeros((MAX_WORD_LENGTH + 1, 7), np.int64)
    used = np.zeros(MAX_LETTERS, np.int64)
    lacking = 0
    for count in needed:
        lacking += count
    found, index, depth = 0, 0, 0
    state, arc, places, score, last, start = root(cells), 0, 1, 0, MAX_LETTERS, 0
    untried = letters_from(cells, state)
    while untried or depth:
        if not untried:
            used[last] -= 1
            blanks += used[last] >= held[last]
            lacking += used[last] < needed[last]
            depth -= 1
            state, untried, arc = path[depth, 0], path[depth, 1], path[depth, 2]
            places, score, last, start = path[depth, 3], path[depth, 4], path[depth, 5], path[depth, 6]
            continue
        letter, child = lowest_bit(untried), nth_child(cells, state, arc)
        untried &= untried - 1
        arc += 1
        onward = (places & accepts[letter]) << 1 | places & stars
        if (
            not onward
            or depth == longest
            or held[letter] < 0
            or (used[letter] >= held[letter] and not blanks)
        ):
            index += words_from(cells, child)
            continue
        path[depth, 0], path[depth, 1], path[depth, 2] = state, untried, arc
        path[depth, 3], path[depth, 4], path[depth, 5], path[depth, 6] = places, score, last, start
        if used[letter] >= held[letter]:
            blanks -= 1
            start = 0  # A blank is no half of a tile like CH.
        else:
            score += scoring[start, letter, 0]
            start = scoring[start, letter, 1]
        lacking -= used[letter] < needed[letter]
        used[letter] += 1
        depth += 1
        state, untried, arc, places, last = child, letters_from(cells, child), 0, onward, letter
        if ends_word(cells, state):
            if places >> last_place & 1 and depth >= shortest and not lacking:
                indexes[found], lengths[found], scores[found] = index, depth, score
                found += 1
            index += 1
    return indexes[:found], lengths[:found], scores[:found]
