"""A game's turns, in words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solver.scrabble import Game
from solver.scrabble.game import Kind, Turn
from solver.scrabble.game.turn import MOVES, RULINGS
from solver.scrabble.tiles import write


@dataclass(frozen=True)
class Listed:
    """A row of the list of turns, in words."""

    turn: Turn
    number: int | None  # None for what follows from the ending.
    player: str
    is_hinted: bool = False
    is_forced: bool = False  # A resignation by the clock, or a pass for a wrong challenge.

    @property
    def total(self) -> str:
        return written_total(self.turn.after.totals[self.turn.seat], self.turn.after.knows_scores)

    @property
    def is_move(self) -> bool:
        return self.turn.kind in MOVES

    @property
    def can_be_corrected(self) -> bool:
        return self.turn.kind in (*MOVES, *RULINGS)

    @property
    def points(self) -> int:
        """As a form asks for them: a penalty has no sign."""
        return abs(self.turn.score) if self.turn.kind == Kind.TIME else self.turn.score

    @property
    def what(self) -> str:
        turn = self.turn
        if turn.placement:
            return turn.placement.word
        if turn.kind == Kind.EXCHANGE:
            counted = ngettext("Swapped %d tile", "Swapped %d tiles", turn.exchanged) % turn.exchanged
            return _("Swapped %s") % turn.action[1:] if turn.used else counted
        return {
            Kind.PASS: _("Lost the turn for a wrong challenge") if self.is_forced else _("Passed"),
            Kind.WITHDRAWAL: _("Challenged off"),
            Kind.CHALLENGE: _("Challenge bonus") if turn.score else _("Challenged, and it stands"),
            Kind.TIME: _("Time penalty"),
            Kind.TILES_LEFT: _("Tiles left: %s") % turn.action[1:-1],
            Kind.RESIGNATION: _("Ran out of time") if self.is_forced else _("Resigned"),
            Kind.POSITION: _("Board saved"),
        }[turn.kind]

    @property
    def rack(self) -> str:
        return write(self.turn.held) if self.turn.rack and self.is_move else ""

    @property
    def where(self) -> str:
        return self.turn.notation.partition(" ")[0] if self.turn.placement else ""


def was_forced(game: Game, place: int) -> bool:
    return game.is_lost_to_a_challenge(place) if place < len(game.entered) else game.is_lost_on_time


def written_total(points: int, is_known: bool) -> str:
    if is_known:
        return str(points)
    return f"? {points:+}" if points else "?"
