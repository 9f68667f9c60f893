from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("daily", "0008_gather_results")]

    operations = [
        migrations.DeleteModel("Practice"),
        migrations.RemoveField("attempt", "done_on"),
        migrations.RemoveField("attempt", "standing"),
    ]
