"""What the daily Target and the daily Spelling Bee share. A move is a word that counted."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.attempts import Attempt
from puzzlesite.daily.shapes import SetPuzzle
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role
from puzzlesite.target.daily import wording
from solver.errors import PuzzleError
from solver.lexicon import Entry
from solver.search import Json
from solver.target import Grid, Refusal, Solution
from solver.target.bee import Rank
from solver.target.counts import Counts, opening_of

STARS, STARS_WHEN_DONE = 3, 2


@dataclass(frozen=True)
class MarkedWord:
    word: str
    reason: Refusal | None
    bonus: bool  # It counted, but is rare.
    is_full: bool  # It counted, and uses every letter.
    gain: int  # What it added to the score.
    found: list[str]

    @property
    def accepted(self) -> bool:
        return self.reason is None

    @property
    def reportable(self) -> bool:
        return self.reason == Refusal.NOT_A_WORD


@dataclass(frozen=True)
class Climb:
    """The way from the rank before to the one named."""

    name: str
    made: int
    needed: int

    @property
    def left(self) -> int:
        return self.needed - self.made


class SetGrid(SetPuzzle):
    letters = serializers.CharField(source="grid.letters")
    centre = serializers.CharField(source="grid.centre")


class MarkedWordSerializer(Shape):
    accepted = serializers.BooleanField()
    reason = serializers.ChoiceField([reason.value for reason in Refusal], allow_null=True)
    bonus = serializers.BooleanField(help_text="It is rare, so it does not count towards a target or a rank.")
    found = serializers.ListField(child=serializers.CharField())


def puzzle_data(solution: Solution, barred: Collection[str]) -> dict[str, Json]:
    rare = (e.word for e in solution.words if not (e.common or e.offensive or e.word in barred))
    return {
        "letters": solution.grid.letters,
        "centre": solution.grid.centre,
        "common": [entry.word for entry in solution.common],
        "rare": list(rare),
    }


class GridAttempt(Attempt):
    roles = (Role.TARGET,)
    full_word_emoji: ClassVar[str]

    @property
    @abstractmethod
    def grid(self) -> Grid: ...

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    @abstractmethod
    def ranks(self) -> list[Rank]:
        """Lowest first. The last takes every common word, and each of the three before it earns a star."""

    @property
    def answers(self) -> list[str]:
        return self.puzzle.data["common"]

    @property
    def found(self) -> list[str]:
        return [move["word"] for move in self.moves]

    @property
    def missed(self) -> list[str]:
        found = set(self.found)
        return [word for word in self.answers if word not in found]

    @property
    def has_full_word(self) -> bool:
        return any(map(self.grid.is_filled_by, self.found))

    def play(self, move: str) -> MarkedWord:
        self.require_open("word")
        word, before = self.book.pick_word(move), self.score
        reason = Refusal.ALREADY_FOUND if word in self.found else self._refusal(word)
        bonus = not reason and word not in self.answers
        if not reason:
            self.moves.append({"word": word, "bonus": bonus})
        is_full = not reason and self.grid.is_filled_by(word)
        return MarkedWord(word, reason, bonus, is_full, self.score - before, self.found)

    def insist(self, move: str) -> None:
        marked = self.play(move)
        if marked.reason not in (None, Refusal.ALREADY_FOUND):
            raise PuzzleError("move", f"{self.capital(marked.word)}: {marked.reason!s}.")

    def take_in(self, other: Attempt) -> None:
        """Words found are never at odds, so all are kept."""
        found = [*self.moves, *(move for move in other.moves if move["word"] not in self.found)]
        super().take_in(other)
        self.moves = found

    def _refusal(self, word: str) -> Refusal | None:
        """A word that the dictionary has gained since the puzzle was set counts too."""
        latest = lookup.wordbook(lookup.live_version(self.puzzle.version))
        return self.grid.refusal(self.book if word in self.book.lexicon else latest, word)

    @property
    def played_out(self) -> bool:
        return False  # There may always be another rare word.

    @property
    def _starred(self) -> list[Rank]:
        return self.ranks[-STARS - 1 : -1]

    @property
    def goal(self) -> Rank:
        """The rank at which the puzzle is done."""
        return self._starred[STARS_WHEN_DONE - 1]

    @property
    def done(self) -> bool:
        return self.score >= self.goal.points

    @property
    def stars(self) -> int:
        score = self.score
        return sum(score >= rank.points for rank in self._starred)

    @property
    def picture(self) -> str:
        stars = "⭐" * self.stars + "⬜" * (STARS - self.stars)
        return f"{stars} {self.full_word_emoji}" if self.has_full_word else stars

    @property
    def triumphs(self) -> int:
        """The second and third stars, and a word that uses every letter."""
        return max(self.stars - 1, 0) + self.has_full_word

    @property
    def climb(self) -> Climb | None:
        score, start = self.score, 0
        for rank in self.ranks:
            if rank.points > score:
                return Climb(rank.name, score - start, rank.points - start)
            start = rank.points
        return None

    @cached_property
    def missed_meanings(self) -> list[tuple[Entry, str]]:
        return [(entry, self.book.meaning(entry)) for entry in self.book.entries(self.missed)]

    @property
    def played(self) -> list[str]:
        return sorted(map(self.capital, self.found))

    @property
    def counts(self) -> Counts:
        return Counts.of(self.missed)

    def possible_hints(self) -> Iterator[tuple[str, Json]]:
        left = sorted(self.missed, key=len)
        if left:
            # These two store no figures, so that they count down as the player goes on.
            yield "counts", {"table": "counts"}
            yield "openings", {"table": "openings"}
        # A word that uses every letter is hinted at once the puzzle is done, or when nothing else is left.
        grid, done = self.grid, self.done
        for word in sorted(left, key=lambda word: grid.is_filled_by(word) != done):
            name, shape = (
                self.answers.index(word),
                {"opening": self.capital(opening_of(word)), "length": len(word)},
            )
            yield f"{name}a", shape
            yield f"{name}b", self.clue_to(word, [*self.answers, *self.puzzle.data["rare"]], **shape)

    def worded(self, facts: Json) -> str:
        return wording.hint(facts, self.counts, self.capital)
