"""The computer's five levels. The lower ones know fewer words, and overlook the plays that people do."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solver.errors import require_range
from solver.lexicon import Lexicon, Wordbook
from solver.lexicon.glossary import Flag
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.choice import choose_play
from solver.scrabble.plays import Play, Plays
from solver.scrabble.position import Position
from solver.scrabble.rules import PLAYERS

BEST_EQUITY, LOOKS_AHEAD = 4, 5
THINKING_SECONDS = 2.0


@dataclass(frozen=True)
class Amateur:
    least_zipf: float  # It knows the familiar words that are used at least this much.
    per_tile: float  # Its chance of finding a word falls by this factor for each tile laid past the second,
    per_cross_word: float  # and of finding the place, for each other word formed.
    by_equity: bool = False  # Or else it thinks only of the score.


AMATEURS = {
    1: Amateur(least_zipf=4.0, per_tile=0.45, per_cross_word=0.15),
    2: Amateur(least_zipf=3.3, per_tile=0.65, per_cross_word=0.45),
    3: Amateur(least_zipf=0.0, per_tile=0.95, per_cross_word=0.9, by_equity=True),
}


def require_level(level: int) -> None:
    require_range("level", Say.level_range, level, min(AMATEURS), LOOKS_AHEAD)


def looks_ahead(level: int | None, players: int) -> bool:
    """The searches know only games of two. In any other, the top level plays as the one below it."""
    return level == LOOKS_AHEAD and players == PLAYERS


@dataclass(frozen=True)
class Computer:
    """It sees only what a player would, and never forms a word that may offend."""

    finder: PlayFinder
    book: Wordbook
    level: int = BEST_EQUITY
    seconds: float = THINKING_SECONDS  # For the level that looks ahead.

    def choose(self, position: Position, random: np.random.Generator) -> Play:
        if self.level in AMATEURS:
            return self._as_amateur(AMATEURS[self.level], position, random)
        if looks_ahead(self.level, len(position.racks)):
            return choose_play(
                self.finder, position, self.seconds, int(random.integers(1 << 32)), self._is_decent
            )
        return self.best(position)

    def best(self, position: Position) -> Play:
        plays = self.finder.plays(position).by_equity()
        return next(filter(self._is_decent, plays), plays.turn.exchanging(0))

    def _is_decent(self, play: Play) -> bool:
        return not self.book.flagged(play.words, Flag.OFFENSIVE).any()

    def _as_amateur(self, amateur: Amateur, position: Position, random: np.random.Generator) -> Play:
        known = self.finder.finding(_vocabulary(self.book, amateur.least_zipf))
        plays = known.plays(position)
        ranked = plays.by_equity() if amateur.by_equity or not plays else plays
        # Whoever has found nothing looks on, until they see the plainest play.
        plainest = plays[-1] if plays else plays.turn.exchanging(0)
        return next(_noticed(ranked, amateur, random), plainest)


def _noticed(plays: Plays, amateur: Amateur, random: np.random.Generator) -> Iterator[Play]:
    """A word that has not come to mind is missed wherever it fits, and so is every word in a missed place."""
    luck: defaultdict[object, float] = defaultdict(random.random)
    for play in plays:
        finds_word = luck[play.words[:1]] < amateur.per_tile ** (len(play.laid) - 2)
        finds_place = luck[play.start, play.down] < amateur.per_cross_word ** (len(play.words) - 1)
        if finds_word and finds_place:
            yield play


@lru_cache(maxsize=8)
def _vocabulary(book: Wordbook, least_zipf: float) -> Lexicon:
    known = book.familiar & (book.glossary.zipf >= (least_zipf if book.glossary.knows.frequencies else 0))
    return book.only(known & ~book.glossary.having(Flag.DOUBTFUL))
