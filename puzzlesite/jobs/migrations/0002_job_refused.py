from typing import Any

from django.db import migrations, models


def mark_refusals(apps: Any, _schema_editor: object) -> None:
    """A fault left a traceback, but for the loss of workers."""
    failed = apps.get_model("jobs", "Job").objects.filter(state="failed", traceback="", user__isnull=False)
    failed.exclude(error__startswith="The job was given up").update(refused=True)


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="job",
            name="refused",
            field=models.BooleanField(
                default=False, help_text="Whether it failed on bad input, with no fault in the site."
            ),
        ),
        migrations.RunPython(mark_refusals, migrations.RunPython.noop),
    ]
