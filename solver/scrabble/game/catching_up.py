"""Bringing a game up to a position that its first seat sees."""

from collections import Counter
from dataclasses import replace
from itertools import product

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game.bridging import Path, likely_paths
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.game import Game
from solver.scrabble.game.turn import POSITION_MARK, Kind, Turn
from solver.scrabble.position import Position


def begin_at(game: Game, position: Position) -> Game:
    """For a game with no turns."""
    return _leap(game, position) if any(position.board + position.scores) else _holding(game, position)


def move_on(game: Game, finder: PlayFinder, position: Position, first: int | None = None) -> Game:
    """By the turns that lead there if they can be told, or else by a leap.

    `first` is the seat that goes first. Once the game has turns, they show whose is next.
    """
    if len(position.racks) != len(game.names):
        raise PuzzleError(
            "cgp", Say.other_number_of_players(players=len(game.names), count=len(position.racks))
        )
    if position.board != game.standing.board:
        # A later board shows that the game was not over after all.
        uncounted = game.replayed(turn for turn in game.entered if turn.kind != Kind.TILES_LEFT)
        game = replace(uncounted, resignation=None, stopped=False, counting=Counting.ALL)
    paths = likely_paths(finder, game.standing.board, position.board)
    seats = range(len(game.names))
    openers = [seat for seat in seats if seat == first and not game.entered] or seats
    ways = [_taking(game, path, opener) for path, opener in product(paths, openers)]
    nearest = max(ways, key=lambda way: _evidence(game, way, position), default=None)
    if nearest is None:
        return _leap(game, position if position.knows_scores else _with_earlier_scores(game, position))
    # A score that is as it was, or is nothing, has not been kept up.
    each = zip(game.position(0).scores, _scores(nearest), position.scores, strict=True)
    scores = tuple(ours if given in (0, before) else given for before, ours, given in each)
    is_enough = scores == _scores(nearest)
    return _holding(nearest, position) if is_enough else _leap(nearest, replace(position, scores=scores))


def _with_earlier_scores(game: Game, position: Position) -> Position:
    """A board that the game has had before has the scores that it had then."""
    then = (turn.after for turn in reversed(game.entered) if turn.after.board == position.board)
    return next((replace(position, scores=each.position(game.racks).scores) for each in then), position)


def _scores(game: Game) -> tuple[int, ...]:
    return game.standing.position(game.racks).scores


def _taking(game: Game, path: Path, first: int) -> Game:
    """With these plays made in turn. A player's first is made from their rack, if that holds its tiles."""
    game = replace(game)
    for later, placement in enumerate(path):
        seat = (first + later) % len(game.names)
        is_held = Counter(placement.held(game.rules.tiles)) <= Counter(game.racks[seat])
        turn = game.push(Turn(seat, placement.dotted, game.racks[seat] if is_held else ()))
        game.hold(seat, turn.leave)
    return game


def _evidence(game: Game, way: Game, position: Position) -> tuple[int, int, bool]:
    new = way.entered[len(game.entered) :]
    scores_agree = sum(ours == given != 0 for ours, given in zip(_scores(way), position.scores, strict=True))
    # A known rack speaks for the play that it holds, and against any other.
    known = {turn.seat: bool(turn.rack) for turn in reversed(new) if game.racks[turn.seat]}
    racks_agree = sum(1 if holds else -1 for holds in known.values())
    if game.entered or not position.rack:
        return scores_agree, racks_agree, all(turn.seat == game.mover for turn in new[:1])
    # With no turn yet to go by, whoever shows a board and a rack is about to play.
    return scores_agree, racks_agree, way.mover == 0


def _leap(game: Game, position: Position) -> Game:
    """One leap takes the place of another just before it."""
    leaps_again = game.entered and game.entered[-1].kind == Kind.POSITION
    game = replace(game, entered=game.entered[:-1] if leaps_again else game.entered)
    game.push(Turn(0, POSITION_MARK + position.to_cgp()))
    return _holding(game, position)


def _holding(game: Game, position: Position) -> Game:
    return replace(game, racks=position.racks)
