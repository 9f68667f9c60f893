"""Keeping an attempt, and for a daily puzzle its one result and its place in history."""

from datetime import date, timedelta
from typing import Any

from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Player, User
from puzzlesite.daily.attempts import GAMES, Attempt
from puzzlesite.daily.models import address_of
from puzzlesite.history import kinds, missed, results
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry, Result
from puzzlesite.history.results import Mark

DAY = timedelta(days=1)


def register(game: type[Attempt]) -> None:
    """All that a daily game needs: its routes, its kind of entry and its table in clubs follow from it."""
    GAMES[game.game] = game
    kinds.register(
        kinds.EntryKind(
            game.family(),
            game.kind(),
            format_lazy(_("Daily {game}"), game=game.label),
            lambda entry: address_of(entry.date, game.game, entry.language, entry.edition),
            game.scores,
            title=lambda entry: _attempt_in(entry).summary,
            data=lambda entry: _attempt_in(entry).shown_state,
            source="result__attempt__puzzle",
            outcome=str,  # Its title says how it went.
        )
    )
    results.register(results.Contest(game.contest_name(), game.label, game.scores.measure, game.lower_wins))


def _attempt_in(entry: Any) -> Attempt:
    return Attempt.of(entry.result.attempt)


def counts_for(day: date, begun_on: date, today: date) -> date:
    """A puzzle begun on its day counts for that day until the end of the next."""
    return day if begun_on <= day and today <= day + DAY else today


def save(player: Player, attempt: Attempt, was_finished: bool) -> None:
    row, day = attempt.row, attempt.puzzle.date
    assert row
    if day:
        row.result = _result(player, attempt, day)
    row.state = attempt.state
    row.save()
    if isinstance(player, User) and attempt.finished and not was_finished:
        missed.add(player, attempt.family(), attempt.puzzle.version, attempt.missed)


def _result(player: Player, attempt: Attempt, day: date) -> Result:
    """One whose entry has been deleted goes back into history only with a new move."""
    row = attempt.row
    assert row
    result = row.result or Result(
        game=attempt.family(), kind=attempt.kind(), date=day, edition=attempt.puzzle.edition
    )
    if not result.pk or (attempt.is_deleted and attempt.moves != row.state["moves"]):
        _give(player, result, attempt)
    elif result.entry_id:
        Entry.objects.filter(pk=result.entry_id).update(updated_at=timezone.now())
    result.score, result.hinted = attempt.score, bool(attempt.given)
    if attempt.done and not result.done_on:
        result.done_on = counts_for(day, row.begun_on, player.today())
    result.in_play = not attempt.finished and not attempt.done
    marks = {
        Mark.HINTED: attempt.given,
        Mark.GAVE_UP: attempt.gave_up,
        Mark.GUEST: row.as_guest,
        Mark.IN_PLAY: result.in_play,
    }
    results.enter(
        player,
        result,
        attempt.contest_name(),
        day,
        attempt.standing,
        sum(mark for mark in marks if marks[mark]),
    )
    result.save()
    return result


def _give(player: Player, result: Result, attempt: Attempt) -> None:
    """Only an account has a history."""
    if not isinstance(player, User):
        result.guest = player
        return
    kind, version = kinds.KINDS[result.game, result.kind], attempt.puzzle.version
    result.user, result.guest = player, None
    identity = f"{result.date}{result.edition}"
    result.entry = history.record(player, kind, identity, "", date=result.date, version=version)[0]


def hand_over(user: User, attempt: Attempt) -> None:
    """A guest's attempt, whose row now names the user."""
    assert attempt.row
    if result := attempt.row.result:
        _give(user, result, attempt)
    save(user, attempt, was_finished=False)


def merge(user: User, attempt: Attempt, guests: Result | None, was_finished: bool) -> None:
    """The user's attempt has taken in a guest's. Of a day that has ended, the better standing is kept."""
    own = attempt.row and attempt.row.result
    assert own, "Nobody else has a practice puzzle."
    assert guests
    _give(user, own, attempt)
    if attempt.done:
        own.done_on = min(filter(None, (own.done_on, guests.done_on)), default=None)
    sign = -1 if attempt.lower_wins else 1
    if guests.standing is not None and (own.standing is None or sign * guests.standing > sign * own.standing):
        own.contest, own.day, own.standing = guests.contest, guests.day, guests.standing
        own.marks = guests.marks | own.marks & Mark.HINTED
    save(user, attempt, was_finished)


def unlisted(user: User) -> list[dict[str, Any]]:
    """For the export: practice, and daily puzzles whose entries are deleted."""
    rows = user.attempts.filter(result__entry=None).select_related("puzzle")
    return [
        {"game": each.game, "date": each.puzzle.date, "title": each.summary, "score": each.score}
        | each.shown_state
        for each in map(Attempt.of, rows)
    ]
