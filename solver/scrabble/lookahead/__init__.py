"""Looking past one turn: simulation, endgames and the chance of winning."""

from solver.lexicon import Lexicon
from solver.scrabble._kernels.engine import rules_record
from solver.scrabble._kernels.turns import is_over
from solver.scrabble.deals import undealt
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.solving import Finding, Limit, Solver
from solver.scrabble.position import Position


def warm_up() -> None:
    """Compile the endgame's kernels, on tiny input."""
    finder, position = PlayFinder(Lexicon.build(["at"])), Position(racks=(("A", "T"), ("Q",)))
    solver = Solver(Outlook(finder, position), entries=2)
    solver.set_to(position)
    solver.deepen(Finding(), Limit())
    solver.load_table(solver.saved_table())
    is_over(undealt(finder.rules, position)[0], rules_record(finder.rules))
