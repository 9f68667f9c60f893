import re

import pytest

from solver.patterns import possessive


@pytest.mark.parametrize(
    ("group", "text", "taken"), [(r"_\w+:\d", "_a:1_b", "_a:1"), (r"\w++| ++(?!\w\w:)", "emu po:noun", "emu")]
)
def test_a_repeat_that_fails_half_way_takes_nothing(group, text, taken):
    assert re.match(possessive(group), text)[0] == taken


def test_what_was_taken_is_not_given_back():
    assert re.match(possessive("ab") + "ab", "abab") is None
