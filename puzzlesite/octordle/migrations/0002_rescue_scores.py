"""Score stored Rescue games and reviews as the game does. Pasted results hold their printed scores."""

from typing import Any

from django.db import migrations

SPARE_TURNS = 5


def rescue_score(request: dict[str, Any], solved_at: list[int | None]) -> int:
    limit = request["max_guesses"] or request["boards"] + SPARE_TURNS
    in_time = [turn for turn in solved_at if turn and turn <= limit]
    return len(in_time) + (limit - max(in_time) if len(in_time) == len(solved_at) else 0)


def turns_solved(request: dict[str, Any]) -> list[int | None]:
    boards = zip(*(turn["colours"] for turn in request["turns"]), strict=True)
    return [rows.index("GGGGG") + 1 if "GGGGG" in rows else None for rows in boards]


def rescore(apps: Any, _editor: Any) -> None:
    scored = apps.get_model("history", "Entry").objects.filter(game="octordle", score__isnull=False)
    for entry in scored.filter(kind="helper", data__mode="rescue"):
        entry.score = rescue_score(entry.data, turns_solved(entry.data))
        entry.save(update_fields=["score"])
    for entry in scored.filter(kind="review", data__input__mode="rescue"):
        review = entry.data["review"]
        entry.score = review["score"] = rescue_score(entry.data["input"], review["solved_at"])
        entry.save(update_fields=["score", "data"])


class Migration(migrations.Migration):
    dependencies = [("octordle", "0001_initial"), ("history", "0002_missedword")]
    operations = [migrations.RunPython(rescore, migrations.RunPython.noop)]
