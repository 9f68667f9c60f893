"""Playing a daily puzzle. Every change is saved before it is answered."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date, timedelta
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.core.queries import first_of
from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.daily.models import Puzzle, StoredAttempt
from puzzlesite.history import kinds, missed
from puzzlesite.history import services as history
from puzzlesite.history.models import DAILY, Game
from solver.errors import PuzzleError

Outcome = TypeVar("Outcome")
DAY = timedelta(days=1)


def register(game: type[Attempt], scores: kinds.Scores) -> None:
    GAMES[game.game] = game
    kinds.register(kinds.EntryKind(game.game, DAILY, gettext_lazy("Daily puzzle"), _url, scores))


def _url(entry: kinds.Kept) -> str:
    return reverse("daily:play", args=[entry.date, entry.game])


def today_for(user: Visitor) -> date:
    return user.today() if user.is_authenticated else timezone.localdate()


@first_of
def _stored(user_id: int, puzzle_id: int) -> QuerySet[StoredAttempt]:
    return StoredAttempt.objects.filter(user=user_id, puzzle=puzzle_id)


def _reached(user: Visitor, day: date) -> date:
    """The player's today; or `day`, if they had begun it before they moved their time zone west."""
    today = today_for(user)
    begun = day > today and StoredAttempt.objects.filter(user=user.pk, puzzle__date=day).exists()
    return day if begun else today


def attempt_at(user: Visitor, day: date, game: str) -> Attempt:
    """To look at. A guest's has no moves."""
    puzzle = puzzles.open_puzzle(day, game, _reached(user, day))
    stored = _stored(user.pk, puzzle.pk) if user.is_authenticated else None
    return GAMES[game](puzzle, stored and stored.state)


def attempts_on(user: Visitor, day: date) -> dict[str, Attempt]:
    return {game: attempt_at(user, day, game) for game in Game.values}


def _counts_for(day: date, begun_on: date, today: date) -> date:
    """A puzzle begun on its day counts for that day until the end of the next."""
    return day if begun_on <= day and today <= day + DAY else today


def in_time(user: User, puzzle: Puzzle) -> bool:
    """Whether the puzzle was done in time for a streak, or would be if it were done now."""
    today = user.today()
    stored = _stored(user.pk, puzzle.pk) or StoredAttempt(begun_on=today)
    return (stored.done_on or _counts_for(puzzle.date, stored.begun_on, today)) == puzzle.date


def _change(
    user: User, day: date, game: str, act: Callable[[Attempt], Outcome], opened_on: date | None = None
) -> Outcome:
    # A dry run first, so that a move which is refused waits for no lock.
    trial = attempt_at(user, day, game)
    before = deepcopy(trial.state)
    outcome = act(trial)
    if trial.state == before:
        return outcome
    with transaction.atomic():
        # Moves sent at once take turns, so none is lost or counted twice.
        user.lock()
        stored = _stored(user.pk, trial.puzzle.pk) or _begin(user, trial.puzzle, opened_on or user.today())
        attempt = GAMES[game](trial.puzzle, stored.state)
        was_finished = attempt.finished
        outcome = act(attempt)
        _save(user, attempt, stored)
        if attempt.finished and not was_finished:
            missed.add(user, game, attempt.puzzle.version, attempt.missed)
    return outcome


def _begin(user: User, puzzle: Puzzle, begun_on: date) -> StoredAttempt:
    if not Puzzle.objects.select_for_update(no_key=True).filter(pk=puzzle.pk, draw=puzzle.draw).exists():
        raise PuzzleError("", _("That puzzle has just been redrawn. Reload the page for the new one."))
    return StoredAttempt(user=user, puzzle=puzzle, begun_on=begun_on)


def _save(user: User, attempt: Attempt, stored: StoredAttempt) -> None:
    puzzle = attempt.puzzle
    stored.state = attempt.state
    if attempt.done and not stored.done_on:
        stored.done_on = _counts_for(puzzle.date, stored.begun_on, user.today())
    stored.save()
    history.record(
        user,
        kinds.KINDS[puzzle.game, DAILY],
        str(puzzle.date),
        attempt.summary,
        date=puzzle.date,
        version=puzzle.version,
        data=attempt.state,
        score=attempt.score,
        hinted=bool(attempt.hints),
        done_on=stored.done_on,
    )


def play(user: User, day: date, game: str, move: str, opened_on: date | None = None) -> Any:
    return _change(user, day, game, lambda attempt: attempt.play(move), opened_on)


def hint(user: User, day: date, game: str, opened_on: date | None = None) -> str:
    return _change(user, day, game, Attempt.take_hint, opened_on)


def reveal(user: User, day: date, game: str) -> Attempt:
    return _change(user, day, game, Attempt.reveal)
