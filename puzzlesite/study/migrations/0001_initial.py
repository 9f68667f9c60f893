from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def keep_permissions(apps: Any, editor: Any) -> None:
    types = apps.get_model("contenttypes", "ContentType").objects.using(editor.connection.alias)
    types.filter(app_label="history", model="missedword").update(app_label="study")


class Migration(migrations.Migration):
    """The table comes from `history`, with its rows."""

    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("history", "0007_missed_words_to_study"),
        ("dictionaries", "0005_name_published_versions"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="MissedWord",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("word", models.CharField(max_length=60)),
                        ("alphagram", models.CharField(max_length=60)),
                        (
                            "game",
                            models.CharField(
                                choices=[
                                    ("target", "Target"),
                                    ("scrabble", "Scrabble"),
                                    ("octordle", "Octordle"),
                                    ("finder", "Word finder"),
                                ],
                                max_length=20,
                            ),
                        ),
                        (
                            "run",
                            models.PositiveIntegerField(
                                default=0, help_text="Right answers in a row, in the drill."
                            ),
                        ),
                        ("due_on", models.DateField()),
                        (
                            "given",
                            models.JSONField(
                                blank=True,
                                default=list,
                                help_text="The answers so far, while its card is due.",
                            ),
                        ),
                        (
                            "last_given",
                            models.JSONField(
                                blank=True, default=list, help_text="Those that last ended its card."
                            ),
                        ),
                        (
                            "user",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="missed_words",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "version",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="+",
                                to="dictionaries.version",
                            ),
                        ),
                    ],
                    options={
                        "ordering": ["due_on", "id"],
                        "indexes": [models.Index(fields=["user", "alphagram"], name="words_of_a_card")],
                        "constraints": [
                            models.UniqueConstraint(fields=("user", "word"), name="one_missed_word")
                        ],
                    },
                ),
            ]
        ),
        migrations.RunPython(keep_permissions, migrations.RunPython.noop),
    ]
