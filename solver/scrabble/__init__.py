"""Scrabble and its kin: the words in a rack, every play on a board, equity, looking ahead, and review."""

from dataclasses import replace

from solver.lexicon import Lexicon
from solver.scrabble.equity import Leaves
from solver.scrabble.finder import PlayFinder, Verdict
from solver.scrabble.game import Game
from solver.scrabble.game.review import Review
from solver.scrabble.learning import LeaveLearning
from solver.scrabble.lookahead.choice import choose_play
from solver.scrabble.lookahead.endgame import Ending, solve_endgame
from solver.scrabble.lookahead.prospects import Prospect
from solver.scrabble.lookahead.simulation import simulate
from solver.scrabble.plays import Play, Plays
from solver.scrabble.position import Position
from solver.scrabble.rack import RackSolution, RackWord, solve_rack
from solver.scrabble.rules import RULESETS, Ruleset
from solver.scrabble.selfplay import play_out, self_play
from solver.scrabble.tiles import TileSet

__all__ = [
    "RULESETS",
    "Ending",
    "Game",
    "LeaveLearning",
    "Leaves",
    "Play",
    "PlayFinder",
    "Plays",
    "Position",
    "Prospect",
    "RackSolution",
    "RackWord",
    "Review",
    "Ruleset",
    "TileSet",
    "Verdict",
    "choose_play",
    "self_play",
    "simulate",
    "solve_endgame",
    "solve_rack",
    "warm_up",
]


def warm_up() -> None:
    """Compile every kernel but the rack's and the endgame's, on tiny input."""
    finder, start = PlayFinder(Lexicon.build(["at"])), Position().with_rack("AAAATTT")
    play_out(finder, 0)
    self_play(finder, 0)
    simulate(finder, start.with_last_move("ex.6"), candidates=1, rollouts=1)
    few_tiles = TileSet("few", {"a": (4, 1), "t": (4, 1)})
    PlayFinder(finder.lexicon, replace(finder.rules, tiles=few_tiles)).best(start)
