"""Where every game reports the words that a player missed."""

from collections.abc import Callable, Collection

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries.models import Version

# Each is told whatever `add` is. The drill registers one.
LISTENERS: list[Callable[[User, str, Version, Collection[str]], None]] = []


def add(user: User, game: str, version: Version, words: Collection[str]) -> None:
    for listener in LISTENERS:
        listener(user, game, version, words)
