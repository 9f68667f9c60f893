"""The board solver's services."""

from dataclasses import dataclass
from functools import cached_property

from puzzlesite.scrabble.tables import Answer, MarkedPlay, Table
from solver.scrabble import Plays, Verdict
from solver.scrabble.position import read_square, square_name

SORTS = ("score", "equity")
DEFAULT_LIMIT = 100
MAX_LIMIT = 1000


@dataclass(frozen=True)
class Judged(Answer):
    verdict: Verdict

    @cached_property
    def play(self) -> MarkedPlay:
        return self.table.marked(self.verdict.play)[0]

    @property
    def cgp_after(self) -> str:
        return self.table.after(self.play).to_cgp()


@dataclass(frozen=True)
class Listing(Answer):
    """A page of a table's plays."""

    placements: Plays
    ranked: Plays  # By equity, exchanges are among them.
    sort: str
    through: str
    limit: int
    offset: int

    @property
    def count(self) -> int:
        return len(self.placements)

    @property
    def exchange_count(self) -> int:
        return len(self.ranked) - self.count

    @cached_property
    def plays(self) -> list[MarkedPlay]:
        return self.table.marked(*self.ranked[self.offset : self.offset + self.limit])

    @cached_property
    def best(self) -> MarkedPlay | None:
        return self.table.marked(self.ranked[0])[0] if self.ranked else None

    @property
    def top_score(self) -> int:
        """By equity, the best play may score less."""
        return self.placements[0].score if self.placements else 0

    @property
    def decent_plays(self) -> list[MarkedPlay]:
        return [play for play in self.plays if not play.offensive]

    @property
    def offensive_plays(self) -> list[MarkedPlay]:
        return [play for play in self.plays if play.offensive]

    @property
    def next_offset(self) -> int | None:
        return self.offset + self.limit if self.offset + self.limit < len(self.ranked) else None

    @property
    def previous_offset(self) -> int:
        return max(0, self.offset - self.limit)


def list_plays(
    table: Table,
    sort: str = "score",
    through: str = "",
    common_only: bool = False,
    limit: int = DEFAULT_LIMIT,
    offset: int = 0,
) -> Listing:
    finder = table.engine.common_finder() if common_only else table.engine.finder
    placements = finder.plays(table.position)
    if through:
        square = read_square(through, "through")[0]
        placements, through = placements.through(square), square_name(square)
    ranked = placements.by_equity(exchanges=not through) if sort == "equity" else placements
    return Listing(table, placements, ranked, sort, through, min(limit, MAX_LIMIT), offset)


def judge(table: Table, notation: str) -> Judged:
    """A player's own play is judged by the whole dictionary, whatever is hidden."""
    return Judged(table, table.engine.finder.judge(table.position, notation))
