"""What the settings keep in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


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
