"""What a play scores: some points that its squares fix, and each new tile's value times its square's weight.

Neither the fixed points nor the weights depend on the tiles laid, so a search works them out once for a run
of squares, and uses them for all the words that fit there.
"""

import numpy as np

from solver.kernel import hot
from solver.scrabble._kernels.engine import Record
from solver.scrabble.tiles import RACK_SIZE

# Of a word's squares: the points of the tiles there and of those in cross words, and the word's multiplier.
Tally = tuple[int, int, int]
NO_SQUARES = tuple(np.array([0, 0, 1], np.int64))  # Literals would have `with_square` compiled twice.


@hot
def cross_times(board: Record, rules: Record, line: int, i: int) -> int:
    """What multiplies the cross word that a tile on an empty square makes, or 0 if it makes none."""
    return rules.word_times[line, i] * (board.crossed[line] >> i & 1)


@hot
def with_square(tally: Tally, board: Record, rules: Record, line: int, i: int) -> Tally:
    """With one more square at either end of the word. A premium counts only under a new tile."""
    main, crosses, times = tally
    if board.occupied[line] >> i & 1:
        return main + rules.values[board.tiles[line, i]], crosses, times
    crosses += board.cross_points[line, i] * cross_times(board, rules, line, i)
    return main, crosses, times * rules.word_times[line, i]


@hot
def fixed_points(tally: Tally, count: int, rules: Record) -> tuple[int, int]:
    """What `count` blanks would score on the squares, and what multiplies their word."""
    main, crosses, times = tally
    return main * times + crosses + (rules.bingo_bonus if count == RACK_SIZE else 0), times


@hot
def weight_of(times: int, board: Record, rules: Record, line: int, i: int) -> int:
    """How often a tile laid on a square counts, in a word that is multiplied so many times."""
    return rules.letter_times[line, i] * (times + cross_times(board, rules, line, i))
