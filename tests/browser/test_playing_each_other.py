"""Two phones at one game. No test reloads a page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_scrabble_games import FITS_THE_SCREEN, button, lay_by_touch, scores, tap_afresh, turns
from tests.matches import MATCHES, best_in, kinds_in, outage, phony_in, rack_in, result_of

USE_UP_THE_TIME = """
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.models import Game, Seat
game = stored.view_for(Seat(game_id={pk}, number=0)).game
game.clock = game.clock.started(game.mover, game.clock.since - game.clock.limit)
Game.objects.filter(pk={pk}).update(state=game.to_json(), deadline=game.clock.deadline)
"""


@pytest.fixture(scope="module")
def site(new_site):
    """Not the shared one, since these tests stop it."""
    with new_site(workers=0) as own:
        yield own


class Phone:
    """A player's page, once it is at a game."""

    def __init__(self, page):
        self.page, self.path = page, page.locator("#game").get_attribute("data-api")
        page.evaluate("window.isFirstLoad = true")

    def look(self):
        return self.page.request.get(self.path).json()

    def shows(self, game):
        expect(self.page.locator("#revision")).to_have_value(str(game["revision"]))
        expect(self.page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
        expect(scores(self.page)).to_have_text([str(score) for score in game["scores"]])
        assert self.page.evaluate("window.isFirstLoad")

    def lay(self, notation):
        scored = self.page.request.get(f"{self.path}score/", params={"notation": notation}).json()
        lay_by_touch(self.page, scored["tiles"])

    def tap(self, control):
        """Waits for the reply, which the news of an earlier move must not pass for."""
        before = str(self.look()["revision"])
        expect(self.page.locator("#revision")).to_have_value(before)
        tap_afresh(self.page.locator(control))
        expect(self.page.locator("#revision")).not_to_have_value(before)

    def play(self, notation):
        if notation != "-":
            self.lay(notation)
        self.tap("#pass" if notation == "-" else "#play")


@pytest.fixture
def user(site):
    return site.user()


@pytest.fixture
def phones(open_page, user):
    """By seat: a user who starts a timed game with challenges, and a guest who opens its link."""
    host, guest = pages = [
        open_page(each, has_touch=True, is_mobile=True, reduced_motion="reduce") for each in (user, None)
    ]
    for page in pages:
        page.on("dialog", lambda question: question.accept())
    host.goto("/scrabble/friends/")
    host.locator("[name=clock]").select_option("25 minutes")
    host.get_by_text("Challenges and hints").tap()
    host.locator("[name=challenges]").select_option("double")
    tap_afresh(button(host, "Start"))
    expect(host).to_have_title(re.compile("Waiting for players"))
    waiting = Phone(host)
    guest.goto(host.locator("#invitation").inner_text())
    guest.get_by_label("Your name").fill("Gran")
    tap_afresh(button(guest, "Take a seat"))
    return [waiting, Phone(guest)]


def in_turn(phones):
    """The mover and the other, once both pages have caught up by themselves."""
    game = phones[0].look()
    for phone in phones:
        phone.shows(game)
    mover, other = phones[game["mover"]], phones[1 - game["mover"]]
    expect(mover.page).to_have_title(re.compile("Your turn"))
    expect(other.page).to_have_title(re.compile(re.escape(f"{game['players'][game['mover']]}'s turn")))
    return mover, other


def test_two_phones_play_a_whole_timed_game_with_challenges_through_a_restart(site, user, phones):
    def play_best():
        mover, _other = in_turn(phones)
        for part in FITS_THE_SCREEN:
            expect(mover.page.locator(part)).to_be_in_viewport(ratio=0.99)
        mover.play(best_in(mover.look(), user))

    first, second = in_turn(phones)
    rack = rack_in(first.look())
    first.play(phony_in(first.look()))
    second.tap("#challenge")
    in_turn(phones)
    expect(first.page.locator(".board .tile")).to_have_count(0)
    assert rack_in(first.look()) == rack
    play_best()
    first.tap("#challenge")
    assert kinds_in(first.look()) == ["play", "withdrawal", "play", "challenge", "pass"]

    with outage(first.look, site):
        for phone in phones:
            expect(phone.page.get_by_text("Reconnecting…")).to_be_visible()
    for phone in phones:
        expect(phone.page.get_by_text("Reconnecting…")).to_be_hidden()

    while not first.look()["awaits_acceptance"]:
        play_best()
    in_turn(phones)[0].tap("#accept")

    game = first.look()
    assert game["finished"]
    assert result_of(game) == result_of(second.look())
    for phone in phones:
        phone.shows(game)
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    winner = game["winner"]
    expect(phones[winner].page.locator(".result h2")).to_have_text("You win")
    expect(phones[1 - winner].page.locator(".result h2")).to_have_text(f"{game['players'][winner]} wins")

    tap_afresh(button(first.page, "Rematch"))
    expect(first.page).to_have_title(re.compile("Waiting for players"))
    waiting = Phone(first.page)
    tap_afresh(button(second.page, "Accept the rematch"))
    second.page.wait_for_url(first.page.url)
    in_turn([waiting, Phone(second.page)])
    again = waiting.look()
    assert (again["turns"], again["clock"], again["challenges"]) == ([], game["clock"], "double")
    assert sorted(again["players"]) == sorted(game["players"])


def test_tiles_that_are_laid_ahead_outlast_the_others_move(user, phones):
    mover, other = in_turn(phones)
    ahead = best_in(other.look(), user)
    other.lay(ahead)
    laid = other.page.locator(".board .fresh").all_inner_texts()
    mover.play("-")
    in_turn(phones)
    expect(other.page.locator(".board .fresh")).to_have_text(laid, use_inner_text=True)
    other.tap("#play")
    assert [turn["notation"] for turn in other.look()["turns"]] == ["-", ahead]


def test_a_tile_that_is_laid_ahead_goes_back_to_the_rack_if_its_square_is_taken(user, phones):
    mover, other = in_turn(phones)
    tiles = rack_in(other.look()).replace("?", "")
    lay_by_touch(other.page, {"H8": tiles[0]})
    mover.play(best_in(mover.look(), user))
    in_turn(phones)
    expect(other.page.locator(".board .fresh")).to_have_count(0)
    expect(other.page.locator(".tray button:enabled")).to_have_count(7)


def test_a_page_that_was_offline_catches_up(user, phones):
    mover, other = in_turn(phones)
    other.page.context.set_offline(True)
    expect(other.page.get_by_text("Reconnecting…")).to_be_visible()
    mover.play(best_in(mover.look(), user))
    expect(turns(other.page)).to_have_count(0)
    other.page.context.set_offline(False)
    assert in_turn(phones) == (other, mover)
    expect(other.page.get_by_text("Reconnecting…")).to_be_hidden()


def test_a_move_that_is_sent_while_the_site_is_down_is_made_once_it_is_back(site, user, phones):
    mover, other = in_turn(phones)
    notation = best_in(mover.look(), user)
    mover.lay(notation)
    with outage(mover.look, site):
        tap_afresh(mover.page.locator("#play"))
        expect(button(mover.page, "Try again")).to_be_visible()
    expect(turns(other.page)).to_have_count(1)
    assert in_turn(phones) == (other, mover)
    assert [turn["notation"] for turn in mover.look()["turns"]] == [notation]


def test_a_move_whose_reply_is_lost_is_shown_as_made(user, phones):
    def lose_the_reply(route):
        if route.request.method == "POST":
            route.fetch()
            route.abort()
        else:
            route.fallback()

    mover, other = in_turn(phones)
    mover.page.route(mover.page.url, lose_the_reply)
    mover.play(best_in(mover.look(), user))
    assert in_turn(phones) == (other, mover)
    expect(button(mover.page, "Try again")).to_be_hidden()
    assert kinds_in(mover.look()) == ["play"]


def test_a_game_that_is_lost_on_time_ends_on_both_pages_with_nobody_acting(site, phones):
    mover, other = in_turn(phones)
    site.console(USE_UP_THE_TIME.format(pk=mover.path.removeprefix(MATCHES).strip("/")))
    expect(mover.page.locator(".result h2")).to_have_text("You ran out of time")
    expect(other.page.locator(".result h2")).to_have_text("You win")
    expect(other.page).to_have_title(re.compile("You win"))
    expect(mover.page.locator(".clock[data-running]")).to_have_count(0)
