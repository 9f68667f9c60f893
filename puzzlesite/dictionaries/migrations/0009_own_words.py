from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_languages"),
        ("dictionaries", "0008_offline"),
        ("reports", "0003_refused_words_to_dictionaries"),
    ]

    operations = [
        migrations.RenameModel("RefusedWord", "OwnWord"),
        migrations.AlterField(
            "ownword",
            "user",
            models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="own_words"),
        ),
        migrations.AddField(
            "ownword",
            "guest",
            models.ForeignKey("accounts.guest", models.CASCADE, null=True, related_name="own_words"),
        ),
        migrations.AddField(
            "ownword",
            "accepted",
            models.BooleanField(default=False, help_text="Otherwise their game refuses it."),
        ),
        migrations.AddConstraint(
            "ownword",
            models.UniqueConstraint(fields=("guest", "language", "word"), name="one_guest_verdict_a_word"),
        ),
    ]
