"""Debian's dictionaries are imported whole, and held to libhunspell in both directions."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from solver.wordlists.formats import hunspell
from tests.solver.wordlists.libhunspell import speller
from tests.solver.wordlists.reading import read
from tests.solver.wordlists.test_unpacking import zipped

pytestmark = pytest.mark.slow

FOLDER = Path("/usr/share/hunspell")
SAMPLE = 3000
# The file's name, its package, the language, some words, and some that must not be words.
DICTIONARIES = [
    ("fr", "hunspell-fr-classical", "french", "maison chat eau chevaux sommes oeufs", "leau chevals"),
    ("nl", "hunspell-nl", "dutch", "huis huizen ijs bijen gelopen", "amsterdam huisen"),
    ("es_ES", "hunspell-es", "spanish", "casa niños cantabamos deshacer", "madrid casaes"),
    ("de_DE", "hunspell-de-de", "german", "haus häusern strasse sofa milch", "berlin goethe bmw arbeits"),
]


@pytest.fixture
def spellings(monkeypatch):
    """Each entry that the next import makes, before it is folded."""
    seen, original = [], hunspell.read_hunspell

    def watched(*arguments):
        source = original(*arguments)
        rows = list(source.rows)
        seen.extend(row[1] for row in rows)
        return replace(source, rows=rows)

    monkeypatch.setattr(hunspell, "read_hunspell", watched)
    return seen


def guesses(stems, affixes, random):
    """Stems, and stems with up to two suffixes and a prefix, chosen with no regard to flags or conditions."""
    adds = {"PFX": defaultdict(set), "SFX": defaultdict(set)}
    for kind, strip, add in re.findall(r"^([PS]FX)[ \t]+\S+[ \t]+([^\sYN]+)[ \t]+([^\s/]+)", affixes, re.M):
        adds[kind][strip.strip("0")].add(add.strip("0"))
    prefixes = sorted(filter(str.isalpha, adds["PFX"][""]))
    suffixes = {strip: sorted(each) for strip, each in adds["SFX"].items()}

    def suffixed(word, most):
        forms = [word[:at] + add for at in range(len(word) + 1) for add in suffixes.get(word[at:], ())]
        return random.sample(forms, min(most, len(forms)))

    for stem in random.sample(re.findall(r"^[^\s/]+", stems, re.M), SAMPLE):
        for word in (stem, *suffixed(stem, 12)):
            yield from (word, random.choice(prefixes) + word, *suffixed(word, 1))


@pytest.mark.parametrize(
    ("name", "package", "language", "good", "bad"), DICTIONARIES, ids=[each[0] for each in DICTIONARIES]
)
def test_an_import_agrees_with_libhunspell(name, package, language, good, bad, spellings, tmp_path):
    if not (FOLDER / f"{name}.dic").exists():
        pytest.skip(f"Needs Debian's {package}.")
    stems, affixes = ((FOLDER / f"{name}.{kind}").read_bytes() for kind in ("dic", "aff"))
    with speller(stems, affixes, tmp_path) as accepts:
        imported, random = read(zipped({"a.dic": stems, "a.aff": affixes}), language=language), Random(0)
        lexicon, fold = imported.wordbook.lexicon, imported.wordbook.language.fold
        assert imported.doubts == ()
        assert [word for word in f"{good} {bad}".split() if word in lexicon] == good.split()

        # Capitalised entries are filtered out, unless they are German nouns.
        kept = [word for word in random.sample(spellings, SAMPLE) if word.islower() or language == "german"]
        ours = [word for word in kept if fold(word) in lexicon]
        assert len(ours) > SAMPLE / 2
        assert [word for word in ours if not accepts(word)] == []

        tried = {word for word in guesses(stems.decode(), affixes.decode(), random) if word.islower()}
        theirs = [word for word in tried if re.fullmatch("[a-zäöüñ]{2,}", fold(word)) and accepts(word)]
        assert len(theirs) > SAMPLE / 2
        assert [word for word in theirs if fold(word) not in lexicon] == []
