"""What the settings keep in the data folder."""

import ast
import hashlib
import os
import re
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import solver

COMPILED = re.compile(rb"@kernel|@inline|numba|NamedTuple")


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
    """Named by the kernels' sources, because Numba misses an edit to a callee in another file."""
    sources = sorted(kernel_sources(Path(solver.__file__).parent))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    return cache / "kernels" / digest.hexdigest()[:16]


def kernel_sources(package: Path) -> set[Path]:
    """The modules that hold kernels or the named tuples that they take, and all that those import."""
    waiting = [source for source in package.rglob("*.py") if COMPILED.search(source.read_bytes())]
    found = set()
    while waiting:
        if (source := waiting.pop()) not in found:
            found.add(source)
            waiting += _imported_by(source, package.parent)
    return found


def _imported_by(source: Path, root: Path) -> Iterator[Path]:
    for name in _imported_names(source):
        module = root.joinpath(*name.split("."))
        yield from filter(Path.is_file, [module.with_suffix(".py"), module / "__init__.py"])


def _imported_names(source: Path) -> Iterator[str]:
    """Ruff forbids relative imports, and a kernel can only use those at the top of its module."""
    for statement in ast.parse(source.read_bytes()).body:
        match statement:
            case ast.Import(names=names):
                yield from (each.name for each in names)
            case ast.ImportFrom(module=str(module), names=names):
                yield from (module, *(f"{module}.{each.name}" for each in names))
