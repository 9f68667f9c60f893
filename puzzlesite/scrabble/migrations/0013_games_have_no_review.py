from django.db import migrations


class Migration(migrations.Migration):
    # The mistakes of earlier reviews are read through these fields.
    dependencies = [("scrabble", "0012_give_reviews_to_seats"), ("mistakes", "0002_from_earlier_reviews")]
    operations = [
        migrations.RemoveField(model_name="game", name="review"),
        migrations.RemoveField(model_name="game", name="reviewed_revision"),
    ]
