import bz2
import gzip
import io
import lzma
import random
import tarfile
import zipfile

import pytest

from solver.wordlists import unpacking
from tests.solver.wordlists.reading import read, refusal, words

LIST = b"cat\ndog\nemu\n"
ICELANDIC = "ást\neðla\nþorskur\næði\nöld\n"
POLISH = "gęś\nłąka\nśnieg\nwiększość\nźrebię\nżółw\n"


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(data):
    packed, entry = io.BytesIO(), tarfile.TarInfo("words.txt")
    entry.size = len(data)
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


PACKERS = [gzip.compress, bz2.compress, lzma.compress, tarred, lambda data: zipped({"words": data})]


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_list_is_known_by_its_content(pack):
    assert words(pack(LIST)) == "cat dog emu"


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_list_that_is_cut_off_is_refused(pack):
    assert "cut off" in refusal(pack(LIST * 50)[:-9]).message


@pytest.mark.parametrize("pack", [*PACKERS, bytes])
def test_the_size_limit_applies_after_unpacking(pack, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 20_000)
    assert "256 MB" in refusal(pack(LIST * 2000)).message


def test_a_zip_may_hold_the_usual_companions():
    names = ("__MACOSX/._words.txt", "list/.DS_Store", "list/README.txt", "LICENSE", "list/en.aff")
    report = read(zipped({**dict.fromkeys(names, "other things"), "list/en.dic": LIST})).report
    assert (report.word_count, report.unpacked) == (3, ["zip (list/en.dic)"])


def test_a_zip_of_two_lists_needs_the_member_option():
    packed = zipped({"a.txt": LIST, "more/b.txt": "fox"})
    assert "member option" in refusal(packed).message
    assert words(packed, member="b.txt") == "fox"


def test_a_spreadsheet_is_refused_with_what_to_do():
    assert "CSV" in refusal(zipped({"[Content_Types].xml": "<a/>", "xl/workbook.xml": "<b/>"})).message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_encoding_is_found(encoding):
    assert words(ICELANDIC.encode(encoding), language="icelandic").split() == ICELANDIC.split()


@pytest.mark.parametrize("encoding", ["cp1250", "iso-8859-2"])
def test_the_old_polish_encodings_are_told_apart(encoding):
    assert words(POLISH.encode(encoding), language="polish").split() == POLISH.split()


def test_one_accent_at_the_end_of_a_long_file_is_seen():
    assert words(LIST * 20_000 + "café".encode("cp1252")) == "cafe cat dog emu"


def test_the_encoding_option_overrides_detection():
    assert words("кот".encode("koi8-r"), language="other", encoding="koi8-r") == "кот"


def test_bytes_that_are_not_in_the_encoding_are_refused_with_their_line():
    error = refusal(b"cat\ncaf\xe9\ndog", encoding="utf-8")
    assert (error.field, error.message[:6]) == ("encoding", "Line 2")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_stops_within_a_character_is_cut_off(encoding):
    assert "cut off" in refusal(f"{ICELANDIC}á".encode(encoding)[:-1], language="icelandic").message


@pytest.mark.parametrize("data", [random.Random(1).randbytes(2000), b"%PDF-1.4\ncat", b"\x89PNG\r\n\x1a\n"])
def test_a_binary_file_is_refused(data):
    assert "binary" in refusal(data).message
