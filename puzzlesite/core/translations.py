"""Compiles the `.po` files as the site starts, so that nobody needs gettext to install or to translate."""

import tempfile
from hashlib import sha256
from pathlib import Path

import polib


def compile_changed(sources: Path, compiled: Path) -> None:
    """A file's time cannot tell whether it has changed, since an upgrade may bring an older one."""
    for source in sources.glob("*/LC_MESSAGES/django.po"):
        catalogue = compiled / source.relative_to(sources).with_suffix(".mo")
        stamp, digest = catalogue.with_suffix(".sha256"), sha256(source.read_bytes()).digest()
        if not (catalogue.exists() and stamp.exists() and stamp.read_bytes() == digest):
            _write_whole(catalogue, polib.pofile(source).to_binary())
            _write_whole(stamp, digest)


def _write_whole(path: Path, content: bytes) -> None:
    """Another process may be starting at the same moment."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(path)
