"""Every sentence of the site is translated into each of its languages, and no translation is stale."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils import translation

from puzzlesite.core import translations
from solver.messages import sentences

ROOT = Path(__file__).parents[3]
TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
# The text that joins a list is translated, and `lower` may be dropped.
MARKS = re.compile(r"%(?:\(\w+\))?[-+.\d]*[sdf]|\{\w+(?::[,.\d]*[dfg%]?(?=\}))?|</?\w+[^>]*>")


def catalogue(code, root=ROOT):
    return polib.pofile(root / "locale" / code / "LC_MESSAGES" / "django.po")


def keys(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


def faults_of(entry):
    if not entry.translated():
        return "missing or fuzzy"
    allowed = [Counter(MARKS.findall(text)) for text in (entry.msgid, entry.msgid_plural or entry.msgid)]
    forms = entry.msgstr_plural.values() or [entry.msgstr]
    if any(Counter(MARKS.findall(form)) not in allowed for form in forms):
        return "other placeholders or tags"
    # Templates put a translation in an attribute as it is.
    return "a straight quote" if '"' not in entry.msgid and any('"' in form for form in forms) else ""


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
def test_every_sentence_is_translated_with_its_placeholders(code):
    assert {entry.msgid: fault for entry in catalogue(code) if (fault := faults_of(entry))} == {}


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("%(count)s words", "%(count)s Wörter", ""),
        ("%(count)s words", "", "missing or fuzzy"),
        ("%(count)s words", "%(zahl)s Wörter", "other placeholders or tags"),
        ("{count:,} <b>words</b>", "{count} <b>Wörter</b>", "other placeholders or tags"),
        ("{words: or }", "{words: oder }", ""),
        ("Play", 'Das "Spiel"', "a straight quote"),
    ],
)
def test_a_faulty_translation_would_be_noticed(english, translated, fault):
    assert faults_of(polib.POEntry(msgid=english, msgstr=translated)) == fault


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is not installed.")
def test_the_catalogues_have_just_the_sentences_that_are_in_the_source(tmp_path):
    for folder in ("puzzlesite", "solver", "templates"):
        ignored = shutil.ignore_patterns("__pycache__", "*.onnx", "*.xz")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    (tmp_path / "locale").mkdir()
    subprocess.run([sys.executable, ROOT / "manage.py", "makemessages", "-l", "de"], cwd=tmp_path, check=True)
    wanted = keys(catalogue("de", tmp_path))
    assert {code: wanted ^ keys(catalogue(code)) for code in TRANSLATED} == {
        code: set() for code in TRANSLATED
    }
    said = {
        (None, each.singular, each.plural) for each in sentences().values() if each.code != "any.paragraph"
    }
    assert said <= wanted


@pytest.mark.slow
def test_no_sentence_hides_from_makemessages_in_an_f_string_or_behind_another_name():
    hidden = re.compile(r"""\bf["'].*\{n?(gettext|_)\(|gettext\w* as (?!_\b)""")
    assert [
        path.name for path in (ROOT / "puzzlesite").rglob("*.py") if hidden.search(path.read_text())
    ] == []


def test_an_edited_file_is_compiled_again_whatever_its_time(tmp_path):
    source = tmp_path / "po" / "de" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    for word in ("Brett", "Platte"):
        source.write_text(f'msgid "Board"\nmsgstr "{word}"\n')
        shutil.copystat(ROOT / "LICENSE", source)
        translations.compile_changed(tmp_path / "po", tmp_path / "mo")
        assert polib.mofile(str(tmp_path / "mo/de/LC_MESSAGES/django.mo")).find("Board").msgstr == word


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_site_has_compiled_each_catalogue(code):
    with translation.override(code):
        assert translation.gettext("Skip to the page") != "Skip to the page"
