"""`Trials`: how a play turns out for one order of the tiles in a small bag, judged more or less deeply.

The other player never sees the bag. Until it is empty they choose by what they can see, and from then on both
players know everything.
"""

import math
import time
from dataclasses import dataclass, replace

import numpy as np

from solver.scrabble._kernels import packing
from solver.scrabble._kernels.best import new_desk
from solver.scrabble._kernels.engine import CENTS, Record
from solver.scrabble._kernels.packing import LAID, WHERE
from solver.scrabble._kernels.playout import NO_ENDGAMES, OUTCOME, roll_out
from solver.scrabble._kernels.turns import GAME, is_idle, is_over
from solver.scrabble.deals import undealt
from solver.scrabble.lookahead.chances import logistic, outcome_of
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.replies import tiles_laid
from solver.scrabble.lookahead.rollouts import TO_THE_END
from solver.scrabble.lookahead.solving import Finding, Limit, Solver
from solver.scrabble.plays import Play
from solver.scrabble.tiles import CODES, EVERY_CODE, RACK_SIZE

TABLE_ENTRIES = 1 << 17
# What a rollout and the start of an endgame's search cost, counted in nodes.
ROLLOUT_NODES, START_NODES = 5, 35
# The other player weighs so many replies, on so many of the bags that they could be facing.
REPLIES_WEIGHED, BAGS_WEIGHED = 7, 8
# What a point of lead adds to a play's promise. It tells apart plays that win equally often.
POINT = 0.00005

TRIAL = np.dtype(
    [
        ("lead", np.int32),  # At the end of the game.
        ("plain_lead", np.int32),  # The same, if both players go by equity all the way.
        ("depth", np.int8),  # Its place among DEPTHS, or UNTRIED.
        ("doubt", np.float32),  # A lead of so many points counts as about three chances in four.
        ("decided", bool),  # The endgame's winner is proven,
        ("exact", bool),  # and so is its value.
        ("proven", bool),  # The winner is certain, however the other player replies.
        ("reply_laid", np.int64),
        ("reply_where", np.int64),
    ]
)


@dataclass(frozen=True)
class Depth:
    doubt: int  # Of a lead that is not proven, where both racks are full as the endgame starts.
    nodes: int = 0  # For each endgame. Even with none, the most promising line is searched.
    values: bool = False  # Whether to look for the final lead, and not only for the winner.


# A ROLLOUT searches no endgame. From WEIGHED on, the other player looks ahead to choose their reply.
UNTRIED, ROLLOUT, GLANCE, QUICK, FAIR, WEIGHED = range(6)
DEPTHS = (
    Depth(doubt=0),
    Depth(doubt=14),
    Depth(doubt=7),
    Depth(doubt=4, nodes=40),
    Depth(doubt=2, nodes=400),
    Depth(doubt=2, nodes=400),
    Depth(doubt=2, nodes=100, values=True),
    Depth(doubt=0, nodes=4000),
    Depth(doubt=0, nodes=2000, values=True),
    Depth(doubt=0, nodes=40_000),
    *[Depth(doubt=0, nodes=400_000)] * 4,  # Each goes on from the table that the last one left.
    Depth(doubt=0, nodes=40_000, values=True),
)
DEEPEST = len(DEPTHS) - 2  # For the winner.


class Effort:
    """The work that a search has done, in nodes, and where it must stop."""

    def __init__(self, outlook: Outlook) -> None:
        self.solver, self.desk = Solver(outlook, TABLE_ENTRIES), new_desk()
        self.nodes, self.limit = 0, Limit()

    def allow(self, limit: Limit, share: float) -> None:
        """A share of what is left before a limit."""
        nodes = math.ceil((limit.nodes - self.nodes) * share)
        self.limit = Limit(self.nodes + nodes, limit.share(share).deadline)

    @property
    def is_spent(self) -> bool:
        return self.nodes >= self.limit.nodes or time.monotonic() >= self.limit.deadline

    def judge(self, games: np.ndarray, trial: Record, depth: Depth, *, starts_with_reply: bool) -> None:
        """Correct the lead of a trial whose endgame is the first of the games."""
        game, solver = games[0], self.solver
        side = -1 if game["mover"] else 1
        lead, guess = side * int(game["scores"][0] - game["scores"][1]), side * int(trial["lead"])
        limit = replace(self.limit, nodes=min(depth.nodes, self.limit.nodes - self.nodes))
        solver.set_to_game(games)
        if depth.values:
            found = solver.deepen(Finding(guess - lead), limit)
            guess, trial["exact"] = lead + found.value, found.proven
            if starts_with_reply:
                trial["reply_laid"], trial["reply_where"] = found.laid, found.where
        guess, trial["decided"] = (guess, True) if trial["exact"] else self._decide(lead, guess, limit)
        trial["lead"] = side * guess
        self.nodes += START_NODES + solver.nodes

    def _decide(self, lead: int, guess: int, limit: Limit) -> tuple[int, bool]:
        """The mover's guess at the lead, moved if need be to the winner's side, and whether that is sure."""
        gain, is_sure = self.solver.bound(1 - lead, limit)
        if lead + gain > 0:
            return max(guess, lead + gain), is_sure
        if lead + gain < 0:
            return min(guess, lead + gain), is_sure
        gain, tie_is_sure = self.solver.bound(-lead, limit)
        if lead + gain < 0:
            return min(guess, lead + gain), tie_is_sure
        return 0, is_sure and tie_is_sure


def tiles_used(plays: np.ndarray) -> np.ndarray:
    return np.bitwise_count(packing.slots_used(plays[:, LAID]))


def chances_of(trials: np.ndarray, handicaps: np.ndarray | int = 0) -> np.ndarray:
    """Of winning, with a tie as half. A handicap is taken off the lead, and adds as much to its doubt."""
    leads = trials["lead"] - handicaps
    doubts = np.where(trials["decided"], 0, trials["doubt"]) + handicaps
    return np.where(doubts, logistic(leads / np.where(doubts, doubts, 1)), outcome_of(leads))


class Trials:
    """A bag is a row of tile codes, which are drawn from its end."""

    def __init__(self, outlook: Outlook, effort: Effort, seed: int) -> None:
        self.outlook, self.effort, self.seed = outlook, effort, seed
        self._undealt = undealt(outlook.turn.rules, outlook.position)
        self._hidden = np.bincount(outlook.hidden_codes, minlength=CODES)

    def run(self, plays: np.ndarray, bags: np.ndarray, depth: int) -> np.ndarray:
        """A row for each packed play, and a column for each bag. Replies are by equity."""
        engine, shape = self.outlook.engine, (len(plays), len(bags))
        outcomes, trials = np.zeros(shape, OUTCOME), np.zeros(shape, TRIAL)
        endgames = NO_ENDGAMES if depth == ROLLOUT else np.empty(shape, GAME)
        candidates = np.column_stack([plays, np.zeros(len(plays), np.int64)])
        luck = np.zeros((len(bags), RACK_SIZE))  # What is exchanged goes to the bottom of the bag.
        roll_out(
            self.effort.desk, engine, self._deals(bags), luck, candidates, TO_THE_END, outcomes, endgames
        )
        self.effort.nodes += ROLLOUT_NODES * trials.size
        trials["lead"] = trials["plain_lead"] = outcomes["lead"] // CENTS
        trials["depth"] = depth
        trials["reply_laid"], trials["reply_where"] = outcomes["reply_laid"], outcomes["reply_where"]
        trials["doubt"] = DEPTHS[depth].doubt * (1 + self._shorter_racks(plays, trials)) / (1 + RACK_SIZE)
        is_final = self.leaves_no_secret(plays)
        for row, column in np.ndindex(endgames.shape):
            trial, games = trials[row, column], endgames[row, column:]
            if is_over(games[0], engine.rules):
                trial["decided"] = trial["exact"] = True
            else:
                self.effort.judge(games, trial, DEPTHS[depth], starts_with_reply=is_final[row])
        trials["proven"] = trials["decided"] & is_final[:, None]
        return trials

    def _shorter_racks(self, plays: np.ndarray, trials: np.ndarray) -> np.ndarray:
        """The tiles on the shorter rack, once the play or the reply has emptied the bag."""
        left = self.outlook.turn.bag - tiles_laid(plays[:, LAID], plays[:, WHERE])[:, None]
        replied = tiles_laid(trials["reply_laid"], trials["reply_where"])
        after_play = np.where(replied == RACK_SIZE, 0, RACK_SIZE + left)
        return np.where(left > 0, RACK_SIZE + np.minimum(left - replied, 0), after_play)

    def leaves_no_secret(self, plays: np.ndarray) -> np.ndarray:
        """Whether each play empties the bag, or ends the game."""
        outlook = self.outlook
        laid, where = plays[:, LAID], plays[:, WHERE]
        stalls = is_idle(packing.score_of(where), laid == 0, outlook.finish.only_passes)
        stalls &= outlook.passes_left(outlook.position) <= 1
        return stalls | (tiles_laid(laid, where) >= outlook.turn.bag)

    def _deals(self, bags: np.ndarray) -> np.ndarray:
        """The other player's tiles lie on top of the bag, where a rollout draws them first."""
        deals = self._undealt.repeat(len(bags))
        held = self._hidden - (bags[:, :, None] == EVERY_CODE).sum(axis=1)
        racks = np.tile(EVERY_CODE, len(bags)).repeat(held.ravel()).reshape(len(bags), -1)
        deals["bag"][:, : len(self.outlook.hidden_codes)] = np.hstack([bags, racks])
        return deals

    def weighed_reply(self, play: Play, bag: np.ndarray) -> np.ndarray:
        """The other player's best reply, on what they can see, to a play that leaves some of the bag."""
        theirs, [rest] = self._after(play, bag[None])
        # A pass would look better than it is, since the mover's answer to it would only be by equity.
        if not len(replies := theirs.outlook.by_equity.packed[:REPLIES_WEIGHED]):
            return np.array([0, packing.NOWHERE])
        unseen = np.random.default_rng(self.seed).permutation(theirs.outlook.hidden_codes)
        # Every tile is in the bag about as often.
        places = np.arange(BAGS_WEIGHED)[:, None] * len(rest) + np.arange(len(rest))
        trials = theirs.run(replies, unseen[places % len(unseen)], GLANCE)
        return replies[(chances_of(trials) + POINT * trials["lead"]).mean(axis=1).argmax()]

    def against(self, reply: np.ndarray, play: Play, orders: np.ndarray, depth: int) -> np.ndarray:
        """For orders of one bag, which all leave the other player the same rack."""
        theirs, rests = self._after(play, orders)
        trials = theirs.run(reply[None], rests, depth)
        trials["lead"], trials["proven"] = -trials["lead"], False
        trials["reply_laid"], trials["reply_where"] = reply
        return trials

    def beats_every_reply(self, passing: Play, bag: np.ndarray, depth: int) -> bool:
        """Whether a pass that leaves one tile is proven to win whatever the other player lays."""
        theirs, rests = self._after(passing, bag[None])
        for reply in theirs.outlook.by_equity.packed:
            [[trial]] = theirs.run(reply[None], rests, depth)
            if self.effort.is_spent or not trial["proven"] or trial["lead"] >= 0:
                return False
        return True

    def _after(self, play: Play, bags: np.ndarray) -> tuple["Trials", np.ndarray]:
        """As the other player sees it, and what is then in each bag."""
        outlook, tiles = self.outlook, self.outlook.turn.rules.tiles
        exchanged = [] if play.laid else list(tiles.encode(tiles.split(play.notation[1:])))
        drawn = len(play.laid) + len(exchanged)
        position = outlook.following(outlook.dealt([tiles.in_hand(code) for code in bags[0]]), play)
        theirs = Outlook(outlook.finder, replace(position, racks=(position.rack, ())))
        put_back, undrawn = np.tile(np.array(exchanged, np.uint8), (len(bags), 1)), bags[:, : -drawn or None]
        return Trials(theirs, self.effort, self.seed), np.hstack([put_back, undrawn])
