import pytest

from puzzlesite.scrabble.examples import POSITION

LISTS = {"answer_list": "small", "guess_list": "small"}
TURNS = [{"guess": "stare", "colours": ["BBBBY"]}]


@pytest.mark.parametrize("superseded", [False, True])
@pytest.mark.parametrize(
    ("path", "sent"),
    [
        (
            "history",
            {"game": "target", "input": {"letters": "staremmmm", "found": "stare", "dictionary": "small"}},
        ),
        ("history", {"game": "scrabble", "input": {"rack": "stare", "dictionary": "small"}}),
        ("history", {"game": "scrabble", "input": {"cgp": POSITION, "dictionary": "small"}}),
        ("history", {"game": "octordle", "input": {"boards": 1, "turns": TURNS, **LISTS}}),
        ("history", {"game": "octordle", "input": {"answers": ["begin"], "guesses": ["stare"], **LISTS}}),
        ("scrabble/games", {"name": "Dad", "cgp": POSITION, "dictionary": "small"}),
    ],
)
def test_opening_an_entry_does_not_record_it_again(
    api, client, alice, bob, add_dictionary, set_clock, path, sent, superseded
):
    words = ["stare", "tears", "begin"]
    add_dictionary("small", words)
    set_clock("2026-03-14T12:00Z")
    assert api(alice).post(f"/api/v1/{path}/", sent).status_code == 201
    set_clock("2026-03-15T12:00Z")
    if superseded:
        add_dictionary("small", [*words, "crane"])
    address = api(alice).get("/api/v1/history/").json()["results"][0]["url"]

    def records(user):
        client.force_login(user)
        return "data-remember" in client.get(address).text

    assert (records(alice), records(bob)) == (False, True)
