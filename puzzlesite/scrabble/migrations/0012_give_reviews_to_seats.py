"""Each player has a review of their own. Until now a game had one user, who had its review."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def give_reviews_to_seats(apps: Any, _editor: Any) -> None:
    games = apps.get_model("scrabble", "Game").objects.filter(pk=OuterRef("game"))
    apps.get_model("scrabble", "Seat").objects.exclude(entry=None).update(
        review=Subquery(games.values("review")),
        reviewed_revision=Subquery(games.values("reviewed_revision")),
    )


class Migration(migrations.Migration):
    dependencies = [("scrabble", "0011_games_between_people")]
    operations = [migrations.RunPython(give_reviews_to_seats)]
