"""Endgames: with the bag empty both racks are known, so the best play can be proven."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.errors import PuzzleError
from solver.scrabble._kernels.turns import MAX_ZERO_TURNS
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.solving import Finding, Limit, Solver
from solver.scrabble.plays import Play
from solver.scrabble.position import Position
from solver.scrabble.tiles import TileSet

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
        self.position, self.tiles = outlook.dealt(), outlook.turn.rules.tiles
        self.lexicon, self.solver = outlook.finder.lexicon, Solver(outlook)
        self.findings: defaultdict[str, Finding] = defaultdict(Finding)

    def best(self, limit: Limit, barred: Sequence[int] = ()) -> tuple[Ending, int]:
        """The best line whose first play has none of these tags, and its own first play's tag."""
        found = self._deepen(self.position, limit, barred)
        play = self.solver.play_of(found)
        return self._ending(play, replace(found, value=play.score - found.value)), found.tag

    def after(self, play: Play, limit: Limit) -> Ending:
        """The best line that starts with this play."""
        position = self._following(self.position, play)
        return self._ending(
            play, Finding(proven=True) if is_over(position) else self._deepen(position, limit)
        )

    def _deepen(self, position: Position, limit: Limit, barred: Sequence[int] = ()) -> Finding:
        name = _name(position, barred)
        self.solver.set_to(position, barred)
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
        line, position, value = [play], self._following(self.position, play), reply.value
        while not is_over(position):
            self.solver.set_to(position)
            is_known = reply.proven or (held_to_it and len(line) % 2 == 1)
            found = self.solver.reach(value) if is_known else self.solver.deepen(Finding(value), GUESS)
            line.append(self.solver.play_of(found))
            value = line[-1].score - (value if held_to_it else found.value)
            position = self._following(position, line[-1])
        gained = final_lead(position, self.tiles) * (-1) ** len(line)
        return Ending(gained - self.position.lead, reply.proven, tuple(line))

    def _following(self, position: Position, play: Play) -> Position:
        """From the other side. Whoever can pass twice can pass for ever, so a second pass ends the game."""
        played = position.scored(play.laid, play.score, self.tiles.split(play.leave))
        zero_turns = 0 if play.laid else max(position.zero_turns + 1, MAX_ZERO_TURNS - 1)
        return replace(played, racks=played.racks[::-1], scores=played.scores[::-1], zero_turns=zero_turns)


def _name(position: Position, barred: Sequence[int] = ()) -> str:
    return f"{position.to_cgp()} {list(barred)}"


def is_over(position: Position) -> bool:
    return position.zero_turns >= MAX_ZERO_TURNS or not all(position.racks)


def final_lead(position: Position, tiles: TileSet) -> int:
    """The mover's, with what each rack is worth. Whoever has gone out gains the other rack twice."""
    own_points, other_points = map(tiles.total, position.racks)
    left = (other_points - own_points) * (1 if all(position.racks) else 2)
    return position.lead + left


def require_endgame(outlook: Outlook) -> None:
    if bag := outlook.turn.bag:
        tiles = f"{bag} tiles" if bag > 1 else "a tile"
        raise PuzzleError(
            "cgp", f"The bag still has {tiles}, so this is not an endgame. Simulate it instead."
        )
    if outlook.lacking and (surplus := outlook.turn.surplus()):
        raise PuzzleError("cgp", " ".join(surplus))
    if outlook.lacking or not outlook.position.rack:
        message = "The bag is empty, but more tiles are unseen than the other rack can hold."
        reason = message if outlook.lacking else "Your rack is empty."
        raise PuzzleError("cgp", f"{reason} An endgame needs your whole rack and every tile on the board.")
    if not outlook.is_endgame:
        raise PuzzleError("cgp", "The other player has no tiles left, so the game is over.")


def solve_endgame(finder: PlayFinder, position: Position, seconds: float | None = None) -> Ending:
    """The best line that can be found in the time, or with no time given, the one that is proven."""
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    return Endgame(Outlook(finder, position)).best(Limit(deadline=deadline))[0]
