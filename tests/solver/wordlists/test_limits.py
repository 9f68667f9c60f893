import gzip

import pytest

from solver.wordlists import limits, unpacking
from tests.solver.wordlists.reading import refusal, words
from tests.solver.wordlists.test_unpacking import PACKERS, tarred, zipped

MB = 1 << 20
FLOODS = [
    (b"a", "16,777,216 bytes with no space"),
    (b"\0", "16,777,216 bytes with no space"),
    (b"\n", "20,000,000 lines"),
    (b"\r", "20,000,000 lines"),
    (b"[],", "20,000,000 spaces, commas or brackets"),
    (b"a ", "20,000,000 spaces, commas or brackets"),
]


@pytest.mark.parametrize(("piece", "limit"), FLOODS)
def test_a_flood_is_refused_before_a_quarter_of_it_is_unpacked(piece, limit):
    megabyte = gzip.compress(piece * (MB // len(piece)))
    # The damage would be met by a reader that went on.
    assert limit in refusal(megabyte * 60 + b"damage" + megabyte * 190).message


@pytest.mark.parametrize("pack", [*PACKERS, bytes, lambda data: gzip.compress(zipped({"words": data}))])
def test_the_limits_hold_in_every_packing(pack, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PIECES", 1000)
    assert "1,000 lines" in refusal(pack(b"\n" * 1001)).message
    assert words(pack(b"cat\r\n" * 900)) == "cat"


def test_an_archive_of_too_many_files_is_refused(monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_MEMBERS", 3)
    for packed in (tarred(b"cat", "abcd"), zipped(dict.fromkeys("abcd", "cat"))):
        assert "3 files" in refusal(packed, member="a").message
