"""Endgames: with the bag empty both racks are known, so the best play can be proven."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.errors import PuzzleError
from solver.messages import paragraph
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.solving import Finding, Limit, Solver
from solver.scrabble.plays import PASS, Play
from solver.scrabble.position import Position

# For each later play of a line that is not proven.
GUESS = Limit(nodes=500)


@dataclass(frozen=True)
class Ending:
    value: int  # What the mover gains on the other player along the line, with the tiles left at its end.
    proven: bool  # Whether neither player can do better.
    line: tuple[Play, ...]  # The players' turns, the mover's first, to the end of the game.


class Endgame:
    """Each method searches on from where it last stopped."""

    def __init__(self, outlook: Outlook) -> None:
        require_endgame(outlook)
        self.outlook, self.position = outlook, outlook.dealt()
        self.lexicon, self.solver = outlook.finder.sure, Solver(outlook)
        self.findings: defaultdict[str, Finding] = defaultdict(Finding)
        self.guess = GUESS

    def best(self, limit: Limit, barred: Sequence[int] = ()) -> tuple[Ending, int]:
        """The best line whose first play has none of these tags, and its own first play's tag."""
        found = self._deepen(self.position, limit, barred)
        play = self.solver.play_of(found)
        return self._ending(play, replace(found, value=play.score - found.value)), found.tag

    def after(self, play: Play, limit: Limit) -> Ending:
        """The best line that starts with this play."""
        position = self.outlook.following(self.position, play)
        if self.outlook.is_over(position):
            return self._ending(play, Finding(proven=True))
        return self._ending(play, self._deepen(position, limit, passed=play.notation == PASS))

    def _deepen(
        self, position: Position, limit: Limit, barred: Sequence[int] = (), *, passed: bool = False
    ) -> Finding:
        name = _name(position, barred)
        self.solver.set_to(position, barred, passed=passed)
        self.findings[name] = self.solver.deepen(self.findings[name], limit)
        return self.findings[name]

    def _ending(self, play: Play, reply: Finding) -> Ending:
        """Follow a play to the end, given what the other player gains after it."""
        ending = self._follow(play, reply)
        best = self.findings[_name(self.position)]
        is_legal = all(word in self.lexicon for word in play.words)
        if best.proven and is_legal and ending.value > best.value:
            # No play beats the proven one, so the guessed line has missed a reply that is known to exist.
            return self._follow(play, Finding(play.score - best.value), held_to_it=True)
        return ending

    def _follow(self, play: Play, reply: Finding, *, held_to_it: bool = False) -> Ending:
        """If `held_to_it`, the other player is known to gain at least the reply's value, and plays so."""
        line, position, value = [play], self.outlook.following(self.position, play), reply.value
        while not self.outlook.is_over(position) and not _ends_in_two_passes(line):
            self.solver.set_to(position, passed=line[-1].notation == PASS)
            is_known = reply.proven or (held_to_it and len(line) % 2 == 1)
            found = self.solver.reach(value) if is_known else self.solver.deepen(Finding(value), self.guess)
            line.append(self.solver.play_of(found))
            value = line[-1].score - (value if held_to_it else found.value)
            position = self.outlook.following(position, line[-1])
        gained = self.outlook.final_lead(position) * (-1) ** len(line)
        return Ending(gained - self.position.lead, reply.proven, tuple(line))


def _name(position: Position, barred: Sequence[int] = ()) -> str:
    return f"{position.to_cgp()} {list(barred)}"


def _ends_in_two_passes(line: Sequence[Play]) -> bool:
    """Players who pass in turn would go on until the game stalled."""
    return [play.notation for play in line[-2:]] == [PASS, PASS]


def require_endgame(outlook: Outlook) -> None:
    if bag := outlook.turn.bag:
        raise PuzzleError("cgp", Say.not_an_endgame(count=bag))
    if outlook.lacking and (surplus := outlook.turn.surplus()):
        raise PuzzleError("cgp", paragraph(*surplus))
    if outlook.lacking or not outlook.position.rack:
        reason = Say.too_many_unseen() if outlook.lacking else Say.rack_empty()
        raise PuzzleError("cgp", paragraph(reason, Say.endgame_needs_every_tile()))
    if not outlook.is_endgame:
        raise PuzzleError("cgp", Say.other_player_out())


def solve_endgame(finder: PlayFinder, position: Position, seconds: float | None = None) -> Ending:
    """The best line that can be found in the time, or with no time given, the one that is proven."""
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    return Endgame(Outlook(finder, position)).best(Limit(deadline=deadline))[0]
