from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def keep_permissions(apps: Any, editor: Any) -> None:
    types = apps.get_model("contenttypes", "ContentType").objects.using(editor.connection.alias)
    types.filter(app_label="reports", model="refusedword").update(app_label="dictionaries")


class Migration(migrations.Migration):
    """The table comes from `reports`, with its rows."""

    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("dictionaries", "0005_name_published_versions"),
        ("reports", "0003_refused_words_to_dictionaries"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="RefusedWord",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("language", models.CharField(max_length=20)),
                        ("word", models.CharField(max_length=60)),
                        (
                            "user",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="refused_words",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                    ],
                    options={
                        "ordering": ["-pk"],
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("user", "language", "word"), name="one_refusal_a_word"
                            )
                        ],
                    },
                ),
            ]
        ),
        migrations.RunPython(keep_permissions, migrations.RunPython.noop),
    ]
