"""What the settings keep in the data folder."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import solver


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


def kernel_cache(cache: Path) -> Path:
    """Named by the solver's source, because Numba misses an edit to a callee in another file."""
    sources = sorted(Path(solver.__file__).parent.rglob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    return cache / "kernels" / digest.hexdigest()[:16]
