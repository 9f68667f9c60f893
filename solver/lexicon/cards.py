"""A card to study: some letters, done when every word that uses them all has been given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress

from solver.lexicon.glossary import Flag
from solver.lexicon.wordbook import Wordbook

# One is enough to lose a card, and a long word has millions.
MOST_PHONIES_KEPT = 10


class Mark(StrEnum):
    FOUND = "found"
    REPEAT = "repeat"
    SPARE = "spare"  # A word that the card does not ask for, such as one that may offend.
    PHONY = "phony"  # The right letters, but no word. Only this loses the card.
    MISTYPED = "mistyped"  # Other letters.


@dataclass(frozen=True)
class Anagram:
    word: str
    meaning: str
    front_hooks: list[str]
    back_hooks: list[str]


def alphagram(word: str) -> str:
    """By code point, so that it is the same in every dictionary."""
    return "".join(sorted(word))


def anagrams_in(book: Wordbook, letters: str) -> list[str]:
    return [word for word in book.lexicon.subanagrams(letters) if len(word) == len(letters)]


@dataclass(frozen=True)
class Card:
    alphagram: str
    books: Sequence[Wordbook]  # A word of any of them is an answer. The first reads what is typed.
    asked: list[str]
    spare: list[str]

    @classmethod
    def of(cls, letters: str, books: Sequence[Wordbook]) -> "Card":
        offends: dict[str, bool] = {}
        for book in books:
            words = anagrams_in(book, letters)
            for word, flagged in zip(words, book.flagged(words, Flag.OFFENSIVE).tolist(), strict=True):
                offends[word] = offends.get(word, False) or flagged
        decent = [word for word in offends if not offends[word]]
        # Nobody need learn a doubtful word, unless the card is there for its sake.
        asked = [word for word in decent if any(book.is_sure(word) for book in books)] or decent
        return cls(alphagram(letters), books, asked, [word for word in offends if word not in asked])

    @property
    def letters(self) -> str:
        """In the alphabet's order, turned on if that would spell an answer."""
        ordered = "".join(self.books[0].lexicon.alphabet.sorted(self.alphagram))
        turns = (ordered[turn:] + ordered[:turn] for turn in range(len(ordered)))
        return next((turn for turn in turns if turn not in self.asked + self.spare), ordered)

    def read(self, answers: Iterable[str]) -> list[str]:
        """The words in what was typed. Each answer may hold several."""
        return [word for answer in answers for word in self.books[0].pick_words(answer)]

    def explained(self) -> list[Anagram]:
        return [_explain(next(b for b in self.books if word in b.lexicon), word) for word in self.asked]


@dataclass(frozen=True)
class Attempt:
    card: Card
    given: tuple[str, ...] = ()  # Those of the words so far that were found or were phonies.

    @property
    def found(self) -> list[str]:
        return [word for word in self.given if word in self.card.asked]

    @property
    def phonies(self) -> list[str]:
        return [word for word in self.given if word not in self.card.asked + self.card.spare]

    @property
    def complete(self) -> bool:
        return len(self.found) == len(self.card.asked)

    @property
    def right(self) -> bool:
        return self.complete and not self.phonies

    def mark(self, word: str) -> Mark:
        if alphagram(word) != self.card.alphagram:
            return Mark.MISTYPED
        if word in self.card.spare:
            return Mark.SPARE
        if word not in self.card.asked:
            return Mark.PHONY
        return Mark.REPEAT if word in self.given else Mark.FOUND

    def give(self, words: Iterable[str]) -> tuple["Attempt", list[tuple[str, Mark]]]:
        """The attempt after these words, and each one's mark."""
        attempt, marks = self, []
        for word in words:
            marks.append((word, attempt.mark(word)))
            if attempt._keeps(word):
                attempt = Attempt(self.card, (*attempt.given, word))
        return attempt, marks

    def _keeps(self, word: str) -> bool:
        if self.mark(word) is Mark.PHONY:
            return word not in self.given and len(self.phonies) < MOST_PHONIES_KEPT
        return self.mark(word) is Mark.FOUND


def _explain(book: Wordbook, word: str) -> Anagram:
    letters = book.lexicon.alphabet.letters
    return Anagram(
        word,
        book.meaning(book.entries([word])[0]),
        front_hooks=list(compress(letters, _fit_to_show(book, [letter + word for letter in letters]))),
        back_hooks=list(compress(letters, _fit_to_show(book, [word + letter for letter in letters]))),
    )


def _fit_to_show(book: Wordbook, words: list[str]) -> list[bool]:
    return ((book.lexicon.indexes(words) >= 0) & ~book.flagged(words, Flag.OFFENSIVE)).tolist()
