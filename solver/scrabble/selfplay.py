"""The engine against itself, from seeded bags."""

from dataclasses import dataclass

import numpy as np

from solver.errors import PuzzleError
from solver.scrabble._kernels import playout, turns
from solver.scrabble._kernels.best import new_desk
from solver.scrabble.finder import PlayFinder
from solver.scrabble.position import Position
from solver.scrabble.state import undealt
from solver.scrabble.tiles import EMPTY, RACK_SIZE


@dataclass(frozen=True, eq=False)
class Playout:
    """A game as the kernels played it. Learning reads thousands, and has no time to make each a `Game`."""

    before: np.ndarray  # The game's record before each turn.
    choices: np.ndarray  # What each turn was.
    totals: tuple[int, int]


def play_out(
    finder: PlayFinder,
    seed: int,
    by_equity: tuple[bool, bool] = (True, True),
    weights: tuple[np.ndarray, np.ndarray] | None = None,
) -> Playout:
    """`weights` gives each player leave values of their own, in place of the finder's."""
    if not finder.rules.tiles.is_known:
        raise PuzzleError("dictionary", "This dictionary's language has no tile set to play games with.")
    random = np.random.default_rng(seed)
    history, choices = np.empty(turns.MAX_TURNS + 1, turns.GAME), np.empty(turns.MAX_TURNS, playout.CHOICE)
    history[0] = undealt(finder.rules, Position())[0]
    random.shuffle(history[0]["bag"][: history[0]["in_bag"]])
    for seat in range(2):
        turns.refill(history[0], seat)
    engine, luck = finder.engine(finder.rules), random.random((turns.MAX_TURNS, RACK_SIZE))
    weights = weights or (finder.weights, finder.weights)
    taken = playout.play_out(
        new_desk(), engine, np.array(by_equity, np.bool_), weights, history, luck, choices
    )
    first, second = history[taken]["scores"][:2].tolist()
    return Playout(history[:taken], choices[:taken], (first, second))


@dataclass(frozen=True, eq=False)
class Game:
    finder: PlayFinder
    played: Playout

    @property
    def totals(self) -> tuple[int, int]:
        return self.played.totals

    def positions(self) -> list[Position]:
        tiles, out = self.finder.rules.tiles, []
        for game in self.played.before:
            racks = tuple(
                tuple(tiles.in_hand(c) for c in r if c != EMPTY) for r in game["racks"][:2].tolist()
            )
            lt = {"lt": str(game["turns_left"])} if game["turns_left"] <= 2 else {}
            board = tuple(map(tiles.on_board, game["board"].tolist()))
            where = Position(board, racks, tuple(game["scores"][:2].tolist()), int(game["zero_turns"]), lt)
            out.append(where.turned_to(int(game["mover"])))
        return out


def self_play(finder: PlayFinder, seed: int, by_equity: tuple[bool, bool] = (True, True)) -> Game:
    """One game; the same seed gives the same bag. A player goes by equity, or else by the highest score."""
    return Game(finder, play_out(finder, seed, by_equity))
