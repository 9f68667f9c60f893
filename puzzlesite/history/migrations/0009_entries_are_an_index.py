from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("history", "0008_result"), ("daily", "0008_gather_results")]

    operations = [
        migrations.DeleteModel("Scorecard"),
        migrations.RemoveField("entry", "score"),
        migrations.RemoveField("entry", "hinted"),
        migrations.RemoveField("entry", "done_on"),
        migrations.AlterField(
            "entry",
            "title",
            models.CharField(blank=True, help_text="Empty if its kind makes one.", max_length=200),
        ),
    ]
