"""Whether the games' engines are still being compiled, as they are for a while after a first start."""

import mmap

# One byte of memory, which `serve` shares with the processes that it forks.
_compiling = mmap.mmap(-1, 1)


def is_compiling() -> bool:
    return bool(_compiling[0])


def set_compiling(compiling: bool) -> None:
    _compiling[0] = compiling
