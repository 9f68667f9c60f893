"""Compiled kernels, kept in the user's cache folder or where `NUMBA_CACHE_DIR` says.

Numba's own cache misses an edit to a callee in another file, and fails on a damaged file or a full disk.
It has no public way to mend either, so pyproject.toml names the versions that this one is tested with.
"""

import ast
import hashlib
import os
import pickle
import re
import shutil
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core import caching, compiler, serialize
from numba.core.runtime import rtsys

COMPILED = re.compile(rb"@kernel|@routine|@hot|@inline|@accessor|numba|NamedTuple")
# Several checkouts or releases may be in use side by side.
BUILDS_KEPT = 4
CHECKSUM_SIZE = hashlib.sha256().digest_size


def kernels_home() -> Path:
    return Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("puzzlesite") / "kernels")


class KernelCache(caching.NullCache):
    """One file for each signature of a kernel, in a folder that is named by the sources of all kernels."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.name = f"{function.__module__}.{function.__qualname__}"
        self.folder = kernels_home() / f"kernels-{sources_digest(Path(__file__).parent)}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            saved = self._file(signature, context).read_bytes()
        except OSError:
            return None
        checksum, code = saved[:CHECKSUM_SIZE], saved[CHECKSUM_SIZE:]
        if checksum != hashlib.sha256(code).digest():
            return None
        with suppress(OSError):
            os.utime(self.folder)  # It is still in use.
        rtsys.initialize(context)  # Numba would also import its whole compiler, which takes 11 MB.
        return compiler.CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # Its code holds addresses of this process.
            return
        code = serialize.dumps(compiled._reduce())
        draft = self.folder / f"{uuid.uuid4()}.draft"
        with suppress(OSError):  # A kernel that cannot be saved still runs.
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(hashlib.sha256(code).digest() + code)
            draft.replace(self._file(signature, compiled.target_context))
            _prune(self.folder.parent)

    def _file(self, signature: Any, context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        tools = sys.implementation.cache_tag, numba.__version__, np.__version__
        checked = bool(numba.config.BOUNDSCHECK)  # type: ignore[attr-defined]
        build = repr((signature, processor, tools, checked))
        return self.folder / f"{self.name}-{hashlib.sha256(build.encode()).hexdigest()[:16]}"


def _prune(home: Path) -> None:
    last_used_first = sorted(home.glob("kernels-*"), key=lambda folder: -folder.stat().st_mtime)
    for folder in last_used_first[BUILDS_KEPT:]:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def sources_digest(package: Path) -> str:
    sources = sorted(_kernel_sources(package))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]


def _kernel_sources(package: Path) -> set[Path]:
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
