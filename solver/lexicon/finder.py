"""The word finder's questions: which words fit, a word's hooks and anagrams, and whether a play stands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import overload

import numpy as np

from solver.errors import PuzzleError, require_range
from solver.lexicon.alphabet import BLANK, MAX_LETTERS, Alphabet
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.facts import Facts
from solver.lexicon.glossary import SENSE_BREAK, Entry, Flag
from solver.lexicon.language import Language
from solver.lexicon.patterns import Letters, Pattern, match_words
from solver.lexicon.probability import MOST_BLANKS, Ways, bag_of, likeliest_first, require_blanks
from solver.lexicon.wordbook import SEPARATORS, Wordbook
from solver.messages.lexicon import Say

SORTS = ("alphabetical", "length", "score", "frequency", "probability")
MOST_JUDGED = 50
LAST_RANK = 100_000_000  # More than any dictionary holds.
# Other ways to write an unknown letter. A phone turns three stops into one character.
UNKNOWNS = str.maketrans({".": BLANK, "_": BLANK, "…": BLANK * 3})
# Crossword solvers write dashes, and a phone joins two into a long one. In brackets, a dash makes a range.
DASHES = {"-": BLANK, "‐": BLANK, "‑": BLANK, "–": BLANK, "−": BLANK, "—": BLANK * 2}
BRACKETS_OR_CHARACTER = re.compile(r"\[[^\]]*\]|.")


@dataclass(frozen=True)
class Query:
    """A word must meet every part that is given."""

    pattern: str = ""
    anagram: str = ""  # Letters to use, all of them. `?` is a blank.
    rack: str = ""  # Letters to draw on. Those that the pattern writes out need no tile.
    include: str = ""
    exclude: str = ""
    min_length: int | None = None
    max_length: int | None = None
    common: bool = False
    sort: str = "alphabetical"  # The others put the greatest first.
    blanks: int = MOST_BLANKS  # How many a draw may use, in the order of probability.
    from_rank: int | None = None  # Places in that order, from 1. Both are included.
    to_rank: int | None = None


@dataclass(frozen=True)
class Match:
    word: str
    score: int | None  # The tiles' face value, with nothing for a blank; None if the language has no tiles.
    common: bool
    zipf: float
    offensive: bool = False
    doubtful: bool = False
    rank: int = 0  # Its place in the whole search, whatever range was asked for.
    ways: Ways | None = None  # Only in the order of probability.


@dataclass(frozen=True, eq=False)
class Matches(Sequence[Match]):
    """There may be millions, so a word is spelled out only when it is asked for."""

    _wordbook: Wordbook
    _indexes: np.ndarray
    _scores: np.ndarray
    first_rank: int = 1
    blanks: int | None = None  # How many a draw may use, if the order is that of probability.

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, at: int) -> Match: ...
    @overload
    def __getitem__(self, at: slice) -> list[Match]: ...
    def __getitem__(self, at: int | slice) -> Match | list[Match]:
        if not isinstance(at, slice):
            place = range(len(self))[at]
            return self[place : place + 1][0]
        wordbook, indexes = self._wordbook, self._indexes[at]
        words = wordbook.lexicon.words_at(indexes)
        ranks = range(self.first_rank, self.first_rank + len(self))[at]
        columns = (self._scores[at], wordbook.glossary.flags[indexes], wordbook.glossary.zipf[indexes])
        return [
            Match(
                word,
                score if wordbook.language.tiles else None,
                common=bool(flags & Flag.COMMON),
                zipf=round(zipf, 2),
                offensive=bool(flags & Flag.OFFENSIVE),
                doubtful=bool(flags & Flag.DOUBTFUL),
                rank=rank,
                ways=ways,
            )
            for word, rank, ways, score, flags, zipf in zip(
                words, ranks, self._ways(words), *(c.tolist() for c in columns), strict=True
            )
        ]

    def _ways(self, words: list[str]) -> Sequence[Ways | None]:
        if self.blanks is None:
            return [None] * len(words)
        return bag_of(self._wordbook).ways(words, self.blanks)

    def first(self, count: int) -> "Matches":
        return replace(self, _indexes=self._indexes[:count], _scores=self._scores[:count])

    def up_to_rank(self, rank: int) -> "Matches":
        return self.first(max(rank - self.first_rank + 1, 0))

    def words(self) -> list[str]:
        return self._wordbook.lexicon.words_at(self._indexes)


def find_words(wordbook: Wordbook, query: Query) -> Matches:
    if query.sort not in SORTS:
        raise PuzzleError("sort", Say.unknown_sort(choices=SORTS))
    require_blanks(query.blanks)
    first, last = _ranks(query)
    indexes, lengths, scores = _match(wordbook, query)
    order = np.arange(len(indexes))
    if query.common:
        order = order[wordbook.glossary.having(Flag.COMMON)[indexes]]
    order = order[_order(wordbook, query, indexes[order], lengths[order], scores[order])]
    order = order[first - 1 : last]
    blanks = query.blanks if query.sort == "probability" else None
    return Matches(wordbook, indexes[order], scores[order], first, blanks)


def _order(
    wordbook: Wordbook, query: Query, indexes: np.ndarray, lengths: np.ndarray, scores: np.ndarray
) -> np.ndarray:
    """For words that come in alphabetical order."""
    match query.sort:
        case "length":
            return _greatest_first(lengths)
        case "score":
            return _greatest_first(scores)
        case "frequency":
            return _greatest_first((wordbook.glossary.zipf[indexes] * 100).round())
        case "probability":
            return likeliest_first(wordbook, indexes, query.blanks)
    return np.arange(len(indexes))


def _greatest_first(keys: np.ndarray) -> np.ndarray:
    return np.argsort(-keys.astype(np.int16), kind="stable")


def _ranks(query: Query) -> tuple[int, int]:
    first = 1 if query.from_rank is None else query.from_rank
    last = LAST_RANK if query.to_rank is None else query.to_rank
    require_range("from_rank", Say.first_rank_range, first, 1, LAST_RANK)
    require_range("to_rank", Say.last_rank_range, last, first, LAST_RANK)
    return first, last


def _match(wordbook: Wordbook, query: Query) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    alphabet = wordbook.lexicon.alphabet
    pattern = Pattern.parse(_read_pattern(wordbook, query.pattern) or "*", alphabet)
    anagram, rack = (
        _read(wordbook, getattr(query, field), field, blanks=True) for field in ("anagram", "rack")
    )
    include, exclude = (_read(wordbook, getattr(query, field), field) for field in ("include", "exclude"))
    if anagram and rack:
        raise PuzzleError("rack", Say.anagram_and_rack())
    shortest, longest = _lengths(query)
    if anagram:
        shortest = max(shortest, len(anagram))
    if not all(letter in alphabet for letter in include):
        longest = 0
    # However the pattern lines up, a word holds its written letters, so they can simply join the rack.
    tiles = anagram or (rack and rack + pattern.fixed)
    held = _counts(tiles, alphabet) if tiles else np.full(MAX_LETTERS, MAX_WORD_LENGTH)
    held[_counts(exclude, alphabet) > 0] = -1
    letters = Letters(held, tiles.count(BLANK), _counts(include, alphabet))
    scoring = _scoring(wordbook.language, alphabet.letters)
    return match_words(wordbook.lexicon.cells, pattern.places, letters, scoring, shortest, longest)


def _fold(wordbook: Wordbook, text: str) -> str:
    return SEPARATORS.sub("", wordbook.language.fold(text))


def _read_pattern(wordbook: Wordbook, text: str) -> str:
    pattern = _fold(wordbook, text).translate(UNKNOWNS)
    return BRACKETS_OR_CHARACTER.sub(lambda part: DASHES.get(part[0], part[0]), pattern)


def _read(wordbook: Wordbook, text: str, field: str, *, blanks: bool = False) -> str:
    """A letter that the dictionary never uses is no mistake: it is just in no word."""
    letters = _fold(wordbook, text).translate(UNKNOWNS if blanks else {})
    wordbook.read_letters("".join(c for c in letters if not c.isalpha()), field, blanks=blanks)
    if len(letters) > MAX_WORD_LENGTH:
        raise PuzzleError(field, Say.too_many_typed(most=MAX_WORD_LENGTH))
    return letters


def _lengths(query: Query) -> tuple[int, int]:
    shortest = 1 if query.min_length is None else query.min_length
    longest = MAX_WORD_LENGTH if query.max_length is None else query.max_length
    require_range("min_length", Say.least_length_range, shortest, 1, MAX_WORD_LENGTH)
    require_range("max_length", Say.greatest_length_range, longest, shortest, MAX_WORD_LENGTH)
    return shortest, longest


def _counts(letters: str, alphabet: Alphabet) -> np.ndarray:
    return np.bincount(np.frombuffer(alphabet.encode(letters), np.uint8), minlength=MAX_LETTERS)[:MAX_LETTERS]


@cache
def _scoring(language: Language, letters: str) -> np.ndarray:
    """As `match_words` takes it."""
    starts = language.tiling.starts
    scoring = np.zeros((len(starts), MAX_LETTERS, 2), np.int64)
    for (row, start), (code, letter) in product(enumerate(starts), enumerate(letters)):
        gain = _points(language, start + letter) - _points(language, start)
        scoring[row, code] = gain, starts.index(language.tiling.start_after(start, letter))
    return scoring


def _points(language: Language, letters: str) -> int:
    return sum(language.tiles[tile][1] for tile in language.tiling.split(letters) if tile in language.tiles)


@dataclass(frozen=True)
class WordFacts:
    word: str
    valid: bool
    definitions: list[str]
    base: str  # The word that this one is a form of, whose definitions it shares if it has none.
    common: bool
    doubtful: bool
    score: int | None
    front_hooks: list[str]  # Letters that make a word when put before it.
    back_hooks: list[str]
    anagrams: list[str]  # Other than itself.
    ways: Ways | None = None  # To draw it, with up to two blanks; None if the language has no tiles.


def describe_word(wordbook: Wordbook, text: str) -> WordFacts:
    """Any text has an answer, and letters that are no word can still have hooks and anagrams."""
    lexicon, word = wordbook.lexicon, wordbook.pick_word(text)
    entry = wordbook.entry(word)
    spellable = 0 < len(word) <= MAX_WORD_LENGTH and all(letter in lexicon.alphabet for letter in word)
    letters = lexicon.alphabet.letters if spellable else ""
    anagrams = find_words(wordbook, Query(anagram=word)).words() if spellable else []
    return WordFacts(
        word,
        valid=entry is not None,
        definitions=list(filter(None, wordbook.meaning(entry).split(SENSE_BREAK))) if entry else [],
        base=entry.base if entry else "",
        common=entry is not None and entry.common,
        doubtful=entry is not None and entry.doubtful,
        score=_points(wordbook.language, word) if entry and wordbook.language.tiles else None,
        front_hooks=[letter for letter in letters if letter + word in lexicon],
        back_hooks=[letter for letter in letters if word + letter in lexicon],
        anagrams=[other for other in anagrams if other != word],
        ways=_ways_to_draw(wordbook, word) if spellable else None,
    )


def _ways_to_draw(wordbook: Wordbook, word: str) -> Ways | None:
    return bag_of(wordbook).ways([word], MOST_BLANKS)[0] if wordbook.language.tiles else None


def judge_words(wordbook: Wordbook, text: str) -> dict[str, bool]:
    """Whether each of a play's words is valid."""
    words = wordbook.pick_words(text)
    if not 1 <= len(words) <= MOST_JUDGED:
        raise PuzzleError("words", Say.words_to_judge(most=MOST_JUDGED))
    return {word: word in wordbook.lexicon for word in words}


def warm_up() -> None:
    """Compile the kernels of the finder and of imports."""
    wordbook = Wordbook.build([Entry("at", definition="near")])
    find_words(wordbook, Query(sort="probability"))
    facts = Facts(wordbook.lexicon)
    facts.inherit(wordbook)
    facts.glossary()
