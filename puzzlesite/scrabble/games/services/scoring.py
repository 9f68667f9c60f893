"""What tiles would score, while they are being laid."""

from dataclasses import dataclass

from puzzlesite.scrabble.games.services.keeping import rack_of
from puzzlesite.scrabble.games.services.stored import View
from solver.scrabble.game import corrections
from solver.scrabble.game.laying import read_laying
from solver.scrabble.game.turn import Challenges
from solver.scrabble.placement import Placement


@dataclass(frozen=True)
class Scored:
    placement: Placement
    score: int
    words: tuple[str, ...]
    unknown_words: list[str] | None  # None where it takes a challenge to find out.


def score(
    view: View, notation: str, seat: int | None = None, number: int | None = None, rack: str | None = None
) -> Scored:
    """As the next turn, or in place of the one with that number."""
    game = view.shown if number is None else corrections.before(view.shown, number)
    seat = view.side if seat is None else seat
    game.require_seat(seat)
    position = game.position(seat) if rack is None else game.position(seat).with_rack(rack_of(view, rack))
    placement = read_laying(notation, position, game.rules)
    words = placement.words(game.rules.tiles)
    is_judged = game.challenges == Challenges.REFUSE
    unknown = view.engine.finder.unknown_words(placement) if is_judged else None
    return Scored(placement, placement.score(game.rules), words, unknown)
