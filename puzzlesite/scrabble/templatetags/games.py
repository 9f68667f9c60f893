"""Small boards, and the rows that list games with them. A page that has one needs games/small.css."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.db.models import Q, QuerySet
from django.utils.html import format_html, format_html_join

from puzzlesite.accounts.models import Onlooker
from puzzlesite.scrabble.games.services.invitations import invitations_to
from puzzlesite.scrabble.games.services.listing import OWN_TURN, Summary, my_games
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.games.terms import explained
from puzzlesite.scrabble.models import Seat
from solver.scrabble import Ruleset
from solver.scrabble.rules import SIZE

GAMES_SHOWN = 3
AWAITED = OWN_TURN & Q(game__invitation__isnull=False)
PREMIUMS = {"d": "double-letter", "t": "triple-letter", "D": "double-word", "T": "triple-word"}

register = template.Library()


@register.inclusion_tag("scrabble/games/_unfinished.html")
def unfinished_games(visitor: Onlooker, *, but_awaited: bool = False) -> dict[str, Any]:
    """`but_awaited` leaves out those that `awaited_games` lists."""
    seats = my_games(visitor).filter(game__finished=False)
    return _some(seats.exclude(AWAITED) if but_awaited else seats)


@register.inclusion_tag("scrabble/games/_awaited.html")
def awaited_games(visitor: Onlooker) -> dict[str, Any]:
    """The games in which other people are waiting for this player's move, or for their answer."""
    return _some(my_games(visitor).filter(AWAITED)) | {"invitations": invitations_to(visitor)}


def _some(seats: QuerySet[Seat]) -> dict[str, Any]:
    first = list(seats[: GAMES_SHOWN + 1])
    return {"games": [Summary(seat) for seat in first[:GAMES_SHOWN]], "more": len(first) > GAMES_SHOWN}


@register.filter
def terms(view: View) -> list[tuple[str, str]]:
    return explained(view.game)


@register.simple_tag
def small_board(ruleset: str) -> str:
    """The empty board of a rule set such as `wordfeud`. It is as wide as --board, or else 4rem."""
    return small_position(Ruleset.named(ruleset).premiums)


@register.simple_tag
def small_position(premiums: str, covered: Iterable[int] = ()) -> str:
    layers = {
        name: _outline(square for square, premium in enumerate(premiums) if premium == code)
        for code, name in PREMIUMS.items()
    }
    layers["covered"] = _outline(covered)
    paths = format_html_join("", '<path class="{}" d="{}"/>', (each for each in layers.items() if each[1]))
    return format_html(
        '<svg class="small-board" viewBox="0 0 {0} {0}" aria-hidden="true">{1}</svg>', SIZE, paths
    )


def _outline(squares: Iterable[int]) -> str:
    return "".join(f"M{square % SIZE} {square // SIZE}h1v1h-1z" for square in squares)
