"""The daily Wordle and Octordle. A move is a guess with its colours on each board."""

from collections.abc import Collection, Iterator
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.attempts import ALREADY_PLAYED, Attempt, Drawn, Moves, WordError, worded_clue
from puzzlesite.daily.shapes import DailyWordQuery, SetPuzzle
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.history.kinds import Scores
from puzzlesite.octordle.grids import SQUARES
from puzzlesite.octordle.lists import Lists
from puzzlesite.octordle.names import WORDLE, out_of_six, wordle_bar
from puzzlesite.octordle.state import link
from solver.octordle import Rules
from solver.octordle.colouring import colours
from solver.octordle.daily import draw_answers
from solver.octordle.turns import read_word
from solver.search import Json

DRAWS = 40
TURN_EMOJI = [*(f"{turn}\ufe0f\u20e3" for turn in range(1, 10)), "🔟", "🕚", "🕛", "🕐"]


class DailyOctordleSerializer(SetPuzzle):
    boards = serializers.IntegerField(source="rules.boards")
    max_guesses = serializers.IntegerField(source="rules.turn_limit")


class MarkedGuessSerializer(Shape):
    colours = serializers.ListField(
        child=serializers.CharField(allow_null=True), help_text="Null for a board solved earlier."
    )
    finished = serializers.BooleanField()
    reason = serializers.CharField(
        allow_null=True, help_text=f"`{ALREADY_PLAYED}` for a word sent again. It costs no guess."
    )


def _guesses_endpoint(game: str) -> Moves:
    text = f"Guess in the daily {game}. A word that is not in the dictionary is a 400, and costs nothing."
    return Moves("guesses", DailyWordQuery, MarkedGuessSerializer, text)


class GuessingAttempt(Attempt):
    """Any number of boards. A game adds only its name, its rules and how it is worded."""

    puzzle_shape = DailyOctordleSerializer
    roles = (Role.ANSWERS, Role.GUESSES)
    lower_wins = True
    rules: ClassVar[Rules]

    @classmethod
    def draws(cls, version: Version, random: Random, barred: Collection[str]) -> Iterator[Drawn]:
        guesses = lookup.site_default(Role.GUESSES, version.language)
        guesses = guesses if guesses.language == version.language else version
        for _draw in range(DRAWS):
            if answers := draw_answers(lookup.wordbook(version), random, barred)[: cls.rules.boards]:
                yield Drawn({"answers": answers, "guess_version": guesses.pk}, sorted(answers))

    @cached_property
    def lists(self) -> Lists:
        return Lists(self.puzzle.version, lookup.version_by_id(self.puzzle.data["guess_version"]))

    @property
    def versions(self) -> list[Version]:
        return [self.lists.answers, self.lists.guesses]

    @property
    def answers(self) -> list[str]:
        return self.puzzle.data["answers"]

    @property
    def guesses(self) -> list[str]:
        return [move["guess"] for move in self.moves]

    @property
    def solved_at(self) -> list[int | None]:
        guesses = self.guesses
        return [guesses.index(answer) + 1 if answer in guesses else None for answer in self.answers]

    @property
    def secrets(self) -> set[str]:
        return set(self.answers)

    @property
    def review_url(self) -> str:
        """It holds the answers, so it is only for an attempt that has ended."""
        lists = self.lists.slugs | {"answer_list": lookup.name_of(self.lists.answers)}
        game = {"boards": self.rules.boards, "answers": self.answers, "guesses": self.guesses}
        return link("review", lists | game)

    def play(self, move: str) -> dict[str, Any]:
        self.require_open("word")
        lists = self.lists.words
        guess = read_word(lists.book_for(move), move, "word")
        if guess in self.guesses:
            return self.moves[self.guesses.index(guess)] | {"finished": False, "reason": ALREADY_PLAYED}
        if not lists.has(guess):
            raise WordError("word", _("%s is not in the dictionary.") % self.capital(guess), guess)
        shown = [None if answer in self.guesses else colours(guess, answer) for answer in self.answers]
        self.moves.append({"guess": guess, "colours": shown})
        return self.moves[-1] | {"finished": self.finished, "reason": None}

    @property
    def guesses_left(self) -> int:
        return self.rules.turn_limit - len(self.moves)

    @property
    def played_out(self) -> bool:
        return not self.missed or not self.guesses_left

    @property
    def score(self) -> int | None:
        return self.rules.score(self.solved_at) if self.finished and self.moves else None

    @property
    def missed(self) -> list[str]:
        return [answer for answer in self.answers if answer not in self.guesses]

    @property
    def standing(self) -> int:
        return self.rules.score(self.solved_at)

    @property
    def triumphs(self) -> int:
        return int(not self.missed)

    @property
    def played(self) -> list[str]:
        return list(map(self.capital, self.guesses))

    def possible_hints(self) -> Iterator[tuple[str, Json]]:
        for answer in self.missed:
            board = self.answers.index(answer) + 1
            if not any(guess[0] == answer[0] for guess in self.guesses):
                yield f"{board}a", {"board": board, "shape": f"{self.capital(answer[0])} _ _ _ _"}
            yield f"{board}b", self.clue_to(answer, self.missed, board=board)
            if not any(guess[-1] == answer[-1] for guess in self.guesses):
                yield f"{board}c", {"board": board, "shape": f"_ _ _ _ {self.capital(answer[-1])}"}


class OctordleAttempt(GuessingAttempt):
    game = "octordle"
    label = gettext_lazy("Octordle")
    scores = Scores(gettext_lazy("Daily Octordle"), gettext_lazy("Score"), bucket=4)
    endpoint = _guesses_endpoint("Octordle")
    rules = Rules()

    @property
    def pitch(self) -> str:
        return _("Find eight words at once, in %d guesses.") % self.rules.turn_limit

    @property
    def summary(self) -> str:
        counts = {
            "solved": sum(map(bool, self.solved_at)),
            "boards": self.rules.boards,
            "turns": len(self.moves),
        }
        return _("%(solved)d of %(boards)d by guess %(turns)d") % counts if self.moves else _("No guess made")

    @property
    def picture(self) -> str:
        marks = [TURN_EMOJI[turn - 1] if turn else "🟥" for turn in self.solved_at]
        return "\n".join(map(str.__add__, marks[::2], marks[1::2]))

    def worded(self, facts: Json) -> str:
        board = _("Board %d") % facts["board"]
        return worded_clue(board, facts) if "clue" in facts else f"{board}: {facts['shape']}"


class WordleAttempt(GuessingAttempt):
    game = "wordle"
    contest = "daily-wordle"
    variant_of = "octordle"
    label = gettext_lazy("Wordle")
    scores = Scores(gettext_lazy("Daily Wordle"), gettext_lazy("Guesses"), bucket=1, label=wordle_bar)
    endpoint = _guesses_endpoint("Wordle")
    rules = WORDLE

    @property
    def pitch(self) -> str:
        return _("Find the five-letter word in six guesses.")

    @property
    def summary(self) -> str:
        if not self.moves:
            return _("No guess made")
        if self.finished:
            return out_of_six(self.standing)
        return ngettext("%d guess so far", "%d guesses so far", len(self.moves)) % len(self.moves)

    @property
    def picture(self) -> str:
        return "\n".join(move["colours"][0].translate(SQUARES) for move in self.moves)

    def worded(self, facts: Json) -> str:
        if "clue" in facts:
            return worded_clue(_("The word"), facts)
        first, *_middle, last = facts["shape"].split()
        return _("The word ends with %s.") % last if first == "_" else _("The word starts with %s.") % first
