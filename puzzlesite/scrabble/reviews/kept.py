"""A review as its entry in history keeps it."""

from dataclasses import dataclass
from functools import cached_property

from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history.kinds import Kept
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.models import Game, Seat
from solver.lexicon import Wordbook
from solver.messages.scrabble import Say
from solver.scrabble import Ruleset
from solver.scrabble.game.gcg import read_gcg
from solver.search import Json


@dataclass(frozen=True)
class KeptReview:
    entry: Entry

    @property
    def turns(self) -> list[Json]:
        return list(self.entry.data["turns"])

    @property
    def seat(self) -> int | None:
        """Which of its players the owner was. None if they were none of them, or if we must ask."""
        seat: int | None = self.entry.data.get("seat")
        return seat

    @property
    def needs_seat(self) -> bool:
        return "seat" not in self.entry.data

    @cached_property
    def _seats(self) -> list[Seat]:
        if not self.entry.pk:
            return []
        seats = Seat.objects.filter(game__seats__review=self.entry)
        return list(seats.select_related("game").defer("game__state"))

    @property
    def game(self) -> Game | None:
        """The one in My games that it is of."""
        return self._seats[0].game if self._seats else None

    @property
    def _own_seat(self) -> Seat | None:
        return next((seat for seat in self._seats if seat.review_id == self.entry.pk), None)

    @property
    def game_url(self) -> str:
        """As the owner knows the game. Empty for the review of a file."""
        return self._own_seat.get_absolute_url() if self._own_seat else ""

    @property
    def is_out_of_date(self) -> bool:
        return self._own_seat is not None and not self._own_seat.has_current_review

    @property
    def computers(self) -> dict[int, str]:
        """By seat, the name that the game gives each. An old review has stored another."""
        return {seat.number: str(seat) for seat in self._seats if seat.level}

    @cached_property
    def players(self) -> list[Json]:
        stored = enumerate(self.entry.data["players"])
        return [player | {"name": self.computers.get(seat, player["name"])} for seat, player in stored]

    @property
    def version(self) -> Version:
        assert self.entry.version_id, "Every review names its dictionary."
        return lookup.version_by_id(self.entry.version_id)

    @cached_property
    def book(self) -> Wordbook:
        return lookup.wordbook(self.version)

    @cached_property
    def premiums(self) -> str:
        """Empty for the rule set's own."""
        return read_gcg(self.entry.data["gcg"]).pragmas.get("premiums", "")

    @cached_property
    def rules(self) -> Ruleset:
        rules = Ruleset.named(self.entry.data["ruleset"], self.book.language, self.book.lexicon)
        return rules.with_premiums(self.premiums) if self.premiums else rules


def knows_scores(review: Json) -> bool:
    return Say.scores_unknown() not in review["warnings"]


def scoreline(entry: Kept) -> str:
    """Such as 402–371, with the owner's score first."""
    scores = [str(player["final_score"]).replace("-", "−") for player in entry.data["players"]]
    scores.insert(0, scores.pop(entry.data.get("seat") or 0))
    return "–".join(scores) if knows_scores(entry.data) else ""
