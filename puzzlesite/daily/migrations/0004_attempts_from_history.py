from typing import Any

from django.db import migrations


def store_attempts(apps: Any, schema_editor: Any) -> None:
    """Release 1.0.0 kept each attempt in its history entry alone."""
    puzzles, attempts, entries = (
        apps.get_model(name).objects.using(schema_editor.connection.alias)
        for name in ("daily.Puzzle", "daily.StoredAttempt", "history.Entry")
    )
    for puzzle in puzzles.all():
        puzzle.defaults = list(filter(None, [puzzle.version_id, puzzle.data.get("guess_version")]))
        puzzle.save(update_fields=["defaults"])
        attempts.bulk_create(
            attempts.model(
                user_id=entry.user_id,
                puzzle=puzzle,
                state=entry.data,
                begun_on=entry.updated_at.date(),
                done_on=entry.done_on,
            )
            for entry in entries.filter(kind="daily", game=puzzle.game, date=puzzle.date)
        )


class Migration(migrations.Migration):
    dependencies = [("daily", "0003_attempts"), ("history", "0002_missedword")]

    operations = [migrations.RunPython(store_attempts, migrations.RunPython.noop)]
