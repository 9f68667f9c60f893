"""A game's events as Django alone gives them. `tests/site/test_streams.py` has the web server's part."""

import pytest

from puzzlesite.core.streams import Known, changes
from puzzlesite.scrabble.models import Game

ASKING = {"Accept": "text/event-stream"}


def started(client):
    return client.post("/api/v1/scrabble/matches/", {"level": 1}).json()


def events_of(client, game):
    return client.get(f"/api/v1/scrabble/matches/{game['id']}/events/", headers=ASKING)


@pytest.mark.parametrize("is_guest", [False, True])
def test_with_no_server_to_hold_it_a_stream_is_one_event_and_when_to_ask_again(api, alice, is_guest):
    client = api(None if is_guest else alice)
    client.post("/api/v1/guests/")
    game = started(client)
    reply, revision = events_of(client, game), game["revision"]
    assert (reply["Content-Type"], reply["Cache-Control"]) == ("text/event-stream", "no-store")
    assert reply.getvalue().decode() == f'retry: 3000\nid: {revision}\ndata: {{"revision": {revision}}}\n\n'


def test_others_are_refused_in_json_as_they_are_for_the_game(api, alice, bob):
    game = started(api(alice))
    for client, status in [(api(bob), 404), (api(), 401)]:
        reply, usual = events_of(client, game), client.get(f"/api/v1/scrabble/matches/{game['id']}/")
        assert (reply.status_code, reply.json()) == (status, usual.json())


def test_one_query_finds_what_has_changed_among_any_number_of_games(api, alice, django_assert_num_queries):
    game = started(api(alice))
    present, behind = Known(game["id"], game["revision"]), Known(game["id"], game["revision"] - 1)
    deleted = [Known(10**12 + number, 1) for number in range(20_000)]
    with django_assert_num_queries(1):
        assert changes(Game, [present, behind, *deleted]) == {behind: present.revision} | dict.fromkeys(
            deleted
        )
