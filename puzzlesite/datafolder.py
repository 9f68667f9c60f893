"""What the settings keep in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from solver._kernel_cache import kernels_home


def secret_key(data: Path) -> str:
    """Generated once. Linking a finished file makes processes that start together agree."""
    path = data / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=data) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def make_room_for_kernels(cache: Path) -> None:
    """A service's user may have no cache folder of its own, and would compile them at every start."""
    with suppress(OSError):
        kernels_home().mkdir(parents=True, exist_ok=True)
    if not os.access(kernels_home(), os.W_OK):
        os.environ["NUMBA_CACHE_DIR"] = str(cache / "kernels")
