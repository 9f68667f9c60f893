"""A review's page: its summary, its charts and one of its turns."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import compress
from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.dictionaries import lookup
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.reviews import charts
from puzzlesite.scrabble.reviews.kept import KeptReview, knows_scores
from solver.lexicon.glossary import Flag
from solver.scrabble import Position, Ruleset
from solver.scrabble.game import Kind
from solver.scrabble.game.mistakes import is_big_mistake
from solver.scrabble.last_move import write_placement
from solver.scrabble.plays import PASS
from solver.search import Json

# A smaller loss of winning chance is within the noise of a review's simulation.
SMALLEST_CHANCE_LOST = 0.01
MISTAKES_SHOWN = 3

ADJUSTMENTS = {
    Kind.WITHDRAWAL: _("play challenged off"),
    Kind.CHALLENGE: _("challenge bonus"),
    Kind.TIME: _("time penalty"),
    Kind.RESIGNATION: _("resigned"),
    Kind.TILES_LEFT: _("tiles left at the end"),
}


def spoken(notation: str) -> str:
    """A play as it is written, but a swap or a pass in words."""
    if notation == PASS:
        return gettext("Pass")
    if not notation.startswith(PASS):
        return notation
    tiles = notation.removeprefix(PASS)
    if tiles.isdecimal():
        return ngettext("Swap %d tile", "Swap %d tiles", int(tiles)) % int(tiles)
    return gettext("Swap %s") % tiles


def described(review: KeptReview, plays: Iterable[Json], unknown: Collection[str] = ()) -> list[Json]:
    """Each play with its `name`, whether it is `offensive`, and a `remark` on its words.

    `unknown` has the words that did not count for the player. Only a word that counts can be rare.
    """
    book = review.book

    def remark(words: list[str]) -> str:
        if phonies := [word for word in words if word in unknown or word not in book.lexicon]:
            return gettext("not in the dictionary: %s") % listed(phonies)
        rare = list(compress(words, ~book.flagged(words, Flag.COMMON)))
        if rare and rare[0] != words[0]:
            return gettext("also makes %s (rare)") % listed(rare)
        return gettext("rare") if rare else ""

    def listed(words: list[str]) -> str:
        return ", ".join(map(review.rules.tiles.capital, dict.fromkeys(words)))

    return [
        play
        | {
            "name": spoken(play["notation"]),
            "remark": remark(play["words"]),
            "offensive": book.flagged(play["words"], Flag.OFFENSIVE).any(),
        }
        for play in plays
    ]


@dataclass(frozen=True)
class ReviewPage:
    review: KeptReview
    is_own: bool  # Or else it is read through a shared link.
    number: int  # Of the turn, from 1.
    show: str  # The notation of a play to draw in place of the one made.

    # The whole game

    @cached_property
    def turns(self) -> list[Json]:
        return [
            turn
            | {
                "number": number,
                "name": spoken(turn["played"]),
                "player": self.review.players[turn["seat"]]["name"],
                "is_big_mistake": is_big_mistake(turn),
            }
            for number, turn in enumerate(self.review.turns, 1)
        ]

    @property
    def rules(self) -> Ruleset:
        return self.review.rules

    @property
    def is_deep(self) -> bool:
        return bool(self.review.entry.data.get("deep"))

    @property
    def seat(self) -> int | None:
        """The reader's."""
        return self.review.seat if self.is_own else None

    @property
    def own_name(self) -> str:
        return "" if self.seat is None else str(self.review.players[self.seat]["name"])

    @property
    def knows_scores(self) -> bool:
        return knows_scores(self.review.entry.data)

    @property
    def has_partial_racks(self) -> bool:
        return any(turn["partial_rack"] for turn in self.turns)

    @cached_property
    def mistakes(self) -> list[Json]:
        """The reader's biggest, or if they did not play, those of everyone but the computer."""
        people = set(range(len(self.review.players))).difference(self.review.computers)
        seats = people if self.seat is None else {self.seat}
        big = [turn for turn in self.turns if turn["is_big_mistake"] and turn["seat"] in seats]
        big.sort(key=lambda turn: (turn.get("win_chance_lost", 0), turn["equity_lost"]), reverse=True)
        return big[:MISTAKES_SHOWN]

    def score_chart(self) -> dict[str, Any]:
        lines = [
            (player["name"], [0, *(turn["totals"][seat] for turn in self.turns)])
            for seat, player in enumerate(self.review.players)
        ]
        totals = [total for _name, line in lines for total in line]
        return charts.chart(lines, charts.ticks(min(totals), max(totals), 50))

    def chance_chart(self) -> dict[str, Any]:
        """The reader's chance of winning, or else the first player's, in percent."""
        seat = self.seat or 0
        chances = [
            each["win_chance"] if each["seat"] == seat else 1 - each["win_chance"] for each in self.turns
        ]
        line = [100 * chance for chance in (0.5, *chances)]
        return charts.chart([(self.review.players[seat]["name"], line)], range(0, 101, 25))

    # The turn that is chosen

    @property
    def turn(self) -> Json:
        return self.turns[self.number - 1]

    @property
    def equities(self) -> dict[str, Decimal] | None:
        """The sum behind the equity lost, rounded first so that it adds up as it is shown."""
        if self.turn["partial_rack"]:  # It may have been judged by score.
            return None
        best, lost = (
            Decimal(floatformat(figure, "1u"))
            for figure in (self.turn["choices"][0]["equity"], self.turn["equity_lost"])
        )
        return {"best": best, "lost": lost, "played": best - lost} if lost else None

    @cached_property
    def position(self) -> Position:
        return Position.from_cgp(self.turn["cgp"], self.rules.tiles)

    @cached_property
    def shown(self) -> Json:
        made = {"notation": self.turn["played"], "laid": self.turn["laid"], "made": True}
        suggested = (play for plays in self._suggested.values() for play in plays)
        return next((play for play in suggested if play["notation"] == self.show), made)

    @property
    def link_to_play(self) -> str:
        return f"?turn={self.number}&show="

    @cached_property
    def _suggested(self) -> dict[str, list[Json]]:
        return {
            name: described(self.review, self.turn.get(name, []), self.turn["unknown_words"])
            for name in ("choices", "missed_bingos", "prospects")
        }

    @property
    def choices(self) -> list[Json]:
        return [play for play in self._suggested["choices"] if not play["offensive"]]

    @property
    def missed_bingos(self) -> list[Json]:
        return [play for play in self._suggested["missed_bingos"] if not play["offensive"]]

    @property
    def offensive(self) -> list[Json]:
        """The choices and missed bingos that form a word that may offend, each once."""
        plays = (*self._suggested["choices"], *self._suggested["missed_bingos"])
        return list({play["notation"]: play for play in plays if play["offensive"]}.values())

    @property
    def prospects(self) -> list[Json]:
        return self._suggested["prospects"]

    @property
    def costs_chance(self) -> bool:
        return self.turn.get("win_chance_lost", 0) >= SMALLEST_CHANCE_LOST

    def adjustments(self) -> list[dict[str, Any]]:
        return [
            {
                "player": self.review.players[event["seat"]]["name"],
                "label": ADJUSTMENTS[event["kind"]],
                "score": event["score"],
            }
            for event in self.turn["then"]
        ]

    @property
    def _last_move(self) -> str:
        """The play before this turn, if it is the other player's and is still on the board."""
        last, board = self.turns[max(self.number - 2, 0)], self.position.board
        stands = last["laid"] and all(board[square] == tile for square, tile in last["laid"])
        return write_placement(board, last["laid"]) if stands and last["seat"] != self.turn["seat"] else ""

    def board_url(self) -> str:
        review = self.review
        query = {
            "cgp": self.position.with_last_move(self._last_move).to_cgp(),
            "ruleset": self.rules.code,
            "dictionary": lookup.name_of(review.version),
        }
        query |= {"premiums": review.premiums} if review.premiums else {}
        return tables.board_url(query | {"sort": "equity"})
