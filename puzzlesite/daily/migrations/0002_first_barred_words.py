from django.apps.registry import Apps
from django.db import migrations

# Model-labelled. Sound words that make poor answers: too grim, too bodily, or slang for two words.
WORDS = """
    anorexia ayatollah bloodbath carcinoma dunno emphysema enema erotic fentanyl gimme gonna gotta harem hepatitis
    herpes ho homie inbred jacking kinda lemme methadone panty pogrom racist sahib sex sexy smut sociopath sorta
    suffocate terrorist urine vasectomy vomit wanna
"""


def bar_words(apps: Apps, _schema_editor: object) -> None:
    barred = apps.get_model("daily", "BarredWord")
    barred.objects.bulk_create([barred(word=word) for word in WORDS.split()], ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial")]
    operations = [migrations.RunPython(bar_words, migrations.RunPython.noop)]
