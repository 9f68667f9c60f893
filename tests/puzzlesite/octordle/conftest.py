import pytest

from solver.lexicon import Entry
from tests.puzzlesite.octordle.player import Player

WORDS = ["slate", "mound", "kiddy", "ditch", "ditzy", "dizzy", "bovid", "avoid", "lanky", "handy"]


@pytest.fixture
def wordle(client, alice, add_dictionary):
    add_dictionary("few", [*WORDS, Entry("nasty", offensive=True)])
    client.force_login(alice)
    return lambda **more: Player(client, **{"boards": 1, "answer_list": "few", "guess_list": "few"} | more)
