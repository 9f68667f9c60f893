"""The answer list and guess list that a request means."""

from dataclasses import dataclass
from functools import lru_cache

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.lists import WordLists
from solver.search import Json

# What the solver works out for a pair of lists lasts as long as the pair does.
_pair = lru_cache(maxsize=16)(WordLists)


@dataclass(frozen=True)
class Lists:
    answers: Version
    guesses: Version
    refused: tuple[str, ...] = ()  # What one player has left out of both.

    @classmethod
    def choose(cls, user: Visitor, answer_list: str = "", guess_list: str = "") -> "Lists":
        answers = lookup.choose(user, Role.ANSWERS, answer_list, "answer_list")
        guesses = lookup.choose(user, Role.GUESSES, guess_list, "guess_list")
        refused = {word for each in Vocabulary.of_each(user, [answers, guesses]) for word in each.refused}
        return cls(answers, guesses, tuple(sorted(word for word in refused if len(word) == WORD_LENGTH)))

    @classmethod
    def named_in(cls, params: Json) -> "Lists":
        answers, guesses = (lookup.version_by_id(params[role]) for role in ("answers", "guesses"))
        return cls(answers, guesses, tuple(params.get("refused", ())))

    @property
    def slugs(self) -> dict[str, str]:
        """For a request or a link."""
        return {"answer_list": self.answers.dictionary.slug, "guess_list": self.guesses.dictionary.slug}

    @property
    def params(self) -> dict[str, Json]:
        """For a job: the versions' ids, the slugs that its links need, and any refused words."""
        refused = {"refused": list(self.refused)} if self.refused else {}
        return {"answers": self.answers.pk, "guesses": self.guesses.pk, **self.slugs, **refused}

    @property
    def words(self) -> WordLists:
        return _pair(*(Vocabulary(version, self.refused).book for version in (self.answers, self.guesses)))


@dataclass(frozen=True)
class OnLists:
    lists: Lists

    @property
    def version(self) -> Version:
        return self.lists.answers
