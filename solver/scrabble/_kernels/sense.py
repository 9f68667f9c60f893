"""*Board sense*: what a small network makes of the board, the leave and the lead that a play leaves behind.

The network adds up a row of its table for each fact stated, and passes the sum through a second layer.
A play's bonus is the difference between its output after the play and before it.
"""

import numpy as np

from solver.kernel import hot, kernel, lowest_bit, popcount, routine
from solver.lanes import add_row
from solver.scrabble._kernels import facts
from solver.scrabble._kernels.board import ANY_FACE, BOARD, lay, set_out
from solver.scrabble._kernels.engine import CENTS, LINES, Record
from solver.scrabble._kernels.facts import FACTS, STATED, state
from solver.scrabble._kernels.hand import SUBSETS
from solver.scrabble._kernels.openings import POOL, count_pool, describe_line
from solver.scrabble._kernels.packing import LAID, NOWHERE, WHERE, score_of, slots_used
from solver.scrabble.tiles import BLANK_BIT, RACK_SIZE

UNITS = 16
# The rows that follow the facts': the second layer, its bias, and what the output takes from each layer.
SECOND_LAYER = FACTS
BIAS, FROM_FIRST, FROM_SECOND, ROWS = range(FACTS + UNITS, FACTS + UNITS + 4)
# A bonus has bounds, so that a search for the best play can pass over those that are too far behind.
MOST_GAIN, MOST_LOSS = 10 * CENTS, 25 * CENTS
BAG_CLASS = np.digitize(np.arange(72), [*range(1, 17), 19, 22, 26, 32, 39, 46, 54, 62, 70])
# These only bring the strengths of facts near to 1.
USUAL_WORTH, USUAL_POINTS, USUAL_UNSEEN = 20 * CENTS, 10, 8
TEMPO, USUAL_EQUITY, CLOSE_LEAD = 20, 40.0, 20
# The rows of `sums`.
TURN, TOTAL, SECOND = range(3)

# The mover's sorted rack, a count of each unseen tile, the size of the bag, and the mover's lead.
Knowledge = tuple[np.ndarray, np.ndarray, int, int]

SENSE = np.dtype(
    [
        ("sums", np.float32, (3, UNITS)),
        # For each subset used: a line's sum, and a bit for each line whose sum is that of the board as it is.
        ("lines", np.float32, (SUBSETS * LINES, UNITS)),
        ("known", np.int64, SUBSETS),
        ("after", BOARD),
        ("stated", STATED),
        ("pool", POOL),
        ("rack", np.int64, RACK_SIZE),
        ("held", np.int64),
        ("bag", np.int64),
        ("lead", np.int64),
    ]
)


@routine
def describe_turn(sense: Record, knowledge: Knowledge, rules: Record) -> None:
    """State what is so whatever the mover plays."""
    rack, unseen, bag, lead = knowledge
    count_pool(sense.pool, unseen, rules)
    sense.held, sense.bag, sense.lead = (1 << len(rack)) - 1, bag, lead
    for slot in range(len(rack)):
        sense.rack[slot] = rack[slot]
    state(sense.stated, facts.GAME + rules.game, 1.0)
    for tile in range(facts.TILES):
        count = unseen[tile if tile < facts.LETTERS else BLANK_BIT]
        state(sense.stated, facts.UNSEEN + tile, USUAL_UNSEEN * count * sense.pool.share)


@hot
def _describe_standing(stated: Record, bag: int, lead: float) -> None:
    """A lead counts for more as the bag empties. It is shared between the two marks that it lies between."""
    state(stated, facts.BAG + BAG_CLASS[min(bag, len(BAG_CLASS) - 1)], 1.0)
    middle = facts.LEAD_MARKS // 2
    place = min(max(middle + (lead - TEMPO) / (CLOSE_LEAD + bag / 2), 0), facts.LEAD_MARKS - 1.001)
    state(stated, facts.LEAD + int(place), int(place) + 1 - place)
    state(stated, facts.LEAD + int(place) + 1, place - int(place))


@routine
def describe_play(sense: Record, laid: int, where: int, worth: int, rules: Record) -> int:
    """State all but the board after a play whose leave is worth so much. Returns the faces kept."""
    stated, used, is_laid = sense.stated, popcount(slots_used(laid)), where != NOWHERE
    _describe_standing(
        stated, max(sense.bag - used * is_laid, 0), sense.lead + score_of(where) + worth / CENTS
    )
    state(stated, facts.TURNOVER + is_laid * facts.COUNTS + used, 1.0)
    slots, kept, points = sense.held & ~slots_used(laid), 0, 0
    size = popcount(slots)
    while slots:
        code = sense.rack[lowest_bit(slots)]
        slots &= slots - 1
        tile = min(code, facts.LETTERS)
        state(stated, facts.KEPT + 2 * tile + (kept >> tile & 1), 1.0)
        kept, points = kept | 1 << tile, points + rules.values[code]
    state(stated, facts.LEAVE + 2 * size, worth / USUAL_WORTH)
    state(stated, facts.LEAVE + 2 * size + 1, points / USUAL_POINTS)
    return kept & (1 << facts.LETTERS) - 1


@routine
def describe_no_play(sense: Record) -> None:
    """From these facts, the network has learned to give the mean of its outputs for the leading plays."""
    _describe_standing(sense.stated, sense.bag, sense.lead + USUAL_EQUITY)
    state(sense.stated, facts.NO_PLAY_YET, 1.0)


@hot
def _add_up(sums: np.ndarray, row: int, stated: Record, network: np.ndarray) -> None:
    """Make a row the sum for the facts that have been stated, and forget them."""
    for unit in range(UNITS):
        sums[row, unit] = 0
    for place in range(stated.count):
        add_row(sums, row, network, stated.facts[place], stated.strengths[place], UNITS)
    stated.count = 0


@routine
def _output(
    sense: Record, board: Record, changed: int, used: int, kept: int, rules: Record, network: np.ndarray
) -> int:
    """In hundredths, for the facts that have been stated and those of the board."""
    sums, one = sense.sums, np.float32(1)
    _add_up(sums, TOTAL, sense.stated, network)
    add_row(sums, TOTAL, sums, TURN, one, UNITS)
    for line in range(LINES):
        if board.occupied[line] | board.crossed[line]:
            row = used * LINES + line
            if (changed | ~sense.known[used]) >> line & 1:
                describe_line(sense.stated, board, rules, sense.pool, kept, line)
                _add_up(sense.lines, row, sense.stated, network)
            add_row(sums, TOTAL, sense.lines, row, one, UNITS)
    sense.known[used] = ~changed
    for unit in range(UNITS):
        sums[SECOND, unit] = network[BIAS, unit]
    for unit in range(UNITS):
        add_row(sums, SECOND, network, SECOND_LAYER + unit, max(sums[TOTAL, unit], np.float32(0)), UNITS)
    points = 0.0
    for unit in range(UNITS):
        points += sums[TOTAL, unit] * network[FROM_FIRST, unit]
        points += max(sums[SECOND, unit], np.float32(0)) * network[FROM_SECOND, unit]
    return np.int64(np.rint(points * CENTS))  # type: ignore[return-value]


@routine
def take_stock(sense: Record, knowledge: Knowledge, rules: Record, network: np.ndarray) -> None:
    """Make ready for the plays of one turn."""
    sense.stated.count = 0
    describe_turn(sense, knowledge, rules)
    _add_up(sense.sums, TURN, sense.stated, network)
    for subset in range(SUBSETS):
        sense.known[subset] = 0


@routine
def value_before(sense: Record, board: Record, rules: Record, network: np.ndarray) -> int:
    describe_no_play(sense)
    return _output(sense, board, np.int64(0), sense.held, np.int64(0), rules, network)


@routine
def value_after(
    sense: Record,
    board: Record,
    play: tuple[int, int, int],
    cells: np.ndarray,
    rules: Record,
    network: np.ndarray,
) -> int:
    """What the mover can expect beyond the score and the leave. The play comes with its leave's worth."""
    laid, where, worth = play
    sense.after = board
    sense.after.changed = 0
    if where != NOWHERE:
        lay(sense.after, cells, rules, laid, where)
    kept = describe_play(sense, laid, where, worth, rules)
    return _output(sense, sense.after, sense.after.changed, slots_used(laid), kept, rules, network)


@hot
def bonus_of(before: int, after: int) -> int:
    return min(max(after - before, -MOST_LOSS), MOST_GAIN)


@kernel
def sense_bonuses(
    senses: np.ndarray,
    boards: np.ndarray,
    squares: np.ndarray,
    knowledge: Knowledge,
    plays: np.ndarray,
    worths: np.ndarray,
    cells: np.ndarray,
    rules: Record,
    network: np.ndarray,
) -> np.ndarray:
    """Each play's, in hundredths. `senses` and `boards` each have one record to work on."""
    sense, board, bonuses = senses[0], boards[0], np.empty(len(plays), np.int64)
    set_out(board, cells, rules, squares, np.int64(ANY_FACE))
    take_stock(sense, knowledge, rules, network)
    before = value_before(sense, board, rules, network)
    for place in range(len(plays)):
        laid, where = plays[place, LAID], plays[place, WHERE]
        play = laid, where, np.int64(np.rint(worths[slots_used(laid)] * CENTS))
        bonuses[place] = bonus_of(before, value_after(sense, board, play, cells, rules, network))
    return bonuses
