"""Players get fresh luck, and tests the same luck each time."""

from datetime import timedelta

from puzzlesite.daily import practice, puzzles
from puzzlesite.daily.models import Puzzle, Secret
from puzzlesite.scrabble.games.services import starting
from tests.repeatable.registrations import REAL


def drawn(user):
    """On a site with no puzzles and no secret yet."""
    user.attempts.all().delete()
    Puzzle.objects.all().delete()
    Secret.objects.all().delete()
    return [
        puzzles.puzzle_of(user.today() - timedelta(days=2), "octordle").data,
        practice.begin(user, "octordle").puzzle.data,
        starting.start(user).game.racks,
    ]


def test_a_test_gets_the_same_puzzles_and_bags_each_time(alice):
    assert drawn(alice) == drawn(alice)


def test_a_real_site_does_not(alice, monkeypatch):
    for (module, name), real in REAL.items():
        monkeypatch.setattr(module, name, real)
    assert [first != second for first, second in zip(drawn(alice), drawn(alice), strict=True)] == [True] * 3
