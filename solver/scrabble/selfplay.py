"""The engine against itself, from seeded bags."""

from dataclasses import dataclass

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels import playout, turns
from solver.scrabble._kernels.best import new_desk
from solver.scrabble._kernels.engine import rules_record
from solver.scrabble.deals import new_deal
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game import Game, Turn
from solver.scrabble.plays import Play
from solver.scrabble.position import Position
from solver.scrabble.rules import MAX_TURNS, PLAYERS
from solver.scrabble.tiles import EMPTY, RACK_SIZE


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
    weights: tuple[np.ndarray, np.ndarray] | None = None,
) -> Playout:
    """By the score and the leave alone. `weights` gives each player leave values of their own."""
    history, choices = np.empty(MAX_TURNS + 1, turns.GAME), np.empty(MAX_TURNS, playout.CHOICE)
    history[0], luck = _deal(finder, seed)
    engine, weights = finder.engine(finder.rules), weights or (finder.weights, finder.weights)
    taken = playout.play_out(new_desk(), engine, weights, history, luck, choices)
    return Playout(history[:taken], choices[:taken], history[taken])


def self_play(finder: PlayFinder, seed: int, by_equity: tuple[bool, bool] = (True, True)) -> Game:
    """One game; the same seed gives the same bag. A player goes by equity, or else by the highest score."""
    (record, luck), game, rules = _deal(finder, seed), Game(finder.rules), rules_record(finder.rules)
    hold_racks(game, record)
    while not game.is_over:
        position = game.position()
        play = finder.best(position) if by_equity[game.mover] else _top_score(finder, position)
        turns.play(record, rules, *finder.turn(position).pack(play))
        turns.draw(record, rules, luck[len(game.entered)])
        game.push(Turn(game.mover, play.notation, position.rack))
        hold_racks(game, record)
    return game


def _deal(finder: PlayFinder, seed: int) -> tuple[turns.GameRecord, np.ndarray]:
    """A new game, and the luck of each turn's exchange."""
    if not finder.rules.tiles.is_known:
        raise PuzzleError("dictionary", Say.no_tiles_to_play())
    random = np.random.default_rng(seed)
    return new_deal(finder.rules, PLAYERS, random), random.random((MAX_TURNS, RACK_SIZE))


def _top_score(finder: PlayFinder, position: Position) -> Play:
    """With no play, as many tiles are exchanged as may be."""
    plays = finder.plays(position)
    return plays[0] if plays else plays.turn.exchanging((1 << plays.turn.most_exchanged) - 1)


def hold_racks(game: Game, record: turns.GameRecord) -> None:
    """Give each player the tiles that the kernels have dealt them."""
    for seat, codes in enumerate(record["racks"][: record["players"]].tolist()):
        game.hold(seat, [game.rules.tiles.in_hand(code) for code in codes if code != EMPTY])
