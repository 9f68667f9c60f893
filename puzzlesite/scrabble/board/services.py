"""The board solver's services."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import attrgetter

from puzzlesite.scrabble.tables import Answer, MarkedPlay, Table
from solver.scrabble import PlayFinder, Plays, Verdict
from solver.scrabble.position import read_square, square_name

SORTS = ("score", "equity")
DEFAULT_LIMIT = 100
MAX_LIMIT = 1000
MOST_DOUBTFUL = 3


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
    doubtful_plays: list[MarkedPlay]  # The first few that beat the best sure one.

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
    with_doubtful: bool = False,
    limit: int = DEFAULT_LIMIT,
    offset: int = 0,
) -> Listing:
    engine = table.engine
    finder = engine.whole_finder() if with_doubtful else engine.finder
    finder = engine.common_finder() if common_only else finder
    square = read_square(through, "through")[0] if through else None
    placements, ranked = _ranked(finder, table, sort, square)
    doubtful = []
    if finder is engine.finder and finder.sure is not finder.lexicon:
        doubtful = _doubtful_ahead(
            table, _ranked(engine.whole_finder(), table, sort, square)[1], ranked, sort
        )
    through = "" if square is None else square_name(square)
    return Listing(table, placements, ranked, sort, through, min(limit, MAX_LIMIT), offset, doubtful)


def _ranked(finder: PlayFinder, table: Table, sort: str, through: int | None) -> tuple[Plays, Plays]:
    """The placements by score, and the choices in the order asked for."""
    placements = finder.plays(table.position)
    if through is not None:
        placements = placements.through(through)
    return placements, placements.by_equity(exchanges=through is None) if sort == "equity" else placements


def _doubtful_ahead(table: Table, every: Plays, sure: Plays, sort: str) -> list[MarkedPlay]:
    worth = attrgetter(sort)
    to_beat = worth(sure[0]) if sure else -math.inf
    ahead = table.marked(*takewhile(lambda play: worth(play) > to_beat, every[:DEFAULT_LIMIT]))
    return [play for play in ahead if play.doubtful_words and not play.offensive][:MOST_DOUBTFUL]


def judge(table: Table, notation: str) -> Judged:
    """A player's own play is judged by the whole dictionary, whatever is hidden."""
    return Judged(table, table.engine.finder.judge(table.position, notation))
