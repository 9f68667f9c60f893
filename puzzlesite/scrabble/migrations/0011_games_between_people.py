import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("history", "0009_entries_are_an_index"),
        ("scrabble", "0010_sum_up_stored_games"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seen_at",
                    models.FloatField(help_text="When the site was last known to be up, as a Unix time."),
                ),
                ("downtime", models.FloatField(default=0, help_text="In seconds, before then.")),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="allows_hints",
            field=models.BooleanField(default=True, help_text="Between people, only if all have agreed."),
        ),
        migrations.AddField(
            model_name="game",
            name="deadline",
            field=models.FloatField(
                blank=True,
                db_index=True,
                help_text="When the mover's time runs out, in the site's uptime.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="invitation",
            field=models.CharField(
                editable=False,
                help_text="Only a game between people has one.",
                max_length=32,
                null=True,
                unique=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="lost_on_time",
            field=models.BooleanField(default=False, help_text="By the resigner."),
        ),
        migrations.AddField(
            model_name="game",
            name="rematch",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="scrabble.game",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="waiting",
            field=models.BooleanField(default=False, help_text="A seat is open, so no tiles are dealt yet."),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_open",
            field=models.BooleanField(
                default=False,
                help_text="Not taken yet, but kept for its user or guest. A name alone is of one who declined.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="mail_link",
            field=models.TextField(
                blank=True, help_text="The game's full address, if its user has asked for mail."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="played_from",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The number of the seat whose device is passed to this player.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="review",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reviewed_seat",
                to="history.entry",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="reviewed_revision",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="seat",
            name="entry",
            field=models.OneToOneField(
                blank=True,
                help_text="In its user's history.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seat",
                to="history.entry",
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="user",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
