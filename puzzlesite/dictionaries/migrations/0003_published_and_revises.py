import django.db.models.deletion
from django.db import migrations, models

import puzzlesite.dictionaries.models


class Migration(migrations.Migration):
    dependencies = [("dictionaries", "0002_version_revises_built_in")]

    operations = [
        migrations.AddField(
            model_name="dictionary",
            name="last_number",
            field=models.PositiveIntegerField(
                default=0, editable=False, help_text="A discarded version's number is not used again."
            ),
        ),
        migrations.AddField(
            model_name="version",
            name="language",
            field=models.CharField(
                choices=puzzlesite.dictionaries.models.language_choices, default="", max_length=20
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="version",
            name="new_name",
            field=models.CharField(
                blank=True, help_text="What the dictionary is called once this is published.", max_length=100
            ),
        ),
        migrations.AddField(
            model_name="version",
            name="published",
            field=models.BooleanField(default=False, help_text="It is live, or has been."),
        ),
        migrations.AddField(
            model_name="version",
            name="revises",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="dictionaries.version",
            ),
        ),
    ]
