"""Playing a daily puzzle. Every change is saved before it is answered."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.daily.models import Puzzle
from puzzlesite.history import kinds, missed
from puzzlesite.history import services as history
from puzzlesite.history.models import DAILY, Entry, Game


def register(game: type[Attempt], scores: kinds.Scores) -> None:
    GAMES[game.game] = game
    kinds.register(kinds.EntryKind(game.game, DAILY, _("Daily puzzle"), _url, scores))


def _url(entry: Entry) -> str:
    return reverse("daily:play", args=[entry.date, entry.game])


def today_for(user: Visitor) -> date:
    return user.today() if user.is_authenticated else timezone.localdate()


def _entry(user: Visitor, puzzle: Puzzle) -> Entry | None:
    return Entry.objects.filter(user=user.pk, game=puzzle.game, kind=DAILY, date=puzzle.date).first()


def attempt_at(user: Visitor, day: date, game: str) -> Attempt:
    """To look at. A guest's has no moves."""
    puzzle = puzzles.open_puzzle(day, game, today_for(user))
    entry = _entry(user, puzzle) if user.is_authenticated else None
    return GAMES[game](puzzle, entry and entry.data)


def attempts_on(user: Visitor, day: date) -> dict[str, Attempt]:
    return {game: attempt_at(user, day, game) for game in Game.values}


@contextmanager
def _changing(user: User, day: date, game: str) -> Iterator[Attempt]:
    puzzle = puzzles.open_puzzle(day, game, user.today())
    with transaction.atomic():
        # Moves sent at once take turns, so none is lost or counted twice.
        user.lock()
        entry = _entry(user, puzzle)
        attempt = GAMES[game](puzzle, entry and entry.data)
        was_finished = attempt.finished
        yield attempt
        if attempt.started:
            _save(user, attempt, entry.done_on if entry else None)
        if attempt.finished and not was_finished:
            missed.add(user, game, puzzle.version, attempt.missed)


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
    with _changing(user, day, game) as attempt:
        return attempt.play(move)


def hint(user: User, day: date, game: str) -> str:
    with _changing(user, day, game) as attempt:
        return attempt.take_hint()


def reveal(user: User, day: date, game: str) -> Attempt:
    """End the attempt, unless it has ended."""
    with _changing(user, day, game) as attempt:
        attempt.revealed = attempt.revealed or not attempt.played_out
        return attempt
