from typing import Any

from django.db import migrations, models

# What release 1.0.0 wrote as the format of every revision.
REVISION = "The version before, with single words added or removed"


def mark_revisions(apps: Any, schema_editor: Any) -> None:
    versions = apps.get_model("dictionaries", "Version").objects.using(schema_editor.connection.alias)
    lineage = set(versions.filter(built_in=True).values_list("dictionary", "number"))
    revisions = versions.filter(report__format=REVISION).order_by("number")
    for pk, dictionary, number, report in revisions.values_list("pk", "dictionary", "number", "report"):
        if (dictionary, report["changes"]["since"]) in lineage:
            lineage.add((dictionary, number))
            versions.filter(pk=pk).update(revises_built_in=True)


class Migration(migrations.Migration):
    dependencies = [("dictionaries", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="version",
            name="revises_built_in",
            field=models.BooleanField(
                default=False, help_text="It is a built-in version with single words added or removed."
            ),
        ),
        migrations.RunPython(mark_revisions, migrations.RunPython.noop),
    ]
