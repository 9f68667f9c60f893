"""The daily Scrabble puzzle. A move is a legal play."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.attempts import ALREADY_PLAYED, MAX_MOVE, Attempt, Drawn, Moves, WordError, worded_clue
from puzzlesite.daily.shapes import SetPuzzle
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.history.kinds import Scores
from puzzlesite.scrabble.engines import Engine
from solver.errors import PuzzleError
from solver.scrabble import Play, PlayFinder, Position
from solver.scrabble.daily import draw_positions
from solver.scrabble.finder import UnknownWordsError
from solver.scrabble.position import square_name
from solver.search import Json

TRIES = 3
NEAR = 10


class DailyScrabbleSerializer(SetPuzzle):
    cgp = serializers.CharField(source="puzzle.data.cgp")
    tries = serializers.IntegerField()


class DailyPlayQuery(Shape):
    notation = serializers.CharField(max_length=MAX_MOVE, help_text="Such as 8D WORD.")


class MarkedPlaySerializer(Shape):
    notation = serializers.CharField()
    score = serializers.IntegerField()
    rank = serializers.IntegerField(help_text="By score. Equal plays share a rank.")
    count = serializers.IntegerField(help_text="Of the position's legal plays.")
    finished = serializers.BooleanField()
    reason = serializers.CharField(
        allow_null=True, help_text=f"`{ALREADY_PLAYED}` if you have made this play before. It costs no try."
    )


class ScrabbleAttempt(Attempt):
    game = "scrabble"
    label = gettext_lazy("Scrabble")
    scores = Scores(gettext_lazy("Daily Scrabble"), gettext_lazy("Points"), bucket=10)
    puzzle_shape = DailyScrabbleSerializer
    endpoint = Moves(
        "plays",
        DailyPlayQuery,
        MarkedPlaySerializer,
        "Make one of your three plays in the daily position. An illegal one is a 400, and costs nothing.",
    )
    roles = (Role.SCRABBLE,)
    tries = TRIES

    @classmethod
    def draws(cls, version: Version, random: Random, barred: Collection[str]) -> Iterator[Drawn]:
        engine = Engine.of(version)
        for position, plays in draw_positions(
            engine.book, engine.whole_finder(), engine.common_finder(), random, barred
        ):
            cgp = replace(position, operations={"lex": version.dictionary.slug}).to_cgp()
            yield Drawn(
                {"cgp": cgp, "best": [{"notation": p.notation, "score": p.score} for p in plays]}, cgp
            )

    @cached_property
    def engine(self) -> Engine:
        return Engine.of(self.puzzle.version)

    @cached_property
    def finder(self) -> PlayFinder:
        """A play is ranked among all that would be accepted."""
        return self.engine.whole_finder()

    @cached_property
    def position(self) -> Position:
        return Position.from_cgp(self.puzzle.data["cgp"], self.engine.rules.tiles)

    @cached_property
    def best(self) -> Play:
        return self.finder.judge(self.position, self.answers[0]).play

    @property
    def answers(self) -> list[str]:
        return [play["notation"] for play in self.puzzle.data["best"]]

    @property
    def tries_left(self) -> int:
        return TRIES - len(self.moves)

    @property
    def has_best(self) -> bool:
        return any(move["rank"] == 1 for move in self.moves)

    def play(self, move: str) -> dict[str, Any]:
        if move.strip().startswith("-"):
            raise PuzzleError("notation", _("Place some tiles. You cannot exchange or pass in this puzzle."))
        if made := self._made_already(move):
            return self._mark(made, ALREADY_PLAYED)
        # Finding the best play shows the answers, but tries that are left can still be marked.
        if self.revealed or not self.tries_left:
            raise self.ended("notation")
        try:
            verdict = self.finder.judge(self.position, move)
        except UnknownWordsError as error:
            raise WordError("notation", error.message, error.words[0]) from None
        self.moves.append(
            {"notation": verdict.play.notation, "score": verdict.play.score, "rank": verdict.rank}
        )
        return self._mark(self.moves[-1])

    def _made_already(self, move: str) -> dict[str, Any] | None:
        repeats = partial(self.finder.repeats, self.position, move)
        return next((made for made in self.moves if repeats(made["notation"])), None)

    def _mark(self, made: dict[str, Any], reason: str | None = None) -> dict[str, Any]:
        count = len(self.finder.plays(self.position))
        return made | {"count": count, "finished": self.finished, "reason": reason}

    @property
    def played_out(self) -> bool:
        return self.has_best or not self.tries_left

    @property
    def score(self) -> int | None:
        return max((move["score"] for move in self.moves), default=None)

    @property
    def missed(self) -> list[str]:
        return [self.best.words[0]] if self.best.is_bingo and not self.has_best else []

    @property
    def pitch(self) -> str:
        return _("Find the top score on the board, in three tries.")

    @property
    def summary(self) -> str:
        if not self.moves:
            return _("No play made")
        result = {"score": self.score, "rank": min(move["rank"] for move in self.moves)}
        wording = (
            _("%(score)d points, the top score") if self.has_best else _("%(score)d points, rank %(rank)d")
        )
        return wording % result

    @property
    def picture(self) -> str:
        marks = ("🟩" if move["rank"] == 1 else "🟨" if move["rank"] <= NEAR else "⬛" for move in self.moves)
        return "".join(marks) + "⬜" * self.tries_left

    @property
    def triumphs(self) -> int:
        return int(self.has_best)

    @property
    def played(self) -> list[str]:
        return [f"{move['notation']} ({move['score']})" for move in self.moves]

    def possible_hints(self) -> Iterator[tuple[str, Json]]:
        best, word = self.best, self.best.words[0]
        yield "1", {"score": best.score}
        yield "2", {"tiles": len(best.laid)}
        yield "3", {"square": square_name(best.start or 0), "down": best.down}
        yield "4", self.clue_to(word, best.words)
        yield "5", {"shape": f"{self.capital(word[:2])}… ({len(word)})"}

    def worded(self, facts: Json) -> str:
        match facts:
            case {"score": score}:
                return _("The top score is %d.") % score
            case {"tiles": tiles}:
                return _("The best play uses %d of your tiles.") % tiles
            case {"square": square, "down": down}:
                return (
                    _("The best play runs down from %s.") if down else _("The best play runs across from %s.")
                ) % square
            case {"shape": shape}:
                return _("Look for %s.") % shape
        return worded_clue(_("It"), facts)
