from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from solver.octordle.colouring import from_colours
from solver.octordle.deduction import deduce
from tests.solver.octordle.playing import plain_colours

WORDS = st.text("abc", min_size=5, max_size=5)
STRINGS = ["".join(letters) for letters in product("abc_", repeat=5)]


@given(st.lists(WORDS, min_size=1, max_size=3), st.lists(st.sampled_from(STRINGS), min_size=1, max_size=2))
def test_a_deduction_is_what_every_fitting_string_has_in_common(guesses, answers):
    """Rows taken from two answers usually contradict each other."""
    shown = [plain_colours(guess, answers[turn % len(answers)]) for turn, guess in enumerate(guesses)]
    fitting = [string for string in STRINGS if [plain_colours(guess, string) for guess in guesses] == shown]
    places = "".join(place[0] if len(set(place)) == 1 else "_" for place in zip(*fitting, strict=True))
    known = deduce(guesses, [from_colours(colours) for colours in shown])
    assert (known.pattern if known else "") == places
