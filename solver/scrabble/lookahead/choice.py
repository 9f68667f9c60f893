"""The best play in a given time, by whichever search fits the bag."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.endgame_search import EndgameSearch, SolvedEndgame, require_seconds
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import MAX_ROLLOUTS, Settings
from solver.scrabble.lookahead.simulation import Simulated, Simulation
from solver.scrabble.lookahead.solving import Limit
from solver.scrabble.plays import Play
from solver.scrabble.position import Position
from solver.search import Search

# Inference gets about a twentieth of the time.
LEAVES_A_SECOND = 900
# A simulation takes this many plays in a second, and more or fewer for each doubling or halving of the time.
PLAYS_IN_A_SECOND, PLAYS_A_DOUBLING, FEWEST_PLAYS = 15, 2, 6


def choose_play(
    finder: PlayFinder,
    position: Position,
    seconds: float = 1.0,
    seed: int = 0,
    allows: Callable[[Play], bool] | None = None,
) -> Play:
    """The strongest play that can be found in the time, among any that `allows` accepts.

    It stops sooner only if the choice is no longer in doubt.
    """
    require_seconds(seconds)
    outlook, settings = Outlook(finder, position, allows), settings_for(seconds, seed)
    if outlook.has_few_in_bag:
        settings = replace(settings, candidates=1)
    best = ponder(outlook, seconds, settings)["plays"][0]
    return finder.read_play(position, best["notation"])


def settings_for(seconds: float, seed: int = 0) -> Settings:
    """With no budget but the time."""
    return Settings(
        candidates=max(round(PLAYS_IN_A_SECOND + PLAYS_A_DOUBLING * math.log2(seconds)), FEWEST_PLAYS),
        rollouts=MAX_ROLLOUTS,
        seed=seed,
        nodes=Limit.nodes,
        leaves=min(math.ceil(LEAVES_A_SECOND * seconds), Settings.leaves),
    )


def ponder(
    outlook: Outlook, seconds: float, settings: Settings, named: Sequence[Play] = ()
) -> Simulated | SolvedEndgame:
    """All that the search behind `choose_play` finds: the leaders and the plays named, best first."""
    deadline = time.monotonic() + seconds
    search: Search
    if outlook.is_endgame:
        search = EndgameSearch(outlook, seconds, named, settings.candidates, settings.nodes)
    else:
        search = Simulation(outlook, settings, named)
    return search.run_for(deadline - time.monotonic())
