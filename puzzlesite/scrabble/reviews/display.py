"""One turn of a stored review, and the charts of its game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.dictionaries import lookup
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.reviews import charts
from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.scrabble import Position, Ruleset
from solver.scrabble.game import Kind
from solver.scrabble.game.gcg import read_gcg
from solver.search import Json

# A smaller loss of winning chance is within the noise of a review's simulation.
SMALLEST_MISTAKE = 0.01
MISTAKES_SHOWN = 6

ADJUSTMENTS = {
    Kind.WITHDRAWAL: _("play withdrawn"),
    Kind.CHALLENGE: _("challenge bonus"),
    Kind.TIME: _("time penalty"),
    Kind.RESIGNATION: _("resigned"),
    Kind.TILES_LEFT: _("tiles left at the end"),
}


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
        rules = Ruleset.named(self.entry.data["ruleset"], self.book.language, self.book.lexicon)
        return rules.with_premiums(self._premiums) if self._premiums else rules

    @cached_property
    def _premiums(self) -> str:
        return read_gcg(self.entry.data["gcg"]).pragmas.get("premiums", "")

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
        once = {play["notation"]: play for play in (*self.turn["choices"], *self.turn["missed_bingos"])}
        return list(filter(self._may_offend, once.values()))

    @property
    def prospects(self) -> list[Json]:
        return [play | {"offensive": self._may_offend(play)} for play in self.turn["prospects"]]

    def _may_offend(self, play: Json) -> bool:
        return bool(self.book.flagged(play["words"], Flag.OFFENSIVE).any())

    @property
    def _suggested(self) -> list[Json]:
        return [*self.turn["choices"], *self.turn["missed_bingos"], *self.turn.get("prospects", [])]

    def has_partial_racks(self) -> bool:
        return any(turn["partial_rack"] for turn in self.turns)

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
        query |= {"premiums": self._premiums} if self._premiums else {}
        return reverse("scrabble:board", query=query | {"sort": "equity"})

    def chart(self) -> dict[str, Any]:
        lines = [
            (player["name"], [0, *(turn["totals"][seat] for turn in self.turns)])
            for seat, player in enumerate(self.entry.data["players"])
        ]
        totals = [total for _name, line in lines for total in line]
        return charts.chart(lines, charts.ticks(min(totals), max(totals), 50), self.number)

    def chance_chart(self) -> dict[str, Any]:
        """The first player's chance of winning, in percent."""
        chances = [1 - turn["win_chance"] if turn["seat"] else turn["win_chance"] for turn in self.turns]
        line = [100 * chance for chance in (0.5, *chances)]
        return charts.chart([(self.entry.data["players"][0]["name"], line)], range(0, 101, 25), self.number)

    @property
    def mistakes(self) -> list[Json]:
        """The turns that gave up most chance, each with its number."""
        turns = [turn | {"number": number} for number, turn in enumerate(self.turns, 1)]
        worst = sorted(turns, key=lambda turn: -turn["win_chance_lost"])[:MISTAKES_SHOWN]
        return [turn for turn in worst if turn["win_chance_lost"] >= SMALLEST_MISTAKE]

    @property
    def is_mistake(self) -> bool:
        return self.turn.get("win_chance_lost", 0) >= SMALLEST_MISTAKE
