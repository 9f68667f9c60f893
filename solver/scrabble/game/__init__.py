"""Whole games: the one `Game`, and what keeps, deals, reviews, reads and writes it."""

from solver.scrabble.game.game import Game
from solver.scrabble.game.turn import Kind, Turn

__all__ = ["Game", "Kind", "Turn"]
