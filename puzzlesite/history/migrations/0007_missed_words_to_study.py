from django.db import migrations


class Migration(migrations.Migration):
    """The table keeps its rows, and `study` takes it over."""

    dependencies = [("history", "0006_scorecards")]

    operations = [
        migrations.AlterModelTable("MissedWord", "study_missedword"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("MissedWord")]),
    ]
