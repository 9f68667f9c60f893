"""The answer list and guess list that a request means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from solver.lexicon.language import capital
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.lists import WordLists
from solver.search import Json

OWN_WORDS = ("refused", "accepted")
# What the solver works out for a pair of lists lasts as long as the pair does.
_pair = lru_cache(maxsize=16)(WordLists)


@dataclass(frozen=True)
class Lists:
    answers: Version
    guesses: Version
    refused: tuple[str, ...] = ()  # What one player has left out of both.
    accepted: tuple[str, ...] = ()  # What they have added to the guesses.

    @classmethod
    def choose(cls, user: Visitor, answer_list: str = "", guess_list: str = "") -> "Lists":
        answers = lookup.choose(user, Role.ANSWERS, answer_list, "answer_list")
        guesses = lookup.choose(user, Role.GUESSES, guess_list, "guess_list")
        own_answers, own_guesses = Vocabulary.of_each(user, [answers, guesses])
        refused = {*own_answers.refused, *own_guesses.refused}
        return cls(answers, guesses, _guessable(refused), _guessable(own_guesses.accepted))

    @classmethod
    def named_in(cls, params: Json) -> "Lists":
        answers, guesses = (lookup.version_by_id(params[role]) for role in ("answers", "guesses"))
        return cls(answers, guesses, *(tuple(params.get(name, ())) for name in OWN_WORDS))

    @property
    def slugs(self) -> dict[str, str]:
        """For a request or a link."""
        return {"answer_list": self.answers.dictionary.slug, "guess_list": self.guesses.dictionary.slug}

    @property
    def params(self) -> dict[str, Json]:
        """For a job: the versions' ids, the slugs that its links need, and any own words."""
        return {"answers": self.answers.pk, "guesses": self.guesses.pk, **self.slugs, **self.own_words}

    @property
    def own_words(self) -> dict[str, list[str]]:
        return {name: list(words) for name in OWN_WORDS if (words := getattr(self, name))}

    @property
    def words(self) -> WordLists:
        guesses = Vocabulary(self.guesses, self.refused, self.accepted)
        return _pair(Vocabulary(self.answers, self.refused).book, guesses.book)


def capitals_in(params: Json, words: Sequence[str]) -> str:
    """For the title of a job, which may outlive its lists. Only an i has more than one capital."""
    text = " ".join(words)
    answers = Version.objects.filter(pk=params["answers"]).only("language").first() if "i" in text else None
    return answers.capital(text) if answers else capital(text)


def _guessable(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(word for word in words if len(word) == WORD_LENGTH))


@dataclass(frozen=True)
class OnLists:
    lists: Lists

    @property
    def version(self) -> Version:
        return self.lists.answers
