import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numba import njit

from solver.lanes import add_row, reaching, sharing_bits

WIDTH = 48
SMALL = st.integers(-99, 99)


@njit
def checked(numbers, block, weights, goal):
    return sharing_bits(numbers, 2 * block, goal, WIDTH), reaching(numbers, block, weights, goal, WIDTH)


@njit
def added(sums, numbers, weight):
    add_row(sums, 1, numbers, 2, weight, WIDTH)


def as_bits(passed):
    return sum(1 << int(place) for place in np.flatnonzero(passed))


@settings(max_examples=30)
@given(arrays(np.int32, (3, 2, WIDTH), elements=SMALL), st.integers(0, 2), st.tuples(SMALL, SMALL), SMALL)
def test_a_row_at_once_is_as_one_number_at_a_time(numbers, block, weights, goal):
    sharing, reached = checked(numbers, block, tuple(map(np.int32, weights)), goal)
    assert sharing == as_bits(numbers[block, 0] & goal)
    assert reached == as_bits(np.dot(weights, numbers[block]) >= goal)
    rows = numbers[:, 0].astype(np.float32)
    sums = rows.copy()
    added(sums, rows, goal)
    assert sums.tolist() == [rows[0].tolist(), (rows[1] + goal * rows[2]).tolist(), rows[2].tolist()]
