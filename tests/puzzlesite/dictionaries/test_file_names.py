import tarfile

import pytest

from tests.solver.wordlists.test_unpacking import tarred


@pytest.mark.parametrize(
    ("name", "options", "shown"),
    [
        ("wörter.txt", {"format": tarfile.GNU_FORMAT, "encoding": "latin-1"}, "wörter.txt"),
        ("wö\0rter.txt", {"format": tarfile.PAX_FORMAT}, "wö\ufffdrter.txt"),
    ],
    ids=["latin-1", "nul"],
)
def test_a_member_imports_whatever_its_name(upload, name, options, shown):
    job = upload(tarred(b"cat\ndog\n", [name], **options))
    assert job["result"]["unpacked"] == ["gzip", f"tar ({shown})"]
