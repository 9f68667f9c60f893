"""One turn of a stored review, and the chart of its scores."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.dictionaries import lookup
from puzzlesite.history.models import Entry
from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.scrabble import Position, Ruleset
from solver.scrabble.gcg import Kind
from solver.search import Json

# The chart's plot, in the units of its viewBox.
LEFT, RIGHT, TOP, BOTTOM = 44, 352, 10, 160
MOST_TICKS = 6

ADJUSTMENTS = {
    Kind.WITHDRAWAL: _("play withdrawn"),
    Kind.CHALLENGE: _("challenge bonus"),
    Kind.TIME: _("time penalty"),
    Kind.TILES_LEFT: _("tiles left at the end"),
}


def _ticks(low: int, high: int, least_step: int) -> range:
    step = least_step * math.ceil(max(high - low, 1) / least_step / MOST_TICKS)
    return range(low // step * step, max(high, 1) + step, step)


@dataclass(frozen=True)
class ReviewPage:
    entry: Entry
    number: int  # Of the turn, from 1.
    show: str  # The notation of a play to draw in place of the one made.

    @property
    def turns(self) -> list[Json]:
        return list(self.entry.data["turns"])

    @cached_property
    def turn(self) -> Json:
        return self.turns[self.number - 1]

    @cached_property
    def book(self) -> Wordbook:
        assert self.entry.version
        return lookup.wordbook(self.entry.version)

    @cached_property
    def rules(self) -> Ruleset:
        return Ruleset.named(self.entry.data["ruleset"], self.book.language, self.book.lexicon)

    @cached_property
    def position(self) -> Position:
        return Position.from_cgp(self.turn["cgp"], self.rules.tiles)

    @cached_property
    def shown(self) -> Json:
        made = {"notation": self.turn["played"], "laid": self.turn["laid"], "made": True}
        return next((play for play in self._suggested if play["notation"] == self.show), made)

    @cached_property
    def rare(self) -> set[str]:
        """The notations of the suggested plays that form a rare word."""
        return {
            play["notation"]
            for play in self._suggested
            if not self.book.flagged(play["words"], Flag.COMMON).all()
        }

    @property
    def choices(self) -> list[Json]:
        return [play for play in self.turn["choices"] if play not in self.offensive]

    @property
    def missed_bingos(self) -> list[Json]:
        return [play for play in self.turn["missed_bingos"] if play not in self.offensive]

    @cached_property
    def offensive(self) -> list[Json]:
        """The suggested plays that form a word that may offend, each once."""
        once = {play["notation"]: play for play in self._suggested}.values()
        return [play for play in once if self.book.flagged(play["words"], Flag.OFFENSIVE).any()]

    @property
    def _suggested(self) -> list[Json]:
        return [*self.turn["choices"], *self.turn["missed_bingos"]]

    def adjustments(self) -> list[dict[str, Any]]:
        players = self.entry.data["players"]
        return [
            {
                "player": players[event["seat"]]["name"],
                "label": ADJUSTMENTS[event["kind"]],
                "score": event["score"],
            }
            for event in self.turn["then"]
        ]

    def board_url(self) -> str:
        assert self.entry.version
        query = {
            "cgp": self.turn["cgp"],
            "ruleset": self.rules.code,
            "dictionary": lookup.name_of(self.entry.version),
        }
        return reverse("scrabble:board", query=query | {"sort": "equity"})

    def chart(self) -> dict[str, Any]:
        players = self.entry.data["players"]
        totals = [[0] * len(players), *(turn["totals"] for turn in self.turns)]
        points = _ticks(min(map(min, totals)), max(map(max, totals)), 50)

        def x(turn: int) -> int:
            return round(LEFT + (RIGHT - LEFT) * turn / len(self.turns))

        def y(score: int) -> int:
            return round(BOTTOM - (BOTTOM - TOP) * (score - points[0]) / (points[-1] - points[0]))

        return {
            "lines": [
                (player["name"], " ".join(f"{x(turn)},{y(row[seat])}" for turn, row in enumerate(totals)))
                for seat, player in enumerate(players)
            ],
            "points": [(score, y(score)) for score in points],
            "turns": [(turn, x(turn)) for turn in _ticks(0, len(self.turns), 5) if turn <= len(self.turns)],
            "now": x(self.number),
        }
