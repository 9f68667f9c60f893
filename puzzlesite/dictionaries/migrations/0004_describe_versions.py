from typing import Any

from django.db import migrations, models

# What release 1.0.0 wrote as the format of every revision. Each went live as it was made.
REVISION = "The version before, with single words added or removed"


def describe_versions(apps: Any, schema_editor: Any) -> None:
    dictionaries = apps.get_model("dictionaries", "Dictionary").objects.using(schema_editor.connection.alias)
    for dictionary in dictionaries:
        versions = dictionary.versions
        versions.update(language=dictionary.language)
        live_number = dictionary.live.number if dictionary.live else 0
        versions.filter(models.Q(number__lte=live_number) | models.Q(report__format=REVISION)).update(
            published=True
        )
        dictionary.last_number = versions.aggregate(last=models.Max("number"))["last"] or 0
        dictionary.save(update_fields=["last_number"])


class Migration(migrations.Migration):
    dependencies = [("dictionaries", "0003_published_and_revises")]

    operations = [migrations.RunPython(describe_versions, migrations.RunPython.noop)]
