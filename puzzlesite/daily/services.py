"""Playing a daily puzzle. Every change is saved before it is answered."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date, timedelta
from typing import Any, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzlesite.accounts.models import Guest, Onlooker, Player, User
from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.daily.models import Puzzle, StoredAttempt
from puzzlesite.history import kinds, missed, scorecards, stats
from puzzlesite.history import services as history
from puzzlesite.history.models import DAILY, Game
from puzzlesite.history.scorecards import Mark
from puzzlesite.history.stats import Streaks
from solver.errors import PuzzleError

Outcome = TypeVar("Outcome")
DAY = timedelta(days=1)


def register(game: type[Attempt], scores: kinds.Scores) -> None:
    GAMES[game.game] = game
    kinds.register(kinds.EntryKind(game.game, DAILY, gettext_lazy("Daily puzzle"), _url, scores))
    scorecards.register(scorecards.Contest(game.game, Game(game.game).label, scores.measure, game.lower_wins))


def _url(entry: kinds.Kept) -> str:
    return reverse("daily:play", args=[entry.date, entry.game])


def today_for(player: Onlooker) -> date:
    return timezone.localdate() if isinstance(player, AnonymousUser) else player.today()


def _stored(player: Onlooker, puzzle_id: int) -> StoredAttempt | None:
    """In SQL, for speed: every move makes it."""
    if isinstance(player, AnonymousUser):
        return None
    sql = f"SELECT * FROM daily_storedattempt WHERE {player.owner_field}_id = %s AND puzzle_id = %s"
    return next(iter(StoredAttempt.objects.raw(sql, [player.pk, puzzle_id])), None)


def _reached(player: Onlooker, day: date) -> date:
    """The player's today; or `day`, if they had begun it before they moved their time zone west."""
    today = today_for(player)
    if day <= today or isinstance(player, AnonymousUser):
        return today
    return day if player.attempts.filter(puzzle__date=day).exists() else today


def _open(player: Onlooker, day: date, game: str) -> tuple[Puzzle, Attempt]:
    puzzle = puzzles.open_puzzle(day, game, _reached(player, day))
    stored = _stored(player, puzzle.pk)
    return puzzle, GAMES[game](puzzle, stored and stored.state)


def attempt_at(player: Onlooker, day: date, game: str) -> Attempt:
    """To look at."""
    return _open(player, day, game)[1]


def puzzles_on(player: Onlooker, day: date) -> dict[str, Attempt]:
    """What anyone may see of them, as attempts with no moves."""
    reached = _reached(player, day)
    return {game: GAMES[game](puzzles.open_puzzle(day, game, reached)) for game in Game.values}


def _counts_for(day: date, begun_on: date, today: date) -> date:
    """A puzzle begun on its day counts for that day until the end of the next."""
    return day if begun_on <= day and today <= day + DAY else today


def in_time(player: Onlooker, day: date, puzzle_id: int) -> bool:
    """Whether the puzzle was done in time for a streak, or would be if it were done now."""
    today = today_for(player)
    stored = _stored(player, puzzle_id) or StoredAttempt(begun_on=today)
    return (stored.done_on or _counts_for(day, stored.begun_on, today)) == day


def streaks(player: Player) -> Streaks:
    if isinstance(player, User):
        return stats.streaks(player)
    on_time = player.attempts.filter(done_on=F("puzzle__date"))
    return Streaks.of(on_time.values_list("puzzle__date", flat=True), player.today())


def change(
    player: Player, day: date, game: str, act: Callable[[Attempt], Outcome], opened_on: date | None = None
) -> Outcome:
    # A dry run first, so that a move which is refused waits for no lock.
    puzzle, trial = _open(player, day, game)
    before = deepcopy(trial.state)
    outcome = act(trial)
    if trial.state == before:
        return outcome
    with transaction.atomic():
        # Moves sent at once take turns, so none is lost or counted twice.
        player.lock()
        stored = _stored(player, puzzle.pk) or _begin(player, puzzle, opened_on or player.today())
        stored.puzzle = puzzle
        attempt = GAMES[game](puzzle, stored.state)
        was_finished = attempt.finished
        outcome = act(attempt)
        _save(attempt, stored, player.today())
        if isinstance(player, User):
            _record(player, attempt, stored, has_just_ended=attempt.finished and not was_finished)
    return outcome


def _begin(player: Player, puzzle: Puzzle, begun_on: date) -> StoredAttempt:
    if not Puzzle.objects.select_for_update(no_key=True).filter(pk=puzzle.pk, draw=puzzle.draw).exists():
        raise PuzzleError("", _("That puzzle has just been redrawn. Reload the page for the new one."))
    stored = StoredAttempt(puzzle=puzzle, begun_on=begun_on, begun_as_guest=isinstance(player, Guest))
    setattr(stored, player.owner_field, player)
    return stored


def _save(attempt: Attempt, stored: StoredAttempt, today: date) -> None:
    day = stored.puzzle.date
    stored.state = attempt.state
    if attempt.done and not stored.done_on:
        stored.done_on = _counts_for(day, stored.begun_on, today)
    if today <= day:
        marks = {
            Mark.HINTED: attempt.hints,
            Mark.GAVE_UP: attempt.gave_up,
            Mark.GUEST: stored.begun_as_guest,
            Mark.IN_PLAY: not attempt.finished and not attempt.done,
        }
        stored.result = {"score": attempt.standing, "marks": sum(mark for mark in marks if marks[mark])}
    stored.save()


def _record(user: User, attempt: Attempt, stored: StoredAttempt, has_just_ended: bool) -> None:
    """What only an account has: history, a scorecard, and words to drill."""
    puzzle = stored.puzzle
    history.record(
        user,
        kinds.KINDS[puzzle.game, DAILY],
        str(puzzle.date),
        attempt.summary,
        date=puzzle.date,
        version=attempt.puzzle.version,
        data=attempt.state,
        score=attempt.score,
        hinted=bool(attempt.hints),
        done_on=stored.done_on,
    )
    if stored.result:
        scorecards.enter(user, puzzle.game, puzzle.date, **stored.result)
    if has_just_ended:
        missed.add(user, puzzle.game, attempt.puzzle.version, attempt.missed)


def adopt(user: User, guest: Guest) -> int:
    """Make a guest's play the user's. Returns how many puzzles are left out, as the user had begun them."""
    user.lock()
    taken = guest.attempts.filter(puzzle__in=user.attempts.values("puzzle")).delete()[0]
    for stored in guest.attempts.select_related("puzzle__version"):
        stored.user, stored.guest = user, None
        stored.save()
        attempt = GAMES[stored.puzzle.game](stored.puzzle, stored.state)
        _record(user, attempt, stored, has_just_ended=attempt.finished)
    guest.practices.update(user=user, guest=None)
    return taken


def play(player: Player, day: date, game: str, move: str) -> Any:
    return change(player, day, game, lambda attempt: attempt.play(move))


def hint(player: Player, day: date, game: str) -> str:
    return change(player, day, game, Attempt.take_hint)


def reveal(player: Player, day: date, game: str) -> Attempt:
    return change(player, day, game, Attempt.reveal)
