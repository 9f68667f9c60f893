"""Release 1.0.0, unpacked from the repository, for benchmarks that run beside it."""

import io
import subprocess
import tarfile
from pathlib import Path

from tests.sites import ROOT

RELEASE = "3dcdb00"


def unpack_release(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder
