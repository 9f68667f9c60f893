from typing import Any

from django.db import migrations, models

from puzzlesite.core.digests import digest_of


def key_by_revision(apps: Any, _schema_editor: Any) -> None:
    """Every result so far came from the first revision of its engine."""
    results = apps.get_model("jobs", "StoredResult").objects
    for pk, kind, params in list(results.values_list("pk", "kind", "params")):
        results.filter(pk=pk).update(key=digest_of([kind, 1, params]))


class Migration(migrations.Migration):
    dependencies = [("jobs", "0002_job_refused")]

    operations = [
        migrations.AddField(
            model_name="job",
            name="revision",
            field=models.PositiveIntegerField(default=1, help_text="Of its kind's engine, when it was made."),
        ),
        migrations.RunPython(key_by_revision, migrations.RunPython.noop),
    ]
