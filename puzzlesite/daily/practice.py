"""Fresh puzzles on demand. Each has no date, is one player's own, and counts for no streak or table."""

from datetime import timedelta
from random import Random, SystemRandom

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from puzzlesite.accounts.languages import language_of
from puzzlesite.accounts.models import Onlooker, Player
from puzzlesite.daily import models, puzzles
from puzzlesite.daily.attempts import Attempt
from puzzlesite.daily.models import Puzzle
from puzzlesite.daily.services import language_for

MOST_KEPT = 5  # Of each game.


def luck() -> Random:
    return SystemRandom()


def _attempts(player: Player) -> QuerySet[models.Attempt]:
    return player.attempts.filter(puzzle__date=None).select_related("puzzle").order_by("-puzzle_id")


def begin(player: Player, game: str, language: str = "") -> Attempt:
    """Never one of the daily puzzles that somebody may yet play on its day."""
    current = Puzzle.objects.filter(game=game, date__gte=player.today() - timedelta(days=2))
    secrets = set(current.values_list("signature", flat=True))
    language = language_for(player, language)
    is_usual = puzzles.site_defaults(game, language) == puzzles.site_defaults(game)
    for puzzle in puzzles.draws(game, luck(), language):
        puzzle.edition = "" if is_usual else language
        if puzzle.signature not in secrets:
            return _keep(player, puzzle)
    raise puzzles.none_left()


@transaction.atomic
def _keep(player: Player, puzzle: Puzzle) -> Attempt:
    player = player.lock()
    puzzle.save()
    row = player.attempts.create(puzzle=puzzle, begun_on=player.today())
    oldest = list(
        _attempts(player).filter(puzzle__game=puzzle.game).values_list("puzzle", flat=True)[MOST_KEPT:]
    )
    player.attempts.filter(puzzle__in=oldest).delete()
    Puzzle.objects.filter(pk__in=oldest).delete()
    return Attempt.of(row)


def puzzle_of(player: Onlooker, pk: int) -> Puzzle:
    if isinstance(player, AnonymousUser):
        raise Http404
    return get_object_or_404(_attempts(player), puzzle=pk).puzzle


def under_way(player: Player) -> list[Attempt]:
    """The latest of each game in the player's language, unless it is finished."""
    language = language_of(player)
    own = _attempts(player).filter(**{"puzzle__language": language} if language else {"puzzle__edition": ""})
    latest = {row.puzzle.game: Attempt.of(row) for row in own.reverse()}
    return [attempt for attempt in latest.values() if not attempt.finished]


def prune() -> None:
    """Those whose players have gone."""
    Puzzle.objects.filter(date=None, attempts=None).delete()
