import pytest

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from solver.wordlists import ImportOptions, packaged, read_wordlist
from solver.wordlists.usage import Usage


def borrowing(text, language):
    return read_wordlist(text.encode(), ImportOptions(language), Usage(LANGUAGES[language]))


@pytest.mark.slow
def test_a_plain_list_borrows_frequencies_and_base_forms():
    imported = borrowing("lagða\nhestur\nhesti\nstóll\nkisur\nxþxþx\nnegri\n", "icelandic")
    book = imported.wordbook
    assert book.answer_words(5) == ["stóll"]
    assert (book.entry("hesti").base, book.entry("hesti").common) == ("hestur", True)
    assert not book.entry("xþxþx").common
    assert book.entry("negri").offensive
    assert imported.report.borrowed == ["frequencies"]
    assert imported.report.sources[0].licence == "CC BY-SA 4.0"


@pytest.mark.slow
def test_a_lists_own_frequencies_stand_and_its_plurals_are_marked():
    book = borrowing("maison 10\nmaisons 5000\nchat 700\n", "french").wordbook
    assert book.entry("maisons").zipf > book.entry("chat").zipf > book.entry("maison").zipf
    assert [entry.word for entry in book.entries(list(book.lexicon)) if entry.s_form] == ["maisons"]


@pytest.mark.slow
def test_a_word_that_owes_its_frequency_to_a_name_is_no_answer():
    assert borrowing("peter\nbrood\nhappy\n", "dutch").wordbook.answer_words(5) == ["brood"]


def test_a_missing_package_is_named_with_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setattr(packaged, "HUNSPELL_FOLDERS", ())
    monkeypatch.setenv("DICPATH", str(tmp_path))
    with pytest.raises(PuzzleError, match="apt-get install hunspell-de-de"):
        packaged.package_for("german").read()
    for end in ("dic", "aff"):
        (tmp_path / f"de_DE.{end}").touch()
    assert not packaged.package_for("german").lack
    with pytest.raises(PuzzleError, match="For another language, upload a list"):
        packaged.package_for("klingon")
