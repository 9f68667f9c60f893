import bz2
import gzip
import io
import lzma
import random
import tarfile
import zipfile

import pytest

from solver.errors import PuzzleError
from solver.wordlists import ImportOptions, read_wordlist
from solver.wordlists.options import Limits
from tests.solver.wordlists.reading import read, refusal, words

LIST = b"cat\ndog\nemu\n"
ICELANDIC = "ást\neðla\nþorskur\næði\nöld\n"
POLISH = "gęś\nłąka\nśnieg\nwiększość\nźrebię\nżółw\n"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(data, names=("words.txt",), **options):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", **options) as archive:
        for entry in map(tarfile.TarInfo, names):
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


PACKERS = [
    gzip.compress,
    bz2.compress,
    lzma.compress,
    tarred,
    lambda data: zipped({"words": data}),
    lambda data: zipped({"words": data}, zipfile.ZIP_BZIP2),
    lambda data: zipped({"words": data}, zipfile.ZIP_LZMA),
]


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_list_is_known_by_its_content(pack):
    assert words(pack(LIST)) == "cat dog emu"


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_list_that_is_cut_off_is_refused(pack):
    assert "cut off" in refusal(pack(LIST * 50)[:-9]).message


@pytest.mark.parametrize("pack", [*PACKERS, bytes])
def test_the_size_limit_applies_after_unpacking(pack):
    with pytest.raises(PuzzleError, match="larger than 1 MB"):
        read_wordlist(pack(LIST * 100_000), ImportOptions(), limits=Limits(size=1 << 20))


def test_a_zip_may_hold_the_usual_companions():
    names = ("__MACOSX/._words.txt", "list/.DS_Store", "list/README.txt", "LICENSE", "list/en.aff")
    report = read(zipped({**dict.fromkeys(names, "other things"), "list/en.dic": LIST})).report
    assert (report.word_count, report.unpacked) == (3, ["zip (list/en.dic)"])


def test_a_zip_of_two_lists_needs_the_member_option():
    packed = zipped({"a.txt": LIST, "more/b.txt": "fox"})
    assert "member option" in refusal(packed).message
    assert words(packed, member="b.txt") == "fox"


@pytest.mark.parametrize("member", ["wörter.txt", "w\udcf6rter.txt"], ids=["typed", "from a shell"])
def test_a_latin_1_name_in_a_tar_can_be_shown_chosen_and_stored(member):
    packed = tarred(LIST, ["wörter.txt", "wärter.txt"], format=tarfile.GNU_FORMAT, encoding="latin-1")
    assert "wörter.txt, wärter.txt" in refusal(packed).message
    assert read(packed, member=member).report.unpacked == ["gzip", "tar (wörter.txt)"]
    assert ImportOptions(member=member).member == "wörter.txt"


def test_a_definition_holds_nothing_that_a_database_refuses():
    book = read(r'{"cat": "a\u0000 pet\ud800", "dog": "a friend"}').wordbook
    assert book.entry("cat").definition == "a\ufffd pet\ufffd"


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


@pytest.mark.parametrize("first", ["BMW", "MZEE", "OTTO", "dex"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
def test_a_first_word_is_not_taken_for_the_signature_of_a_binary_file(first, encoding):
    file = f"{first}\nspät\nzoo\n".encode(encoding)
    assert words(file, language="german") == f"{first.lower()} spät zoo"


@pytest.mark.parametrize(
    "data",
    [
        random.Random(1).randbytes(2000),
        b"%PDF-1.4\ncat",
        b"\x89PNG\r\n\x1a\n",
        b"BM" + bytes(range(256)),
        b"MZ\x90\x00\x03" + bytes(59) + b"This program cannot be run in DOS mode.",
    ],
    ids=["noise", "document", "picture", "bitmap", "program"],
)
def test_a_binary_file_is_refused(data):
    assert "binary" in refusal(data).message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_short_file_that_ends_in_ctrl_z_is_text(encoding):
    text = "café\r\ndog\r\n"
    files = [
        f"{text}\x1a".encode(encoding),
        text.encode(encoding) + b"\x1a",
        text.encode(encoding) + b"\x1a" * 64,
    ]
    assert [words(file) for file in files] == ["cafe dog"] * 3
