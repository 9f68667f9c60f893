"""Playing a daily puzzle. Every change is saved before it is answered."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.core.queries import first_of
from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.history import kinds, missed
from puzzlesite.history import services as history
from puzzlesite.history.models import DAILY, Entry, Game

Outcome = TypeVar("Outcome")


def register(game: type[Attempt], scores: kinds.Scores) -> None:
    GAMES[game.game] = game
    kinds.register(kinds.EntryKind(game.game, DAILY, _("Daily puzzle"), _url, scores))


def _url(entry: Entry) -> str:
    return reverse("daily:play", args=[entry.date, entry.game])


def today_for(user: Visitor) -> date:
    return user.today() if user.is_authenticated else timezone.localdate()


@first_of
def _entry(user_id: int, game: str, day: date) -> QuerySet[Entry]:
    return Entry.objects.filter(user=user_id, game=game, kind=DAILY, date=day)


def attempt_at(user: Visitor, day: date, game: str) -> Attempt:
    """To look at. A guest's has no moves."""
    puzzle = puzzles.open_puzzle(day, game, today_for(user))
    entry = _entry(user.pk, game, day) if user.is_authenticated else None
    return GAMES[game](puzzle, entry and entry.data)


def attempts_on(user: Visitor, day: date) -> dict[str, Attempt]:
    return {game: attempt_at(user, day, game) for game in Game.values}


def _change(user: User, day: date, game: str, act: Callable[[Attempt], Outcome]) -> Outcome:
    # A dry run first, so that a move which is refused waits for no lock.
    trial = attempt_at(user, day, game)
    before = deepcopy(trial.state)
    outcome = act(trial)
    if trial.state == before:
        return outcome
    with transaction.atomic():
        # Moves sent at once take turns, so none is lost or counted twice.
        user.lock()
        entry = _entry(user.pk, game, day)
        attempt = GAMES[game](trial.puzzle, entry and entry.data)
        was_finished = attempt.finished
        outcome = act(attempt)
        _save(user, attempt, entry.done_on if entry else None)
        if attempt.finished and not was_finished:
            missed.add(user, game, attempt.puzzle.version, attempt.missed)
    return outcome


def _save(user: User, attempt: Attempt, done_on: date | None) -> None:
    puzzle = attempt.puzzle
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
        done_on=done_on or (user.today() if attempt.done else None),
    )


def play(user: User, day: date, game: str, move: str) -> Any:
    return _change(user, day, game, lambda attempt: attempt.play(move))


def hint(user: User, day: date, game: str) -> str:
    return _change(user, day, game, Attempt.take_hint)


def reveal(user: User, day: date, game: str) -> Attempt:
    return _change(user, day, game, Attempt.reveal)
