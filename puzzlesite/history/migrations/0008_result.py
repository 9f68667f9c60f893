import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_site_settings"),
        ("history", "0007_missed_words_to_study"),
    ]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "guest",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="accounts.guest",
                    ),
                ),
                (
                    "entry",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="result",
                        to="history.entry",
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[("target", "Target"), ("scrabble", "Scrabble"), ("octordle", "Octordle")],
                        max_length=20,
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                (
                    "mode",
                    models.CharField(
                        blank=True, help_text="Results of other modes do not compare.", max_length=40
                    ),
                ),
                (
                    "date",
                    models.DateField(
                        help_text="The puzzle's day, or else the player's day when it was made."
                    ),
                ),
                ("score", models.IntegerField(blank=True, null=True)),
                ("hinted", models.BooleanField(default=False)),
                (
                    "in_play",
                    models.BooleanField(
                        default=False, help_text="It has a score already, but is not yet done."
                    ),
                ),
                (
                    "done_on",
                    models.DateField(
                        blank=True,
                        help_text="The puzzle's day if it was done in time, or else the player's day.",
                        null=True,
                    ),
                ),
                ("contest", models.CharField(blank=True, max_length=20)),
                ("day", models.DateField(blank=True, null=True)),
                ("standing", models.IntegerField(blank=True, null=True)),
                ("marks", models.PositiveSmallIntegerField(default=0, help_text="A sum of `results.Mark`.")),
            ],
            options={
                "ordering": ["-date", "-id"],
                "indexes": [
                    models.Index(fields=["user", "contest", "day", "standing", "marks"], name="standings")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "contest", "day"), name="one_standing_a_day")
                ],
            },
        ),
    ]
