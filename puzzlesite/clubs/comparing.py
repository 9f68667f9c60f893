"""What each member played in one puzzle, for a member who has finished it."""

from dataclasses import dataclass
from datetime import date

from django.db.models.functions import Lower

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.clubs.models import Club
from puzzlesite.daily import services as daily
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.daily.models import USUAL

MOST_SHOWN = 100


@dataclass(frozen=True)
class Rival:
    username: str
    attempt: Attempt


@dataclass(frozen=True)
class Comparison:
    own: Attempt
    results: list[Rival] | None  # The best first. None until the member's own attempt has ended.


def compare(user: User, club: Club, day: date, game: str) -> Comparison:
    own = daily.attempt_at(user, daily.puzzle_on(user, day, game, club.language or USUAL))
    if not own.finished:
        return Comparison(own, None)
    members = services.members(club).values("user")
    on_the_day = own.puzzle.attempts.filter(user__in=members, result__standing__isnull=False)
    best_first = "result__standing" if own.lower_wins else "-result__standing"
    rows = on_the_day.order_by(best_first, Lower("user__username")).values_list("user__username", "state")
    return Comparison(own, [Rival(name, GAMES[game](own.puzzle, state)) for name, state in rows[:MOST_SHOWN]])
