from django.db import migrations


class Migration(migrations.Migration):
    """The table keeps its rows, and `dictionaries` takes it over."""

    dependencies = [("reports", "0002_refused_words")]

    operations = [
        migrations.AlterModelTable("RefusedWord", "dictionaries_refusedword"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("RefusedWord")]),
    ]
