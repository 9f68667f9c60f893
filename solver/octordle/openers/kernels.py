"""The hot loops that cost and rank openers. A `board` is a sorted array of leaders, as `ranking` describes.

A grouping is the answers that some words leave looking alike: `members` lists them group by group, and
`sizes` gives each group's size. An answer alone in its group costs nothing and is left out.
"""

import numpy as np

from solver.kernel import inline, kernel, lowest_bit, popcount
from solver.octordle.colouring import COLOURINGS


@inline
def _precedes(entry: np.ndarray, board: np.ndarray, place: int) -> bool:
    for column in range(len(entry)):
        if entry[column] != board[place, column]:
            return entry[column] < board[place, column]
    return False


@kernel
def _enter(board: np.ndarray, entry: np.ndarray) -> None:
    """Put the entry's words in order, and the entry in its place on the board if it has one."""
    for end in range(2, len(entry)):
        for at in range(end, 1, -1):
            if entry[at] < entry[at - 1]:
                entry[at], entry[at - 1] = entry[at - 1], entry[at]
    place = len(board)
    while place and _precedes(entry, board, place - 1):
        place -= 1
    for row in range(len(board) - 1, place - 1, -1):
        for column in range(len(entry)):
            board[row, column] = board[row - 1, column] if row > place else entry[column]


@kernel
def split_groups(row: np.ndarray, members: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The grouping after one more word, whose row of the colouring table is given."""
    new_members, new_sizes = np.empty_like(members), np.empty(len(members) // 2, np.int64)
    counts, slots = np.zeros(COLOURINGS, np.int64), np.zeros(COLOURINGS, np.int64)
    start = filled = groups = 0
    for size in sizes:
        for at in range(start, start + size):
            counts[row[members[at]]] += 1
        for at in range(start, start + size):
            colouring = row[members[at]]
            count, counts[colouring] = counts[colouring], 0
            if count > 1:
                slots[colouring], new_sizes[groups] = filled, count
                filled, groups = filled + count, groups + 1
            if count != 1:
                new_members[slots[colouring]] = members[at]
                slots[colouring] += 1
        start += size
    return new_members[:filled], new_sizes[:groups]


@kernel
def split_costs(
    table: np.ndarray, members: np.ndarray, sizes: np.ndarray, steps: np.ndarray, most: int
) -> np.ndarray:
    """The cost once each row has split the groups, or any cost above `most` as soon as that is sure.

    `steps[n]` is what an answer adds by joining n others. The tally is never cleared: it counts up from a
    floor that rises past every count of the groups before. Unsigned indexes spare Numba a test for minus.
    """
    costs, tally, floor = np.empty(len(table), np.int64), np.zeros(COLOURINGS, np.int64), 0
    for row in range(len(table)):
        cost = start = 0
        for size in sizes:
            for at in range(np.uint64(start), np.uint64(start + size)):
                colouring = table[row, members[at]]
                count = max(tally[colouring], floor)
                tally[colouring] = count + 1
                cost += steps[np.uint64(count - floor)]
            floor, start = floor + size, start + size
            if cost > most:
                break
        costs[row] = cost
    return costs


@kernel
def enter_pairs(board: np.ndarray, word: int, partners: np.ndarray, costs: np.ndarray) -> None:
    entry = np.empty(3, np.int64)
    for at in range(len(partners)):
        if costs[at] <= board[-1, 0]:
            entry[0], entry[1], entry[2] = costs[at], word, partners[at]
            _enter(board, entry)


@kernel
def enter_covers(
    board: np.ndarray,
    indexes: np.ndarray,
    letters: np.ndarray,
    starts: np.ndarray,
    scores: np.ndarray,
    first: int,
    stride: int,
) -> int:
    """Count the sets of `Spellings` that use each letter once, and enter those that score most.

    Each step covers the lowest letter left, so a set is met once; the first step takes every `stride`th
    word from `first`. What is learnt about the letters left is remembered, and they are searched again
    only if they may lead to a place on the board.
    """
    size, everything = board.shape[1] - 1, (1 << (len(starts) - 1)) - 1
    # After two steps the two lowest bits are gone. A known count is stored plus one.
    known_ways = np.zeros(everything // 4 + 1, np.int64)
    known_best = np.zeros(everything // 4 + 1, np.int32)
    known_ways[0] = 2
    path, ways, best = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size, np.int64)
    entry = np.empty(size + 1, np.int64)
    depth, word, left, score = 0, first, everything, 0
    while True:
        end = starts[lowest_bit(left) + 1]
        while word < end and letters[word] & ~left:
            word += 1
        if word < end:
            path[depth] = word
            rest, total = left ^ letters[word], score + scores[word]
            more_ways = known_ways[rest >> 2] - 1 if depth or not rest else -1
            more_score = known_best[rest >> 2]
            may_lead = more_ways > 0 and -(total + more_score) <= board[-1, 0]
            if rest and (more_ways < 0 or may_lead):
                depth, word, left, score = depth + 1, starts[lowest_bit(rest)], rest, total
                ways[depth] = best[depth] = 0
                continue
            if may_lead:
                entry[0] = -total
                for step in range(size):
                    entry[step + 1] = indexes[path[step]]
                _enter(board, entry)
        elif depth:
            more_ways, more_score = ways[depth], best[depth]
            if depth > 1:
                known_ways[left >> 2], known_best[left >> 2] = more_ways + 1, more_score
            depth, word = depth - 1, path[depth - 1]
            left, score = left | letters[word], score - scores[word]
        else:
            return ways[0]
        if more_ways:
            ways[depth] += more_ways
            best[depth] = max(best[depth], scores[word] + more_score)
        word += 1 if depth else stride


@kernel
def enter_anagrams(
    board: np.ndarray, indexes: np.ndarray, letters: np.ndarray, starts: np.ndarray, told: np.ndarray
) -> None:
    """Of the sets of `Spellings` that use each letter once, enter those with most bits in `told`."""
    size, everything = board.shape[1] - 1, (1 << (len(starts) - 1)) - 1
    first_with = np.full(everything + 1, len(letters), np.int32)
    for word in range(len(letters) - 1, -1, -1):
        first_with[letters[word]] = word
    path, entry = np.zeros(size, np.int64), np.empty(size + 1, np.int64)
    told_before = np.zeros((size, told.shape[1]), np.int64)
    depth, word, left = 0, 0, everything
    while True:
        end = starts[lowest_bit(left) + 1]
        while word < end and letters[word] & ~left:
            word += 1
        if word == end:
            if depth == 0:
                return
            depth, word, left = depth - 1, path[depth - 1] + 1, left | letters[path[depth - 1]]
            continue
        path[depth], rest = word, left ^ letters[word]
        if depth < size - 2:
            for cell in range(told.shape[1]):
                told_before[depth + 1, cell] = told_before[depth, cell] | told[word, cell]
            depth, word, left = depth + 1, starts[lowest_bit(rest)], rest
            continue
        last = first_with[rest]
        while last < len(letters) and letters[last] == rest:
            count = 0
            for cell in range(told.shape[1]):
                count += popcount(told_before[depth, cell] | told[word, cell] | told[last, cell])
            if -count <= board[-1, 0]:
                entry[0], path[size - 1] = -count, last
                for step in range(size):
                    entry[step + 1] = indexes[path[step]]
                _enter(board, entry)
            last += 1
        word += 1
