import json
from typing import Any

from django.db import migrations, models


def quote_errors(apps: Any, _schema_editor: Any) -> None:
    """Each sentence stays as it is, as a string in JSON."""
    jobs = apps.get_model("jobs", "Job").objects
    for pk, error in list(jobs.values_list("pk", "error")):
        jobs.filter(pk=pk).update(error=json.dumps(error))


class Migration(migrations.Migration):
    dependencies = [("jobs", "0003_engine_revisions")]

    operations = [
        migrations.RunPython(quote_errors),
        migrations.AlterField(
            model_name="job", name="error", field=models.JSONField(blank=True, default=str)
        ),
    ]
