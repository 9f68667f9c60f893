"""Equity once the bag is empty and both racks are known: the race to go out, with no search of the board.

Each set of a player's tiles is taken to score about what it could now, whenever it is played. That makes the
endgame a small game of its own, which is solved outright. Only the reply, and a way out after it, are checked
against where the play lies.
"""

import numpy as np

from solver.kernel import hot, kernel, routine
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.hand import SUBSETS
from solver.scrabble._kernels.listing import SEAT, take_seat
from solver.scrabble._kernels.packing import (
    LAID,
    NOWHERE,
    WHERE,
    first_square,
    runs_down,
    score_of,
    slots_used,
    word_length,
)
from solver.scrabble.rules import SIZE

PLACES = 3
NO_PLAY = -(1 << 20)
# The best place may be gone by a later turn. This is the most that a play is marked down for that.
TAKEN_LOSS = 8
MOVER, OTHER = range(2)

RACE = np.dtype(
    [
        ("seats", SEAT, 2),
        ("held", np.int64, 2),
        ("places", np.int64, (2, SUBSETS, PLACES)),  # A subset's best plays that are clear of each other.
        ("later", np.int64, (2, SUBSETS)),  # What it scores on a later turn.
        # By who is to move, their tiles and the other's: what they gain, and the same without going out now.
        ("gains", np.int32, (2, SUBSETS, SUBSETS)),
        ("staying_in", np.int32, (2, SUBSETS, SUBSETS)),
    ]
)


@hot
def _corners(where: int) -> tuple[int, int, int, int]:
    top, left, more = first_square(where) // SIZE, first_square(where) % SIZE, word_length(where) - 1
    return top, left, top + more * runs_down(where), left + more * (1 - runs_down(where))


@hot
def _touch(one: int, other: int) -> bool:
    """Whether two words would meet, or lie side by side."""
    top, left, bottom, right = _corners(one)
    other_top, other_left, other_bottom, other_right = _corners(other)
    rows, columns = (
        max(top - other_bottom, other_top - bottom, 0),
        max(left - other_right, other_left - right, 0),
    )
    return one != NOWHERE and rows + columns <= 1


@routine
def _find_places(race: Record, side: int, plays: np.ndarray) -> None:
    """From plays that come highest score first."""
    places, tidied = race.places[side], race.seats[side].tidied
    for play in range(len(plays)):
        used, where = tidied[slots_used(plays[play, LAID])], plays[play, WHERE]
        for place in range(PLACES):
            if places[used, place] == NOWHERE:
                places[used, place] = where
            if _touch(places[used, place], where):
                break
    for used in range(race.held[side] + 1):
        best, second = places[tidied[used], 0], places[tidied[used], 1]
        later = max(score_of(best) - TAKEN_LOSS, score_of(best) // 2, score_of(second))
        race.later[side, used] = NO_PLAY if best == NOWHERE else later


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
def start_race(races: np.ndarray, racks: tuple, plays: tuple, rules: Record) -> None:
    """On a record of zeros, from each player's sorted rack and all its plays. The mover's come first."""
    race = races[0]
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
    for place in race.places[side, race.seats[side].tidied[used]]:
        if place != NOWHERE and not _touch(where, place):
            return score_of(place)
    return NO_PLAY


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
