import html
import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.html import strip_tags

from solver.lexicon import Entry
from solver.scrabble import Ruleset
from solver.scrabble.rules import write_premiums
from tests.solver.scrabble.boards import WORDS, cgp, nearly_over, position

PLAYS, VERDICTS, GAMES = (f"/api/v1/scrabble/{name}/" for name in ("plays", "verdicts", "games"))
CAT = cgp({8: "6CAT6"}, "ARST/")
ASKED = {"cgp": CAT, "dictionary": "small"}


def json_in(page, attribute):
    return json.loads(html.unescape(re.search(f'{attribute}="(.*?)"', page)[1]))


@pytest.fixture(autouse=True)
def small(add_dictionary):
    return add_dictionary("small", [*WORDS, Entry("tsar", common=False)])


@pytest.fixture
def plays(api):
    return lambda **changes: api().post(PLAYS, ASKED | changes).json()


def test_a_guest_gets_the_plays_highest_first(plays):
    reply = plays()
    scores = [play["score"] for play in reply["plays"]]
    assert (reply["dictionary"], reply["count"], reply["warnings"]) == ("small", len(scores), [])
    assert scores == sorted(scores, reverse=True)
    tsar = next(play for play in reply["plays"] if play["notation"] == "J7 TSAR")
    assert (tsar["score"], tsar["leave"], tsar["words"], tsar["common"]) == (12, "", ["tsar", "cats"], False)
    assert tsar["tiles"] == {"J7": "T", "J8": "S", "J9": "A", "J10": "R"}
    assert (reply["bag"], reply["unseen"]["A"], sum(reply["unseen"].values())) == (83, 7, 93)


def test_by_equity_exchanges_are_listed_but_not_counted(plays):
    reply = plays(sort="equity")
    equities = [play["equity"] for play in reply["plays"]]
    assert equities == sorted(equities, reverse=True)
    assert (reply["count"], reply["exchange_count"]) == (plays()["count"], 15)
    assert "-ARST" in [play["notation"] for play in reply["plays"]]


def test_plays_can_be_paged_and_filtered(plays):
    assert plays(limit=3, offset=2)["plays"] == plays()["plays"][2:5]
    assert (
        plays(common_only=True)["count"]
        == sum(play["common"] for play in plays()["plays"])
        < plays()["count"]
    )
    assert [play["notation"] for play in plays(through="j11")["plays"]] == []
    assert "J7 TSAR" in [play["notation"] for play in plays(through="j10")["plays"]]


def test_the_rule_set_and_premium_squares_set_the_score(plays):
    def best(**rules):
        return plays(cgp=cgp(racks="IQ/"), **rules)["plays"][0]["score"]

    assert (best(), best(ruleset="wordfeud"), best(premiums="/".join(["15"] * 7 + ["7T7"] + ["15"] * 7))) == (
        22,
        11,
        33,
    )


def test_a_position_may_name_its_dictionary_but_the_request_wins(plays):
    assert plays(cgp=CAT + " lex SMALL;", dictionary="")["dictionary"] == "small"
    assert plays(cgp=CAT + " lex SMALL;", dictionary="english")["dictionary"] == "english"
    unknown = plays(cgp=CAT + " lex CSW21;", dictionary="")
    assert unknown["dictionary"] == "english-games"
    assert "CSW21" in unknown["warnings"][0]


def test_a_hidden_dictionary_cannot_be_reached_through_a_position(plays, small):
    small.dictionary.hidden = True
    small.dictionary.save()
    assert plays(cgp=CAT + " lex small;", dictionary="")["dictionary"] == "english-games"


@pytest.mark.parametrize(
    ("language", "ruleset", "word", "rack", "best", "warning"),
    [
        ("spanish", "scrabble", "ocho", "OO[CH]", ("8F O[CH]O", 14), "no leave values"),
        ("icelandic", "wordfeud", "þú", "ÞÚ", ("8G ÞÚ", 11), "Scrabble's are used"),
        ("other", "scrabble", "på", "P?", ("8G På", 0), "no tile values"),
    ],
)
def test_a_dictionary_brings_its_languages_tiles(
    plays, client, add_dictionary, language, ruleset, word, rack, best, warning
):
    add_dictionary("own", [word], language)
    asked = {"cgp": cgp(racks=f"{rack}/"), "dictionary": "own", "ruleset": ruleset}
    reply = plays(**asked, sort="equity")
    assert (reply["plays"][0]["notation"], reply["plays"][0]["score"]) == best
    assert warning in " ".join(reply["warnings"])
    assert best[0] in client.get("/scrabble/board/", asked).text


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"cgp": cgp({3: "14"})}, "cgp", "Row 3"),
        ({"cgp": cgp({3: "7Ñ7"})}, "cgp", "Ñ"),
        ({"cgp": cgp(racks="ABCDEFGH/")}, "cgp", "8 tiles"),
        ({"rack": "ABCDEFGH"}, "rack", "8 tiles"),
        ({"premiums": "15"}, "premiums", "15 rows"),
        ({"through": "Z99"}, "through", "Z99"),
        ({"ruleset": "chess"}, "ruleset", "chess"),
    ],
)
def test_an_impossible_request_names_its_cause(plays, changes, field, cause):
    error = plays(**changes)["errors"][0]
    assert error["attr"] == field
    assert cause in error["detail"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rack": "ABCDEFGH"}, "8 tiles"),
        ({"premiums": "15"}, "15 rows"),
        ({"through": "Z99"}, "Z99"),
        ({"ruleset": "chess"}, "must be one of"),
        ({"dictionary": "nope"}, "no dictionary named"),
        ({"notation": "1A AT"}, "must touch"),
        ({"offset": "-1"}, "greater than or equal to 0"),
        ({"own_score": "1.5"}, "A score must be a whole number"),
        ({"tiles": "A,B"}, "for each of its squares"),
        ({"tiles": "?" + "," * 224}, "for each of its squares"),
    ],
)
def test_a_slip_in_one_field_leaves_the_board_drawn(client, changes, cause):
    page = client.get("/scrabble/board/", ASKED | changes).text
    assert cause in page
    assert json_in(page, "data-board")["tiles"][111:114] == list("CAT")


def test_a_bad_paste_is_kept_beside_its_error(client):
    page = client.get("/scrabble/board/", {"cgp": cgp({3: "<b>11"})}).text
    assert "Row 3 has 14 squares" in page
    assert "15/15/&lt;b&gt;11/15" in page


def test_an_entered_play_is_scored_and_ranked(api, plays):
    reply = api().post(VERDICTS, ASKED | {"notation": "8g ...S"}).json()
    assert (reply["play"]["notation"], reply["play"]["score"]) == ("8G CATS", 6)
    assert reply["rank"] == 1 + sum(play["score"] > 6 for play in plays()["plays"])
    assert reply["cgp_after"] == cgp({8: "6CATS5"}, "ART/", "0/0 0")
    refused = api().post(VERDICTS, ASKED | {"notation": "8G CATR"})
    assert (refused.status_code, refused.json()["errors"][0]["detail"]) == (
        400,
        "CATR is not in this dictionary.",
    )


def test_a_named_game_is_kept_replaced_and_private(api, alice, bob, client):
    first = api(alice).post(GAMES, {"name": "With Gran", "cgp": cgp()})
    again = api(alice).post(GAMES, ASKED | {"name": "with gran", "ruleset": "wordfeud"})
    assert (first.status_code, again.status_code, api().post(GAMES, ASKED).status_code) == (201, 200, 401)
    [game] = api(alice).get(GAMES).json()["results"]
    assert game["data"] == ASKED | {"name": "with gran", "ruleset": "wordfeud"}
    assert api(bob).get(GAMES).json()["count"] == 0
    for user, status, left in ((bob, 404, 1), (alice, 302, 0)):
        client.force_login(user)
        assert client.post(f"/scrabble/games/{game['id']}/delete/").status_code == status
        assert alice.entries.count() == left


def test_a_plays_request_is_kept_in_history_but_a_get_writes_nothing(api, alice, client):
    client.force_login(alice)
    client.get("/scrabble/board/", ASKED)
    assert alice.entries.count() == 0
    entry = (
        api(alice).post("/api/v1/history/", {"game": "scrabble", "input": ASKED | {"sort": "equity"}}).json()
    )
    assert (entry["kind"], entry["title"]) == ("board", "Board with the rack ARST")
    assert "J7 TSAR" in client.get(entry["url"]).text


def test_a_board_is_kept_once_whatever_the_order_of_its_rack(api, alice):
    for rack in ("star", "rats"):
        api(alice).post("/api/v1/history/", {"game": "scrabble", "input": ASKED | {"rack": rack}})
    assert alice.entries.count() == 1


def words_of(response):
    return " ".join(strip_tags(response.text).split())


def test_ranked_by_equity_the_top_score_is_still_told(client, plays):
    asked = {"cgp": cgp({8: "6CAT6"}, "GQUVWS?/"), "dictionary": "english"}
    top, best = (plays(**asked, sort=sort)["plays"][0]["score"] for sort in ("score", "equity"))
    page = words_of(client.get("/scrabble/board/", asked | {"sort": "equity"}))
    assert best < top
    assert f"The top score is {top}. The best play by equity scores {best}," in page


@pytest.mark.parametrize(("notation", "kind", "extra"), [("-", "A pass", 16), ("-R", "An exchange", 15)])
def test_a_pass_or_an_exchange_is_ranked_only_by_equity(api, client, notation, kind, extra):
    verdict = api().post(VERDICTS, ASKED | {"notation": notation}).json()
    page = words_of(client.get("/scrabble/board/", ASKED | {"notation": notation}))
    assert verdict["choice_count"] == verdict["count"] + extra
    assert f"{kind} scores nothing {ordinal(verdict['equity_rank'])} of {verdict['choice_count']} by" in page


def test_a_miscopied_word_gets_a_notice_with_or_without_a_rack(client, plays):
    notice = "On the board, but not in this dictionary: 8G CTA. Check the spelling against your game."
    assert plays(cgp=cgp({8: "6CTA6"}, "S/"))["warnings"] == [notice]
    assert notice in client.get("/scrabble/board/", {"cgp": cgp({8: "6CTA6"})}).text


@pytest.mark.parametrize("path", ["", "board/", "leaves/", "reviews/"])
def test_a_tracking_tag_changes_no_page(client, alice, path):
    client.force_login(alice)
    tagged, plain = (client.get(f"/scrabble/{path}", query) for query in ({"utm_source": "x"}, {}))
    assert words_of(tagged) == words_of(plain)
    assert ("data-resumes" in tagged.text) == (path == "board/")


def test_a_position_is_solved_as_the_game_that_it_names_unless_one_is_chosen(plays):
    named, chosen = plays(cgp=f"{CAT} bdn Wordfeud;"), plays(cgp=f"{CAT} bdn Wordfeud;", ruleset="scrabble")
    assert (named["plays"], named["warnings"]) == (plays(ruleset="wordfeud")["plays"], [])
    assert (chosen["plays"], len(chosen["warnings"])) == (plays()["plays"], 1)


@pytest.mark.parametrize(
    ("before", "after"), [("0/0 0", "0/0 0"), ("0/10 0", "6/10 0"), ("9/0 4 lt 2;", "15/0 0 lt 1;")]
)
def test_a_play_adds_to_scores_only_if_they_are_known(api, before, after):
    asked = ASKED | {"cgp": cgp({8: "6CAT6"}, "S/", before), "notation": "8G CATS"}
    assert api().post(VERDICTS, asked).json()["cgp_after"] == cgp({8: "6CATS5"}, "/", after)


def address_for(client, **fields):
    reply = client.get("/scrabble/board/", ASKED | fields, headers={"HX-Request": "true"})
    return dict(parse_qsl(urlsplit(reply["HX-Replace-Url"]).query))


DOG = ",".join(position({8: "6DoG6"}).board)


def test_the_pages_fields_get_an_address_in_cgp_that_keeps_what_they_do_not_show(client):
    premiums = "T" + "." * 224
    fields = {"tiles": DOG, "rack": "e i", "own_score": 7, "other_score": 0, "premiums": premiums}
    address = address_for(client, cgp=cgp({8: "6CAT6"}, "A/B/C", "1/2/3 4 bb 9;"), **fields)
    assert address["cgp"] == cgp({8: "6DoG6"}, "EI//C", "7/0/3 4 bb 9;")
    assert address["premiums"] == write_premiums(premiums)


@pytest.mark.parametrize("given", [{"own_score": "59"}, {"other_score": "59"}, {"other_score": "0"}])
def test_one_score_alone_is_kept_but_is_no_lead(client, given):
    address = address_for(client, cgp=cgp(rest="5/5 0"), tiles=DOG, **given)
    assert address == ASKED | {"cgp": cgp({8: "6DoG6"}), "ruleset": "scrabble"} | given
    assert address_for(client, **address) == address


def test_an_edited_board_with_a_tile_that_the_set_lacks_is_refused_by_name(client):
    assert "Row 8 has “Ñ”" in client.get("/scrabble/board/", ASKED | {"tiles": DOG.replace("D", "Ñ")}).text


@pytest.mark.parametrize(
    ("ruleset", "rack", "theirs", "after"),
    [
        ("scrabble", "SV", "QW", "QW/V 20/16 0"),
        ("scrabble", "S", "QW", "/QW 16/20 0"),
        ("crossplay", "SVVWWUU", "Q", "Q/UUVVWW 20/16 0 lt 1;"),
        ("crossplay", "SV", "Q", "V/Q 16/20 0 lt 0;"),
    ],
)
def test_with_the_bag_empty_a_play_hands_the_turn_over_unless_it_ends_the_game(
    client, ruleset, rack, theirs, after
):
    asked = {"cgp": nearly_over(Ruleset.named(ruleset).tiles, rack, theirs).to_cgp(), "ruleset": ruleset}
    asked |= {"own_score": 10, "other_score": 20, "notation": "12G CATS"}
    page = client.get("/scrabble/board/", ASKED | asked)
    play, total = json_in(page.text, 'data-do="make" data-play'), 10 + page.context["page"].judged.play.score
    assert play["after"]["cgp"].partition(" ")[2] == after.replace("16", str(total))
    assert play["after"]["scores"] == [total, 20]
    assert play["after"]["theirTurn"] == after.startswith("Q")


def test_the_example_rack_is_for_the_players_own_game(client):
    client.get("/scrabble/?rack=cab&ruleset=wordfeud")
    example = re.search(r'href="([^"]*)">Try an example', client.get("/scrabble/").text)[1]
    assert '"wordfeud" selected' in client.get(f"/scrabble/{html.unescape(example)}").text
