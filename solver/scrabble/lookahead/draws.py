"""`Draws`: with one tile in the bag or none, how a play turns out for each tile that it could be."""

from typing import NamedTuple

from solver.scrabble._kernels.transpositions import INFINITY
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.solving import Finding, Limit, Solver
from solver.scrabble.plays import PASS, Play
from solver.scrabble.position import Position

TABLE_ENTRIES = 1 << 17
# The share of an endgame's search that may go on its exact value. The rest is kept for proving who wins.
VALUE_SHARE = 0.1
# The least that an endgame costs, counted in nodes. Most of it goes on listing both racks' plays.
GLANCE_NODES = 60
# After a pass, so many of the leading replies are searched for their value, and the rest only for the winner.
REPLIES_VALUED = 5


class Trial(NamedTuple):
    """How the game ends after one play, with one draw."""

    lead: int
    proven: bool  # Whether the lead gives the game to the right player. It may still be some points out.
    reply_laid: int = 0
    reply_where: int = 0


# The other player can only pass too, and what comes of that depends on the mover's other plays.
NO_REPLY = Trial(INFINITY, proven=True)


class Draws:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._dealt = {tile: outlook.dealt(tile) for tile in outlook.draws}
        self._solver = Solver(outlook, TABLE_ENTRIES)

    def trial(self, play: Play, tile: str, nodes: int) -> Trial:
        drawn = [tile] if tile and play.notation != PASS else []
        after = self.outlook.following(self._dealt[tile], play, drawn)
        if play.laid or not tile or self.outlook.is_over(after):
            theirs = self._endgame(after, nodes)
            return theirs._replace(lead=-theirs.lead)
        if play.notation == PASS:
            return self._against_every_reply(after, tile, nodes) or NO_REPLY
        [exchanged] = self.outlook.turn.rules.tiles.split(play.notation[1:])
        passing_to_the_end = Trial(-self.outlook.final_lead(after), proven=False)
        return self._against_every_reply(after, exchanged, nodes) or passing_to_the_end

    def _against_every_reply(self, position: Position, tile: str, nodes: int) -> Trial | None:
        """The worst that the other player can lay, after a pass or an exchange has left them a tile to draw.

        That player cannot see the tile, and may miss the reply that fits it. So only a win can be proven.
        """
        replies = self.outlook.finder.plays(position).by_equity(exchanges=False)
        if not replies:
            return None
        trials: list[Trial] = []
        nodes_each, nodes_left = nodes // REPLIES_VALUED, nodes
        for number, reply in enumerate(replies):
            after = self.outlook.following(position, reply, [tile])
            if number >= REPLIES_VALUED and not self.outlook.is_over(after):
                if nodes_left <= 0 or min(trials).lead < 0:
                    return min(trials)._replace(proven=False)
                wins = self._surely_wins(after, nodes_each)
                nodes_left -= max(self._solver.nodes, GLANCE_NODES)
                if wins:
                    continue
            ours = self._endgame(after, nodes_each)
            trials.append(Trial(ours.lead, ours.proven, *replies.turn.pack(reply)))
        # Where the rules allow an exchange, that is a reply too, and it has not been tried.
        wins = all(trial.proven and trial.lead > 0 for trial in trials) and not replies.turn.most_exchanged
        return min(trials)._replace(proven=wins)

    def _surely_wins(self, position: Position, nodes: int) -> bool:
        self._solver.set_to(position)
        wins, proven = self._solver.can_gain(1 - position.lead, Limit(nodes))
        return wins and proven

    def _endgame(self, position: Position, nodes: int) -> Trial:
        """For the position's mover, with their first play."""
        if self.outlook.is_over(position):
            return Trial(self.outlook.final_lead(position), proven=True)
        self._solver.set_to(position)
        found = self._solver.deepen(Finding(), Limit(int(nodes * VALUE_SHARE)))
        lead, proven = position.lead + found.value, found.proven
        if not proven:
            lead, proven = self._decide(position, lead, Limit(nodes))
        return Trial(lead, proven, found.laid, found.where)

    def _decide(self, position: Position, guess: int, limit: Limit) -> tuple[int, bool]:
        """A guess at the final lead, moved if need be to the winner's side, and whether that is proven."""
        draw_is_proven = True
        # The question that is likelier to settle the game is asked first.
        for lead in (1, 0) if guess > 0 else (0, 1):
            reached, proven = self._solver.can_gain(lead - position.lead, limit)
            if lead == 1 and reached:
                return max(guess, 1), proven
            if lead == 0 and not reached:
                return min(guess, -1), proven
            draw_is_proven &= proven
        return 0, draw_is_proven
