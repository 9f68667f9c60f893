"""Shares a process's threads, so that one client's pile of requests waits behind itself."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from weakref import WeakValueDictionary


class Lanes:
    def __init__(self, threads: int) -> None:
        self.threads = threads
        # A lane lasts for as long as a request holds it or waits for it.
        self.open: WeakValueDictionary[tuple[str, ...], Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str, credentials: str, path: str) -> AsyncIterator[None]:
        """The narrowest lane is entered first, so that those who wait in it take no room in the others."""
        async with (
            self._lane((address, credentials, path), width=1),
            self._lane((address, credentials), width=self.threads // 2),
            self._lane((address,), width=self.threads - 1),
        ):
            yield

    def uploads(self, address: str) -> Semaphore:
        """For bodies that are large enough to fill a disk."""
        return self._lane(("uploads", address), width=2)

    def pictures(self, address: str) -> AbstractAsyncContextManager[None]:
        """Apart from the address's other requests, which must not wait for its pictures."""
        return self._lane(("pictures", address), width=1)

    def _lane(self, name: tuple[str, ...], width: int) -> Semaphore:
        return self.open.setdefault(name, Semaphore(max(1, width)))
