"""`Tiling`: how a word is laid in tiles, where some tiles have several letters.

The longest tile is taken at each point, as the Spanish rules demand: CH is never C and H.
"""

import re
from collections.abc import Iterable


class Tiling:
    def __init__(self, tiles: Iterable[str]) -> None:
        self.long_tiles = sorted(
            {tile for tile in tiles if len(tile) > 1}, key=lambda tile: (-len(tile), tile)
        )
        # The letters that may yet turn out to be the start of a long tile. The first is none.
        self.starts = ["", *sorted({tile[:end] for tile in self.long_tiles for end in range(1, len(tile))})]
        self._tile = self.pattern(".")

    def pattern(self, *others: str) -> re.Pattern[str]:
        """For finding each long tile, and between them whatever the other patterns match."""
        return re.compile("|".join([*map(re.escape, self.long_tiles), *others]), re.DOTALL)

    def split(self, word: str) -> list[str]:
        return self._tile.findall(word)

    def may_follow(self, tile: str, following: str) -> bool:
        """Not if the two would be read as starting with a longer tile."""
        return self.split(tile + following)[0] == tile

    def start_after(self, start: str, letter: str) -> str:
        """For reading a word letter by letter: which of `starts` is open once this letter is added."""
        if start + letter in self.starts:
            return start + letter
        last = self.split(start + letter)[-1]
        return last if last in self.starts else ""
