"""Key each of the assistant's games by its id."""

from typing import Any

from django.db import migrations

from puzzlesite.core.digests import digest_of

ID_LENGTH = 12


def key_by_id(apps: Any, _editor: Any) -> None:
    """A game with no id is known by a digest of its data. Of those that share an id, the latest keeps it."""
    games = apps.get_model("history", "Entry").objects.filter(game="octordle", kind="helper")
    taken = set()
    for pk in list(games.order_by("-updated_at", "-pk").values_list("pk", flat=True)):
        user, data = games.values_list("user", "data").get(pk=pk)
        game_id = data.get("game_id") or digest_of(data)[:ID_LENGTH]
        if (user, game_id) in taken:
            game_id = data["game_id"] = digest_of([game_id, pk])[:ID_LENGTH]
        taken.add((user, game_id))
        games.filter(pk=pk).update(key=digest_of(game_id), data=data)


class Migration(migrations.Migration):
    dependencies = [("octordle", "0004_hard_in_searches"), ("history", "0002_missedword")]
    operations = [migrations.RunPython(key_by_id, migrations.RunPython.noop)]
