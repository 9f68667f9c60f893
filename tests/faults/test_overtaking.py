"""Two writes to a game in real threads on PostgreSQL, each overtaken by the other at each of its locks."""

import pytest

RACES = [
    ("waiting", "cat join", "guest join"),
    ("waiting", "cat join", "ben leave"),
    ("waiting", "cat join", "ann leave"),
    ("waiting", "guest join", "cat sign_in"),
    ("waiting", "ann forget", "ben forget"),
    ("playing", "ann move", "ann move"),
    ("playing", "ann move", "cat sign_in"),
    ("playing", "guest leave", "cat sign_in"),
    ("playing", "ann resign", "ben close"),
    ("overdue", "site time", "ben leave"),
    ("over", "ann rematch", "ben rematch"),
    ("over", "ann rematch", "ben close"),
    ("over", "ann rematch", "cat sign_in"),
    ("playing_twice", "ann close", "ben close"),
]
FAULTS = """
from tests.faults.overtaking import faults
print(*faults({scene!r}, {first!r}, {second!r}), end="")
"""


@pytest.fixture(scope="module")
def console(site_on, postgres):
    site = site_on(postgres.new_database())
    site.manage("prepare")
    return site.console


@pytest.mark.parametrize(("scene", "one", "other"), RACES)
def test_both_writes_are_answered_and_the_game_is_whole(console, scene, one, other):
    for first, second in dict.fromkeys([(one, other), (other, one)]):
        faults = console(FAULTS.format(scene=scene, first=first, second=second))
        assert not faults, f"“{second}” overtook “{first}”. {faults}"
