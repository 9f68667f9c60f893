"""The daily Target. A move is a word that counted."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.attempts import Attempt, Drawn, Moves, worded_clue
from puzzlesite.daily.shapes import DailyWordQuery, SetPuzzle
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.history.kinds import Scores
from puzzlesite.target.api import TargetsSerializer
from solver.errors import PuzzleError
from solver.lexicon import Entry
from solver.search import Json
from solver.target import Grid, Refusal, Targets
from solver.target.daily import draw_targets
from solver.target.grid import SIZE

STARS = 3


@dataclass(frozen=True)
class MarkedWord:
    word: str
    reason: Refusal | None
    bonus: bool  # It counted, but is rare.
    found: list[str]

    @property
    def accepted(self) -> bool:
        return self.reason is None

    @property
    def reportable(self) -> bool:
        return self.reason == Refusal.NOT_A_WORD


@dataclass(frozen=True)
class Rank:
    """The way from the rank before to this one, in words."""

    name: str
    found: int
    needed: int

    @property
    def left(self) -> int:
        return self.needed - self.found


class DailyTargetSerializer(SetPuzzle):
    letters = serializers.CharField(source="grid.letters")
    centre = serializers.CharField(source="grid.centre")
    targets = TargetsSerializer()


class MarkedWordSerializer(Shape):
    accepted = serializers.BooleanField()
    reason = serializers.ChoiceField([reason.value for reason in Refusal], allow_null=True)
    bonus = serializers.BooleanField(help_text="It is rare, so the targets do not count it.")
    found = serializers.ListField(child=serializers.CharField())


class TargetAttempt(Attempt):
    game = "target"
    label = gettext_lazy("Target")
    scores = Scores(gettext_lazy("daily puzzles"), gettext_lazy("Words"), bucket=5)
    puzzle_shape = DailyTargetSerializer
    endpoint = Moves(
        "words",
        DailyWordQuery,
        MarkedWordSerializer,
        "Offer a word for the daily Target. A refused one is a 200 with its reason.",
    )
    roles = (Role.TARGET,)

    @classmethod
    def draws(cls, version: Version, random: Random, barred: Collection[str]) -> Iterator[Drawn]:
        for solution, full_word in draw_targets(lookup.wordbook(version), random, barred):
            rare = (e.word for e in solution.words if not (e.common or e.offensive or e.word in barred))
            data = {
                "letters": solution.grid.letters,
                "centre": solution.grid.centre,
                "full_word": full_word,
                "common": [entry.word for entry in solution.common],
                "rare": list(rare),
            }
            yield Drawn(data, sorted(full_word))

    @property
    def grid(self) -> Grid:
        return Grid(self.puzzle.data["letters"], self.puzzle.data["centre"])

    @property
    def answers(self) -> list[str]:
        return self.puzzle.data["common"]

    @property
    def targets(self) -> Targets:
        return Targets.of(len(self.answers))

    @property
    def found(self) -> list[str]:
        return [move["word"] for move in self.moves]

    @property
    def has_full_word(self) -> bool:
        return any(len(word) == SIZE for word in self.found)

    def play(self, move: str) -> MarkedWord:
        self.require_open("word")
        word = self.book.pick_word(move)
        reason = Refusal.ALREADY_FOUND if word in self.found else self._refusal(word)
        bonus = not reason and word not in self.answers
        if not reason:
            self.moves.append({"word": word, "bonus": bonus})
        return MarkedWord(word, reason, bonus, self.found)

    def insist(self, move: str) -> None:
        marked = self.play(move)
        if marked.reason not in (None, Refusal.ALREADY_FOUND):
            raise PuzzleError("move", f"{marked.word.upper()}: {marked.reason!s}.")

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
    def done(self) -> bool:
        return self.score >= self.targets.good

    @property
    def score(self) -> int:
        """A rare word that uses every letter stands in for the common one."""
        return len(self.answers) - len(self.missed)

    @property
    def missed(self) -> list[str]:
        found = set(self.found)
        if self.has_full_word:
            found.add(self.puzzle.data["full_word"])
        return [word for word in self.answers if word not in found]

    @cached_property
    def missed_meanings(self) -> list[tuple[Entry, str]]:
        return [(entry, self.book.meaning(entry)) for entry in self.book.entries(self.missed)]

    @property
    def stars(self) -> int:
        targets = self.targets
        return sum(self.score >= target for target in (targets.average, targets.good, targets.excellent))

    @property
    def pitch(self) -> str:
        return _("Words of four letters or more. Good is %d.") % self.targets.good

    @property
    def summary(self) -> str:
        words = _("%(found)d of %(all)d words") % {"found": self.score, "all": len(self.answers)}
        return words + ["", _(": Average"), _(": Good"), _(": Excellent")][self.stars]

    @property
    def picture(self) -> str:
        stars = "⭐" * self.stars + "⬜" * (STARS - self.stars)
        return f"{stars} 🎯" if self.has_full_word else stars

    @property
    def triumphs(self) -> int:
        """Good, Excellent, and the nine-letter word."""
        return max(self.stars - 1, 0) + self.has_full_word

    @property
    def next_rank(self) -> Rank | None:
        targets = self.targets
        names = _("Average"), _("Good"), _("Excellent"), _("every common word")
        ends = targets.average, targets.good, targets.excellent, len(self.answers)
        stretches = zip(names, (0, *ends), ends, strict=False)
        ranks = (Rank(name, self.score - start, end - start) for name, start, end in stretches)
        return next((rank for rank in ranks if rank.left > 0), None)

    @property
    def played(self) -> list[str]:
        return sorted(map(str.upper, self.found))

    def possible_hints(self) -> Iterator[tuple[str, Json]]:
        left = sorted(self.missed, key=len)
        if left:
            # A hint stays on the page as the player goes on, so it says when it was true.
            then = {"found": self.score, "all": len(self.answers)}
            yield "lengths", then | {"lengths": list(Counter(map(len, left)).items())}
            yield "firsts", then | {"firsts": sorted(Counter(word[0].upper() for word in left).items())}
        # The nine-letter word is hinted at once the puzzle is done, or when nothing else is left.
        for word in sorted(left, key=lambda word: (len(word) == SIZE) != self.done):
            name, shape = str(self.answers.index(word)), f"{word[:2].upper()}… ({len(word)})"
            yield f"{name}a", {"shape": shape}
            yield f"{name}b", self.clue_to(word, [*self.answers, *self.puzzle.data["rare"]], shape=shape)

    def worded(self, facts: Json) -> str:
        if "lengths" in facts:
            counts = (
                _("%(count)d of %(n)d letters") % {"count": count, "n": n} for n, count in facts["lengths"]
            )
            wording = _("At %(found)d of %(all)d words, still to find: %(left)s.")
        elif "firsts" in facts:
            counts = (f"{letter} × {count}" for letter, count in facts["firsts"])
            wording = _("At %(found)d of %(all)d words, by first letter: %(left)s.")
        else:
            return (
                worded_clue(facts["shape"], facts) if "clue" in facts else _("Look for %s.") % facts["shape"]
            )
        return wording % (facts | {"left": ", ".join(counts)})
