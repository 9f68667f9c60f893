"""Equity once the bag is empty and both racks are known: the race to go out, with no search.

It makes the guesses by which an endgame search orders its plays. A play that leaves the other player a way
out is answered by that. Any other is followed by the best that its leave could do on the board as it is.
"""

import numpy as np

from solver.kernel import kernel
from solver.scrabble._kernels.board import BOARD, line_and_start, set_out
from solver.scrabble._kernels.engine import LINES, Record
from solver.scrabble._kernels.listing import SEAT, take_seat
from solver.scrabble._kernels.packing import LAID, WHERE, slots_used
from solver.scrabble._kernels.promise import PROMISE, TEMPO, plan
from solver.scrabble._kernels.threats import NO_THREAT, THREATS, find_threats, threat_left

RACE = np.dtype([("board", BOARD), ("seats", SEAT, 2), ("threats", THREATS), ("promise", PROMISE)])


@kernel
def _seated(seat: Record, rack: np.ndarray, plays: np.ndarray, rules: Record) -> np.ndarray:
    """The plays as the seat lists them: line by line, with those that go out first."""
    take_seat(seat, rack, rules)
    groups, ends = np.empty(len(plays), np.int64), np.zeros(2 * LINES, np.int64)
    for play in range(len(plays)):
        stays_in = slots_used(plays[play, LAID]) != (1 << len(rack)) - 1
        groups[play] = 2 * line_and_start(plays[play, WHERE])[0] + stays_in
        ends[groups[play]] += 1
    for line in range(LINES):
        seat.first[line] = seat.end[line - 1] if line else 0
        ends[2 * line] = seat.outs_end[line] = seat.first[line] + ends[2 * line]
        ends[2 * line + 1] = seat.end[line] = seat.outs_end[line] + ends[2 * line + 1]
    seated = np.empty_like(plays)
    for play in range(len(plays)):
        ends[groups[play]] -= 1
        for column in range(2):
            seated[ends[groups[play]], column] = plays[play, column]
    return seated


@kernel
def start_race(
    races: np.ndarray, squares: np.ndarray, racks: tuple, plays: tuple, cells: np.ndarray, rules: Record
) -> None:
    """From each player's sorted rack and all its plays, the mover's first."""
    race = races[0]
    mover, other = race.seats[0], race.seats[1]
    set_out(race.board, cells, rules, squares, np.int64(0))
    find_threats(race.threats, race.board, other, _seated(other, racks[1], plays[1], rules))
    mover.hand.held, other.hand.held = (1 << len(racks[0])) - 1, (1 << len(racks[1])) - 1
    reward, tempo = 2 * other.points[other.hand.held], TEMPO if len(plays[1]) else 0
    plan(race.promise, mover, mover.hand.held, _seated(mover, racks[0], plays[0], rules), reward, tempo)


@kernel
def race_gains(races: np.ndarray, plays: np.ndarray) -> np.ndarray:
    """What the mover can expect to gain after each play."""
    race, mover, gains = races[0], races[0].seats[0], np.empty(len(plays), np.int64)
    for play in range(len(plays)):
        kept = mover.tidied[mover.hand.held & ~slots_used(plays[play, LAID])]
        threat = threat_left(race.threats, race.board, plays[play, WHERE]) if kept else NO_THREAT
        gains[play] = (
            race.promise.prospects[kept] if threat == NO_THREAT else -threat - 2 * mover.points[kept]
        )
    return gains
