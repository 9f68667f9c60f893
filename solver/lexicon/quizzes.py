"""A quiz's questions. Each shows some letters, and asks for their anagrams or for their hooks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from random import Random

from solver.lexicon.cards import Card, Mark, alphagram
from solver.lexicon.glossary import Flag
from solver.lexicon.wordbook import Wordbook

# No set of hooks is written so, since it has N twice.
NO_HOOKS = "none"


@dataclass(frozen=True)
class Question:
    letters: str
    asked: list[str]
    spare: list[str]  # Words that are not asked for and cost nothing, such as those that may offend.
    given: list[str] = field(default_factory=list)
    closed: bool = False  # It takes no more answers.

    @property
    def found(self) -> list[str]:
        return [word for word in self.given if word in self.asked]

    @property
    def missed(self) -> list[str]:
        return [word for word in self.asked if word not in self.given]

    @property
    def phonies(self) -> list[str]:
        return [word for word in self.given if word not in self.asked + self.spare]

    @property
    def right(self) -> bool:
        return self.closed and not self.missed and not self.phonies


@dataclass(frozen=True)
class Pool:
    """The words that a quiz draws on."""

    words: Sequence[str]
    book: Wordbook  # The words that count for the player.
    whole: Wordbook  # With those that their game has refused.
    common: bool = False  # Whether only common words are asked for.

    def fit_to_ask(self, words: Sequence[str]) -> list[str]:
        book = self.book
        known = book.flagged(words, Flag.COMMON) if self.common else book.lexicon.indexes(words) >= 0
        return list(compress(words, known & ~book.flagged(words, Flag.OFFENSIVE | Flag.DOUBTFUL)))

    def question(self, letters: str, answers: Sequence[str]) -> Question:
        asked = self.fit_to_ask(answers)
        return Question(letters, asked, [word for word in answers if word not in asked])


def anagram_questions(pool: Pool, most: int, luck: Random) -> list[Question]:
    drawn = _drawn(map(alphagram, pool.fit_to_ask(pool.words)), most, luck)
    cards = [Card.of(letters, [pool.whole]) for letters in drawn]
    return [pool.question(card.letters, card.asked + card.spare) for card in cards]


def hook_questions(pool: Pool, most: int, luck: Random) -> list[Question]:
    lexicon = pool.whole.lexicon
    letters = lexicon.alphabet.letters
    return [
        pool.question(word, [each for each in _hooked(word, letters, letters) if each in lexicon])
        for word in _drawn(pool.fit_to_ask(pool.words), most, luck)
    ]


def _drawn(choices: Iterable[str], most: int, luck: Random) -> list[str]:
    distinct = sorted(set(choices))
    return luck.sample(distinct, min(most, len(distinct)))


def _hooked(word: str, front: str, back: str) -> list[str]:
    return list(dict.fromkeys([*(letter + word for letter in front), *(word + letter for letter in back)]))


def give_anagrams(
    questions: Sequence[Question], words: Iterable[str]
) -> tuple[list[Question], list[tuple[str, Mark]]]:
    """The questions after these words, and each word's mark. A wrong one costs nothing but time."""
    by_letters = {alphagram(question.letters): question for question in questions}
    marks = []
    for word in words:
        question = by_letters.get(alphagram(word))
        mark = _mark(question, word) if question else Mark.MISTYPED
        marks.append((word, mark))
        if question and mark is Mark.FOUND:
            after = replace(question, given=[*question.given, word], closed=question.missed == [word])
            by_letters[alphagram(word)] = after
    return list(by_letters.values()), marks


def _mark(question: Question, word: str) -> Mark:
    if word in question.asked:
        return Mark.REPEAT if word in question.given else Mark.FOUND
    return Mark.SPARE if word in question.spare else Mark.PHONY


def give_hooks(question: Question, book: Wordbook, front: str, back: str) -> Question:
    """The first answer stands. A side with no hooks is left empty, or given as “none” or a dash."""
    if question.closed:
        return question
    given = _hooked(question.letters, _read_hooks(front, "front", book), _read_hooks(back, "back", book))
    return replace(question, given=given, closed=True)


def _read_hooks(text: str, side: str, book: Wordbook) -> str:
    return "" if book.pick_word(text) in ("", NO_HOOKS) else book.read_letters(text, side)


def hooks_among(words: Sequence[str], word: str) -> tuple[list[str], list[str]]:
    """The letters that make these words when put before the word, and when put after it."""
    return [each[0] for each in words if each[1:] == word], [each[-1] for each in words if each[:-1] == word]
