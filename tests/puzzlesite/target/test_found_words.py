import json
import re
from html import unescape

import pytest

FIVE = "wrap under prawn paper dare"
HISTORY = "/api/v1/history/"


class Player:
    """Uses the helper as a browser would, with the page's hidden fields and its post to history."""

    def __init__(self, client):
        self.client, self.page = client, ""

    def open(self, address):
        self.page = self.client.get(address).text
        return self.keep()

    def send(self, found="", letters="wdparupne", centre="r"):
        hidden = dict(re.findall(r'<input type="hidden" name="(shown\w*)" value="(.*?)">', self.page))
        self.page = self.client.get(
            "/target/", hidden | {"letters": letters, "centre": centre, "found": found}
        ).text
        return self.keep()

    def retype(self, **grid):
        self.page = ""
        return self.send(**grid)

    def keep(self):
        for asked in re.findall(r'data-remember="target".*?<script.*?>(.*?)</script>', self.page):
            self.client.post(HISTORY, {"game": "target", "input": json.loads(asked)}, "application/json")
        return re.search(r"<textarea.*?>\s*(.*?)</textarea>", self.page, re.DOTALL)[1]


@pytest.fixture
def player(client, alice, set_clock):
    set_clock("2026-03-14T12:00Z")
    client.force_login(alice)
    player = Player(client)
    player.send(FIVE)
    return player


def kept(user):
    return [entry.data["found"] for entry in user.entries.all()]


def test_the_words_come_back_when_the_grid_is_typed_in_another_order(player, alice):
    assert player.retype(letters="UNW RAP PED", centre="R") == FIVE
    assert "You have found 5 common words" in player.page
    assert kept(alice) == [FIVE]


def test_the_words_come_back_the_next_day_beside_new_ones(player, alice, set_clock):
    set_clock("2026-03-15T12:00Z")
    assert player.retype(found="drape") == f"{FIVE} drape"
    assert kept(alice) == [f"{FIVE} drape", FIVE]


def test_the_words_do_not_go_to_another_centre_or_another_player(player, bob):
    assert player.retype(centre="w") == ""
    player.client.force_login(bob)
    assert player.retype() == ""


@pytest.mark.parametrize("left", ["wrap under", ""])
def test_words_taken_out_of_the_box_stay_out(player, alice, left):
    assert (player.send(left), player.retype(), kept(alice)) == (left, left, [left])


def test_a_player_can_start_afresh(player, alice, set_clock):
    set_clock("2026-03-15T12:00Z")
    player.retype()
    [link] = re.findall(r'href="(.*?)#hints">Start afresh', player.page)
    assert (player.open(f"/target/{unescape(link)}"), player.retype(), kept(alice)) == ("", "", ["", FIVE])


def test_typing_over_another_grid_and_its_words_takes_none_from_this_one(player):
    player.retype(centre="w", found="wrap")
    assert player.send("") == FIVE


def test_a_page_drawn_before_a_word_was_added_does_not_lose_it(player):
    Player(player.client).send("drape")
    assert player.send("wrap") == "drape wrap"


def test_an_earlier_entry_opens_as_it_was(player, alice, set_clock):
    first = alice.entries.get()
    set_clock("2026-03-15T12:00Z")
    player.retype(found="drape")
    assert (player.open(first.get_absolute_url()), kept(alice)) == (FIVE, [f"{FIVE} drape", FIVE])


@pytest.mark.parametrize(
    ("asked", "found"),
    [({}, FIVE), ({"found": ""}, FIVE), ({"found": "wrap"}, "wrap"), ({"afresh": True}, "")],
)
def test_the_api_keeps_the_words_unless_it_is_given_others_or_starts_afresh(player, api, alice, asked, found):
    grid = {"letters": "unwrapped", "centre": "r"}
    assert (
        api(alice).post(HISTORY, {"game": "target", "input": grid | asked}).json()["data"]["found"] == found
    )
    assert kept(alice) == [found]


def test_eight_letters_that_spell_no_word_ask_whether_the_centre_was_left_out(client, db):
    def asks(letters):
        return "add the centre one" in client.get("/target/", {"letters": letters, "centre": "t"}).text

    assert [asks("nntsieyi"), asks("nntstieyi"), asks("notebook")] == [True, False, False]
