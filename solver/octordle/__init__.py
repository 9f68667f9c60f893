"""Octordle: colourings, opener searches and advice."""

import numpy as np

from solver.lexicon import Wordbook
from solver.octordle.advice import Advice, advise
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.game import Game
from solver.octordle.lists import WordLists
from solver.octordle.rules import Rules
from solver.octordle.tree.search import Node, Tree
from solver.octordle.turns import Turn

__all__ = ["Advice", "Game", "Rules", "Turn", "WordLists", "advise", "warm_up"]


def warm_up() -> None:
    """Compile the assistant's kernels."""
    book = Wordbook.build(f"{letter}atch" for letter in "bchlmpw")
    for rules in Rules(boards=3), Rules(boards=1, max_guesses=4, hard=True):
        advise(Game.read(WordLists(book, book), rules, []))
    # In hard mode, a node that allows few of the guesses has a kernel of its own.
    letters = np.zeros((2, WORD_LENGTH), np.uint8)
    tree = Tree(letters, letters, np.ones(2), width=1, effort=1)
    tree.promising(Node(np.arange(2), turns=2, allowed=np.arange(1)), 1)
