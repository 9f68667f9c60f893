from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("scrabble", "0007_seat_stored_games")]
    operations = [migrations.DeleteModel(name="StoredGame")]
