"""Playing a set puzzle, daily or for practice. Every change is saved before it is answered."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date
from typing import Any, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts.languages import language_of
from puzzlesite.accounts.models import Guest, Onlooker, Player, User
from puzzlesite.daily import models, puzzles, recording
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.daily.models import USUAL, Puzzle
from solver.errors import PuzzleError
from solver.lexicon import Language

Outcome = TypeVar("Outcome")


def today_for(player: Onlooker) -> date:
    return timezone.localdate() if isinstance(player, AnonymousUser) else player.today()


def _reached(player: Onlooker, day: date) -> date:
    """The player's today; or `day`, if they had begun it before they moved their time zone west."""
    today = today_for(player)
    if day <= today or isinstance(player, AnonymousUser):
        return today
    return day if player.attempts.filter(puzzle__date=day).exists() else today


def language_for(player: Onlooker, asked: str) -> str:
    """The one that a request asks for, or else the player's own."""
    if asked == USUAL:
        return ""
    return Language.named(asked).code if asked else language_of(player)


def puzzle_on(player: Onlooker, day: date, game: str, language: str = "") -> Puzzle:
    return puzzles.open_puzzle(day, game, _reached(player, day), language_for(player, language))


def puzzles_on(player: Onlooker, day: date, language: str = "") -> dict[str, Attempt]:
    """What anyone may see of them, as attempts with no moves."""
    reached, language = _reached(player, day), language_for(player, language)
    return {name: game(puzzles.open_puzzle(day, name, reached, language)) for name, game in GAMES.items()}


def _stored(player: Onlooker, puzzle: Puzzle) -> models.Attempt | None:
    """In SQL, for speed: every move makes it."""
    if isinstance(player, AnonymousUser):
        return None
    sql = f"SELECT * FROM daily_attempt WHERE {player.owner_field}_id = %s AND puzzle_id = %s"
    if row := next(iter(models.Attempt.objects.raw(sql, [player.pk, puzzle.pk])), None):
        row.puzzle = puzzle
    return row


def attempt_at(player: Onlooker, puzzle: Puzzle) -> Attempt:
    """To look at."""
    row = _stored(player, puzzle)
    return Attempt.of(row) if row else GAMES[puzzle.game](puzzle)


def in_time(player: Onlooker, attempt: Attempt) -> bool:
    """Whether the puzzle was done in time for a streak, or would be if it were done now."""
    day, row, today = attempt.puzzle.date, attempt.row, today_for(player)
    assert day, "Only a daily puzzle can be late."
    done_on = row and row.result and row.result.done_on
    return (done_on or recording.counts_for(day, row.begun_on if row else today, today)) == day


def change(
    player: Player, puzzle: Puzzle, act: Callable[[Attempt], Outcome], opened_on: date | None = None
) -> Outcome:
    # A dry run first, so that a move which is refused waits for no lock.
    trial = attempt_at(player, puzzle)
    before = deepcopy(trial.state)
    outcome = act(trial)
    if trial.state == before:
        return outcome
    with transaction.atomic():
        # Moves sent at once take turns, so none is lost or counted twice.
        player = player.lock()
        row = _stored(player, puzzle) or _begin(player, puzzle, opened_on or player.today())
        attempt = Attempt.of(row)
        was_finished = attempt.finished
        outcome = act(attempt)
        recording.save(player, attempt, was_finished)
    return outcome


def _begin(player: Player, puzzle: Puzzle, begun_on: date) -> models.Attempt:
    if not Puzzle.objects.select_for_update(no_key=True).filter(pk=puzzle.pk, draw=puzzle.draw).exists():
        raise PuzzleError("", _("That puzzle has just been replaced. Reload the page for the new one."))
    row = models.Attempt(puzzle=puzzle, begun_on=begun_on, as_guest=isinstance(player, Guest))
    setattr(row, player.owner_field, player)
    return row


def adopt(user: User, guest: Guest) -> int:
    """Make a guest's play the user's. Returns how many puzzles keep the user's own moves instead."""
    user.lock()
    left_out = 0
    for row in guest.attempts.select_related("puzzle__version", "result"):
        if own := _stored(user, row.puzzle):
            left_out += not _merge(user, own, row)
            continue
        row.user, row.guest = user, None
        recording.hand_over(user, Attempt.of(row))
    return left_out


def _merge(user: User, own: models.Attempt, guests: models.Attempt) -> bool:
    """False if any of the guest's moves are left out."""
    attempt, other = Attempt.of(own), Attempt.of(guests)
    before, was_finished = deepcopy(attempt.state), attempt.finished
    attempt.take_in(other)
    if attempt.state != before:
        own.as_guest, own.begun_on = True, min(own.begun_on, guests.begun_on)
        recording.merge(user, attempt, guests.result, was_finished)
    return all(move in attempt.moves for move in other.moves)


def play(player: Player, puzzle: Puzzle, move: str) -> Any:
    return change(player, puzzle, lambda attempt: attempt.play(move))
