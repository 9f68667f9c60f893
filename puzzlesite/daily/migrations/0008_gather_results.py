from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.core.management.color import no_style
from django.db import migrations
from django.db.models import F, Max
from django.utils import timezone

BATCH = 500
# By the kind of a pasted result's entry: its table, and the day of puzzle 0.
PASTED = {
    "wordle": ("wordle", date(2021, 6, 19)),
    "quordle": ("quordle", date(2022, 1, 24)),
    "share": ("pasted-octordle", date(2022, 1, 24)),
}


def gather_results(apps: Any, _editor: Any) -> None:
    """One player at a time, so that a large site's are never all in memory."""
    attempts = apps.get_model("daily", "Attempt").objects.select_related("puzzle")
    for user in apps.get_model("accounts", "User").objects.iterator():
        _gather_for(apps, user, list(attempts.filter(user=user)))
    for attempt in attempts.filter(user=None).iterator():
        attempt.result = _of_attempt(apps, attempt)
        attempt.result.save()
        attempt.save(update_fields=["result"])


def _gather_for(apps: Any, user: Any, attempts: list[Any]) -> None:
    result_model, entries = apps.get_model("history", "Result"), apps.get_model("history", "Entry").objects
    by_day = {(each.puzzle.game, each.puzzle.date): _of_attempt(apps, each) for each in attempts}
    results, listed_attempts = list(by_day.values()), []
    for entry in entries.filter(user=user).iterator():
        if entry.kind == "daily" and (result := by_day.get((entry.game, entry.date))):
            listed_attempts.append(entry.pk)
        elif entry.kind == "daily" or entry.score is not None or entry.hinted or entry.done_on:
            result = result_model(user=user, game=entry.game, kind=entry.kind, date=entry.date)
            results.append(result)
            if entry.game == "octordle" and entry.kind in PASTED and entry.data["mode"] == "classic":
                contest, first_day = PASTED[entry.kind]
                by_day[contest, first_day + timedelta(min(entry.data["number"], 99_999))] = result
        else:
            continue
        result.entry, result.mode = entry, entry.data.get("mode") or ""
        result.score, result.hinted, result.done_on = entry.score, entry.hinted, entry.done_on
        result.in_play = entry.kind == "daily" and not entry.done_on and entry.data.get("revealed") is False
    for contest, day, standing, marks in _cells(apps, user):
        if (contest, day) not in by_day:
            kind = next((kind for kind in PASTED if PASTED[kind][0] == contest), "daily")
            game = contest if kind == "daily" else "octordle"
            by_day[contest, day] = result_model(user=user, game=game, kind=kind, date=day, score=standing)
            results.append(by_day[contest, day])
        result = by_day[contest, day]
        result.contest, result.day, result.standing, result.marks = contest, day, standing, marks
    result_model.objects.bulk_create(results, BATCH)
    for attempt in attempts:
        attempt.result = by_day[attempt.puzzle.game, attempt.puzzle.date]
    apps.get_model("daily", "Attempt").objects.bulk_update(attempts, ["result"], BATCH)
    # Their titles and data are made from the attempts when they are shown.
    for start in range(0, len(listed_attempts), BATCH):
        entries.filter(pk__in=listed_attempts[start : start + BATCH]).update(title="", data={})


def _of_attempt(apps: Any, attempt: Any) -> Any:
    puzzle = attempt.puzzle
    result = apps.get_model("history", "Result")(
        user_id=attempt.user_id,
        guest_id=attempt.guest_id,
        game=puzzle.game,
        kind="daily",
        date=puzzle.date,
        hinted=bool(attempt.state.get("hints")),
        done_on=attempt.done_on,
    )
    if attempt.standing:
        result.contest, result.day = puzzle.game, puzzle.date
        result.standing, result.marks = attempt.standing["score"], attempt.standing["marks"]
    return result


def _cells(apps: Any, user: Any) -> Iterator[tuple[str, date, int, int]]:
    for card in apps.get_model("history", "Scorecard").objects.filter(user=user):
        for later, (score, marks) in enumerate(zip(card.scores, card.marks, strict=True)):
            if score is not None:
                yield card.contest, card.month + timedelta(later), score, int(marks, 16)


def make_practice_puzzles(apps: Any, editor: Any) -> None:
    """A practice puzzle's number is in its address, so the daily ones move out of its way."""
    puzzle_model, attempt_model = apps.get_model("daily", "Puzzle"), apps.get_model("daily", "Attempt")
    practices = apps.get_model("daily", "Practice").objects
    shift = max(each.aggregate(last=Max("pk"))["last"] or 0 for each in (puzzle_model.objects, practices))
    puzzle_model.objects.update(id=F("id") + shift)
    attempt_model.objects.update(puzzle=F("puzzle") + shift)
    for old in practices.iterator():
        puzzle_model.objects.create(pk=old.pk, game=old.game, version_id=old.version_id, data=old.data)
        owner = {"user_id": old.user_id, "guest_id": old.guest_id}
        attempt_model.objects.create(
            **owner, puzzle_id=old.pk, state=old.state, begun_on=timezone.now().date()
        )
    for statement in editor.connection.ops.sequence_reset_sql(no_style(), [puzzle_model]):
        editor.execute(statement)
    for version, language in apps.get_model("dictionaries", "Version").objects.values_list("pk", "language"):
        puzzle_model.objects.filter(version=version).update(language=language)


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0007_one_attempt"),
        ("octordle", "0004_hard_in_searches"),
        ("scrabble", "0008_delete_stored_game"),
    ]
    operations = [migrations.RunPython(gather_results), migrations.RunPython(make_practice_puzzles)]
