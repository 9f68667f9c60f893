"""The assistant's hot loops: rating every guess by one look ahead, and playing a few of them out.

Candidates come as one run of members, cut into groups at `starts`, likeliest first within each group.
Their weights are whole numbers, so that a table can stand in for the logarithm.
"""

from typing import NamedTuple

import numpy as np

from solver.arrayfile import frozen
from solver.kernel import inline, kernel
from solver.octordle.colouring import COLOURINGS, SOLVED

MAX_WEIGHT = 200
MAX_GROUP = 2400
# A guess's merit on a board: bits learnt, plus these times the chances of solving it next turn and now.
NEXT_BONUS = 5.0
SOLVE_BONUS = 4.5  # For each unsolved board.
# Merits this close are equal, whatever the order in which they were added up.
TIE = 1e-9
# The player of playouts tries a few candidates from each of the surest boards, unless one is nearly sure.
BOARDS_TRIED = 3
CANDIDATES_TRIED = 4
NEARLY_SURE = 0.8

_masses = np.arange(MAX_WEIGHT * MAX_GROUP + 1)
N_LOG_N = frozen(_masses * np.log2(np.maximum(_masses, 1)))


class Manner(NamedTuple):
    """How playouts go. A turn that the player can spare may be spent on one of the first `probes` rows."""

    probes: int
    in_sequence: bool
    turns_left: int


class _Boards(NamedTuple):
    """The state of one playout."""

    live: np.ndarray  # Each board's candidates.
    sizes: np.ndarray  # How many they are.
    totals: np.ndarray  # Their weights, added up.
    surest: np.ndarray  # The boards seen, by the chance of their likeliest candidate.


@kernel
def rate_guesses(
    table: np.ndarray, weights: np.ndarray, starts: np.ndarray, shares: np.ndarray, n_log_n: np.ndarray
) -> np.ndarray:
    """Each row's bits and next-turn bonus, added over the groups in proportion to their shares."""
    merits = np.empty(len(table), np.float64)
    mass = _no_mass()
    for row in range(len(table)):
        merit = 0.0
        for group in range(len(shares)):
            leading, total, left = 0, 0, 0.0
            for member in range(starts[group], starts[group + 1]):
                leading += weights[member] * (mass[table[row, member]] == 0)
                mass[table[row, member]] += weights[member]
                total += weights[member]
            for member in range(starts[group], starts[group + 1]):
                left += n_log_n[mass[table[row, member]]]
                mass[table[row, member]] = 0
            merit += shares[group] * (n_log_n[total] - left + NEXT_BONUS * leading) / total
        merits[row] = merit
    return merits


@kernel
def play_out(
    table: np.ndarray,
    firsts: np.ndarray,
    weights: np.ndarray,
    group_of: np.ndarray,
    deals: np.ndarray,
    manner: Manner,
    n_log_n: np.ndarray,
) -> np.ndarray:
    """For each row in `firsts` as the next guess and each deal of answers, when each board is solved.

    `table` has a column for each member, and its last rows are the members as guesses. A greedy player
    makes the later guesses.
    """
    games, boards = deals.shape
    probes, in_sequence, turns_left = manner
    solved_at = np.empty((len(firsts), games, boards), np.int64)
    live = np.empty((boards, MAX_GROUP), np.uint32)
    sizes, totals = np.empty(boards, np.int64), np.empty(boards, np.int64)
    waiting, surest = np.empty(boards, np.int64), np.empty(boards, np.int64)
    state = _Boards(live, sizes, totals, surest)
    chances, mass = np.empty(boards, np.float64), _no_mass()
    heads, links = np.empty((group_of[-1] + 1, COLOURINGS), np.int64), np.empty(len(weights), np.int64)
    for first in range(len(firsts)):
        _chain(table, firsts[first], group_of, heads, links)
        for game in range(games):
            for board in range(boards):
                answer = deals[game, board]
                sizes[board], waiting[board] = 0, board
                member = heads[group_of[answer], table[firsts[first], answer]]
                while member >= 0:
                    live[board, sizes[board]] = member
                    sizes[board] += 1
                    member = links[member]
            row, turn, unsolved = firsts[first], 0, boards
            while unsolved:
                turn, played, unsolved = turn + 1, unsolved, 0
                for slot in range(played):
                    board = waiting[slot]
                    answer = deals[game, board]
                    sizes[board], totals[board] = _narrow(
                        table, row, answer, weights, live, board, sizes[board]
                    )
                    if sizes[board] or (in_sequence and unsolved):
                        waiting[unsolved] = board
                        unsolved += 1
                    else:
                        solved_at[first, game, board] = turn
                seen = min(unsolved, 1) if in_sequence else unsolved
                _sort_by_chance(waiting, seen, weights, live, totals, surest, chances)
                if seen and chances[0] >= NEARLY_SURE:
                    row = len(table) - len(weights) + live[surest[0], 0]
                elif seen:
                    spare = 0 if turns_left - turn == unsolved else probes
                    row = _choose(table, weights, state, seen, spare, mass, n_log_n)
    return solved_at


@inline
def _no_mass() -> np.ndarray:
    mass = np.empty(COLOURINGS, np.uint32)
    for colouring in range(COLOURINGS):
        mass[colouring] = 0
    return mass


@inline
def _chain(table: np.ndarray, row: int, group_of: np.ndarray, heads: np.ndarray, links: np.ndarray) -> None:
    """Link the members of a group that share a colouring, so that no game has to search for them."""
    for member in range(len(links)):
        heads[group_of[member], table[row, member]] = -1
    for member in range(len(links) - 1, -1, -1):
        links[member] = heads[group_of[member], table[row, member]]
        heads[group_of[member], table[row, member]] = member


@inline
def _narrow(
    table: np.ndarray,
    row: int,
    answer: int,
    weights: np.ndarray,
    live: np.ndarray,
    board: int,
    size: int,
) -> tuple[int, int]:
    """Keep the board's candidates that fit, and return their number and weight. A solved board has none."""
    shown, kept, total = table[row, answer], 0, 0
    for at in range(size):
        member = live[board, at]
        # No branch here, since no processor can predict it.
        fits = table[row, member] == shown
        live[board, kept] = member
        kept += fits
        total += fits * weights[member]
    return (0 if shown == SOLVED else kept), total


@inline
def _sort_by_chance(
    waiting: np.ndarray,
    seen: int,
    weights: np.ndarray,
    live: np.ndarray,
    totals: np.ndarray,
    surest: np.ndarray,
    chances: np.ndarray,
) -> None:
    """Order the boards seen by the chance of their likeliest candidate, stopping at a certain one."""
    slot = 0
    while slot < seen and (slot == 0 or chances[0] < 1):
        board, at = waiting[slot], slot
        chance = weights[live[board, 0]] / totals[board]
        while at and chances[at - 1] < chance:
            chances[at], surest[at] = chances[at - 1], surest[at - 1]
            at -= 1
        chances[at], surest[at] = chance, board
        slot += 1


@kernel
def _choose(
    table: np.ndarray,
    weights: np.ndarray,
    state: _Boards,
    seen: int,
    probes: int,
    mass: np.ndarray,
    n_log_n: np.ndarray,
) -> int:
    """The row with most merit, among the likeliest candidates of the surest boards and the probes."""
    live, sizes, totals, surest = state
    best, best_merit = 0, -1.0
    for choice in range(-BOARDS_TRIED * CANDIDATES_TRIED, probes):
        row = choice
        if choice < 0:
            slot, rank = BOARDS_TRIED + choice // CANDIDATES_TRIED, choice % CANDIDATES_TRIED
            if slot >= seen or rank >= sizes[surest[slot]]:
                continue
            row = len(table) - len(weights) + live[surest[slot], rank]
        merit = 0.0
        for slot in range(seen):
            board, leading, left = surest[slot], 0, 0.0
            for at in range(sizes[board]):
                member = live[board, at]
                leading += weights[member] * (mass[table[row, member]] == 0)
                mass[table[row, member]] += weights[member]
            bonus = NEXT_BONUS * leading + SOLVE_BONUS * seen * mass[SOLVED]
            for at in range(sizes[board]):
                colouring = table[row, live[board, at]]
                left += n_log_n[mass[colouring]]
                mass[colouring] = 0
            merit += (n_log_n[totals[board]] - left + bonus) / totals[board]
        if merit > best_merit + TIE:
            best, best_merit = row, merit
    return best
