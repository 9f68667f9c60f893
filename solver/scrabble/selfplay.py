"""The engine against itself, from seeded bags."""

from dataclasses import dataclass

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels import playout, turns
from solver.scrabble._kernels.best import new_desk
from solver.scrabble.deals import new_deal
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game import Game, Turn
from solver.scrabble.rules import MAX_TURNS
from solver.scrabble.tiles import EMPTY, RACK_SIZE

PLAYERS = 2


@dataclass(frozen=True, eq=False)
class Playout:
    """A game as the kernels played it. Learning reads thousands, and has no time to make each a `Game`."""

    before: np.ndarray  # The game's record before each turn.
    choices: np.ndarray  # What each turn was.
    end: turns.GameRecord  # With the tiles left counted.

    @property
    def margin(self) -> int:
        """By how much the first player wins."""
        return int(self.end["scores"][0] - self.end["scores"][1])


def play_out(
    finder: PlayFinder,
    seed: int,
    by_equity: tuple[bool, bool] = (True, True),
    weights: tuple[np.ndarray, np.ndarray] | None = None,
) -> Playout:
    """`weights` gives each player leave values of their own, in place of the finder's."""
    if not finder.rules.tiles.is_known:
        raise PuzzleError("dictionary", Say.no_tiles_to_play())
    random = np.random.default_rng(seed)
    history, choices = np.empty(MAX_TURNS + 1, turns.GAME), np.empty(MAX_TURNS, playout.CHOICE)
    history[0] = new_deal(finder.rules, PLAYERS, random)
    engine, luck = finder.engine(finder.rules), random.random((MAX_TURNS, RACK_SIZE))
    weights = weights or (finder.weights, finder.weights)
    taken = playout.play_out(new_desk(), engine, np.array(by_equity, bool), weights, history, luck, choices)
    return Playout(history[:taken], choices[:taken], history[taken])


def self_play(finder: PlayFinder, seed: int, by_equity: tuple[bool, bool] = (True, True)) -> Game:
    """One game; the same seed gives the same bag. A player goes by equity, or else by the highest score."""
    played, game = play_out(finder, seed, by_equity), Game(finder.rules)
    for record, (laid, where, _equity) in zip(played.before, played.choices.tolist(), strict=True):
        hold_racks(game, record)
        position = game.position()
        game.push(Turn(game.mover, finder.turn(position).unpack(laid, where).notation, position.rack))
    hold_racks(game, played.end)
    return game


def hold_racks(game: Game, record: turns.GameRecord) -> None:
    """Give each player the tiles that the kernels have dealt them."""
    for seat, codes in enumerate(record["racks"][: record["players"]].tolist()):
        game.hold(seat, [game.rules.tiles.in_hand(code) for code in codes if code != EMPTY])
