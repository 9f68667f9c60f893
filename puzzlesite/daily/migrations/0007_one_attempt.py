import django.db.models.deletion
from django.db import migrations, models

import puzzlesite.daily.models


class Migration(migrations.Migration):
    dependencies = [("daily", "0006_results_from_history"), ("history", "0008_result")]

    operations = [
        migrations.RenameModel("StoredAttempt", "Attempt"),
        migrations.AlterModelOptions("attempt", {"ordering": ["-id"]}),
        migrations.RenameField("attempt", "result", "standing"),
        migrations.RenameField("attempt", "begun_as_guest", "as_guest"),
        migrations.AlterField(
            "attempt",
            "as_guest",
            models.BooleanField(default=False, help_text="Some of it was played as a guest."),
        ),
        migrations.AddField(
            "attempt",
            "result",
            models.OneToOneField(
                "history.result",
                django.db.models.deletion.CASCADE,
                blank=True,
                null=True,
                related_name="attempt",
                help_text="Practice has none.",
            ),
        ),
        migrations.RemoveConstraint("puzzle", "one_puzzle_a_day"),
        migrations.AddField(
            "puzzle", "language", models.CharField(default="", max_length=20), preserve_default=False
        ),
        migrations.AlterField(
            "puzzle",
            "date",
            models.DateField(
                blank=True, null=True, help_text="Empty for practice, which is one player's own."
            ),
        ),
        migrations.AlterField(
            "puzzle", "game", models.CharField(choices=puzzlesite.daily.models.game_choices, max_length=20)
        ),
        migrations.AddConstraint(
            "puzzle", models.UniqueConstraint(fields=("date", "game", "language"), name="one_puzzle_a_day")
        ),
    ]
