"""Equity once the bag is empty and both racks are known: the race to go out, with no search of the board.

Each set of a player's tiles is taken to score about what it could now, whenever it is played. That makes the
endgame a small game of its own, which is solved outright. Only the reply, and a way out after it, are checked
against where the play lies.
"""

import numpy as np

from solver.kernel import hot, kernel, routine
from solver.scrabble._kernels.board import BOARD, set_out
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.hand import SUBSETS
from solver.scrabble._kernels.listing import SEAT, take_seat
from solver.scrabble._kernels.packing import LAID, WHERE, score_of, slots_used
from solver.scrabble._kernels.threats import NO_THREAT, THREATS, add_threat, spoiled_by, threat_left

PLACES = 3
NO_PLAY = -(1 << 20)
# The best place may be gone by a later turn. This is the most that a play is marked down for that.
TAKEN_LOSS = 8
MOVER, OTHER = range(2)

RACE = np.dtype(
    [
        ("board", BOARD),
        ("seats", SEAT, 2),
        ("held", np.int64, 2),
        ("places", THREATS, (2, SUBSETS)),  # A subset's best plays that are clear of each other.
        ("later", np.int64, (2, SUBSETS)),  # What it scores on a later turn.
        # By who is to move, their tiles and the other's: what they gain, and the same without going out now.
        ("gains", np.int32, (2, SUBSETS, SUBSETS)),
        ("staying_in", np.int32, (2, SUBSETS, SUBSETS)),
    ]
)


@routine
def _find_places(race: Record, side: int, plays: np.ndarray) -> None:
    """From plays that come highest score first."""
    places, tidied = race.places[side], race.seats[side].tidied
    for play in range(len(plays)):
        threats, where = places[tidied[slots_used(plays[play, LAID])]], plays[play, WHERE]
        if threats.count < PLACES and not spoiled_by(threats, race.board, where):
            add_threat(threats, race.board, where)
    for used in range(race.held[side] + 1):
        threats = places[tidied[used]]
        best, second = score_of(threats.wheres[0]), score_of(threats.wheres[1])
        race.later[side, used] = max(best - TAKEN_LOSS, best // 2, second) if threats.count else NO_PLAY


@hot
def _play_on(race: Record, side: int, own: int, other: int) -> int:
    """The most that any play gains."""
    best, used = NO_PLAY, own - 1 & own
    while used:
        best = max(best, race.later[side, used] - race.gains[1 - side, other, own ^ used])
        used = used - 1 & own
    race.staying_in[side, own, other] = best
    return max(best, race.later[side, own] + 2 * race.seats[1 - side].points[other])


@hot
def _can_play(gain: int) -> bool:
    return gain > NO_PLAY // 2


@kernel
def start_race(
    races: np.ndarray, squares: np.ndarray, racks: tuple, plays: tuple, cells: np.ndarray, rules: Record
) -> None:
    """On a record of zeros, from each player's sorted rack and all its plays. The mover's come first."""
    race = races[0]
    set_out(race.board, cells, rules, squares, np.int64(0))
    for side in range(2):
        take_seat(race.seats[side], racks[side], rules)
        race.held[side] = (1 << len(racks[side])) - 1
        _find_places(race, side, plays[side])
    for own in range(1, race.held[MOVER] + 1):
        for other in range(1, race.held[OTHER] + 1):
            ours, theirs = _play_on(race, MOVER, own, other), _play_on(race, OTHER, other, own)
            count = race.seats[OTHER].points[other] - race.seats[MOVER].points[own]
            race.gains[MOVER, own, other] = (
                ours if _can_play(ours) else -theirs if _can_play(theirs) else count
            )
            race.gains[OTHER, other, own] = theirs if _can_play(theirs) else -race.gains[MOVER, own, other]


@hot
def _score_after(race: Record, side: int, used: int, where: int) -> int:
    """A subset's best in a place that a play leaves alone."""
    score = threat_left(race.places[side, race.seats[side].tidied[used]], race.board, where)
    return NO_PLAY if score == NO_THREAT else score


@hot
def _next_turn(race: Record, kept: int, other: int, can_go_out: bool) -> int:
    """What the mover gains from their next turn on."""
    staying_in = race.staying_in[MOVER, kept, other]
    if can_go_out or race.later[MOVER, kept] == NO_PLAY:
        return race.gains[MOVER, kept, other]
    return staying_in if _can_play(staying_in) else -race.gains[OTHER, other, kept]


@kernel
def race_gains(races: np.ndarray, plays: np.ndarray) -> np.ndarray:
    """What the mover can expect to gain after each play."""
    race, gains = races[0], np.empty(len(plays), np.int64)
    theirs = race.held[OTHER]
    for play in range(len(plays)):
        kept, where = race.held[MOVER] & ~slots_used(plays[play, LAID]), plays[play, WHERE]
        if not kept:
            gains[play] = 2 * race.seats[OTHER].points[theirs]
            continue
        can_go_out = _can_play(_score_after(race, MOVER, kept, where))
        reply = _score_after(race, OTHER, theirs, where) + 2 * race.seats[MOVER].points[kept]
        for used in range(1, theirs):
            if race.later[OTHER, used] != NO_PLAY:
                then = _next_turn(race, kept, theirs ^ used, can_go_out)
                reply = max(reply, _score_after(race, OTHER, used, where) - then)
        gains[play] = -reply if _can_play(reply) else _after_a_pass(race, kept, can_go_out)
    return gains


@hot
def _after_a_pass(race: Record, kept: int, can_go_out: bool) -> int:
    """The other player has no play left, so the mover plays on alone."""
    theirs, own_points = race.held[OTHER], race.seats[MOVER].points[kept]
    count, staying_in = race.seats[OTHER].points[theirs] - own_points, race.staying_in[MOVER, kept, theirs]
    return max(count, staying_in, race.gains[MOVER, kept, theirs] if can_go_out else NO_PLAY)
