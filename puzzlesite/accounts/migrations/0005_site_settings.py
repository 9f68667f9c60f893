from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_shared_addresses"),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteSettings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="Puzzlesite", max_length=60)),
                (
                    "signup",
                    models.CharField(
                        choices=[
                            ("open", "Anyone"),
                            ("invitation", "Only people with an invitation"),
                            ("closed", "Nobody"),
                        ],
                        default="open",
                        max_length=20,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "site settings",
            },
        ),
    ]
