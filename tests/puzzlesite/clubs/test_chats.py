import csv
import zipfile
from datetime import date, datetime, timedelta
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from puzzlesite.accounts.services import close_account
from puzzlesite.clubs import services
from puzzlesite.clubs.chats import files, names
from puzzlesite.clubs.chats import services as chats
from puzzlesite.history.models import Result, Sender
from tests.chats import PEOPLE, STYLES, group_chat, tally, wordle, written, zipped

DAY, NOON = date(2026, 3, 14), datetime(2026, 3, 14, 11, 5)


def chat_of(**scores):
    return written((NOON, who, wordle(DAY, score, Random(who))) for who, score in scores.items())


class Owner:
    def __init__(self, client, club):
        self.client, self.root = client, f"/api/v1/clubs/{club.pk}"

    def send(self, chat):
        if isinstance(chat, str):
            return self.client.post(f"{self.root}/chat/", {"text": chat})
        return self.client.post(f"{self.root}/chat/", {"file": SimpleUploadedFile("a", chat)}, "multipart")

    def add(self, chat):
        report = self.send(chat).json()
        return report["added"], report["corrected"], report["known"]

    def names(self):
        return {name["name"]: name for name in self.client.get(f"{self.root}/names/").json()["results"]}

    def path(self, name):
        return f"{self.root}/names/{self.names()[name]['id']}/"

    def match(self, name, /, **changes):
        return self.client.patch(self.path(name), changes)


@pytest.fixture
def owner(api, alice, club):
    return Owner(api(alice), club)


@pytest.fixture
def scores(table):
    return lambda: {name: row["scores"]["wordle"] for name, row in table(puzzle="wordle").items()}


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_chat_of_5000_messages_gives_the_tables_of_a_plain_tally(owner, table, style):
    messages, scores = group_chat(5000, DAY)
    count = sum(map(len, scores.values()))
    assert (len(messages), count > 2000) == (5000, True)
    export = zipped({"_chat.txt": written(messages, style).replace("\n", "\r\n")})
    assert owner.add(export) == (count, 0, 0)
    for other in STYLES.values():
        assert owner.add(written(messages, other).encode()) == (0, 0, count)
    for puzzle, month in {(puzzle, day.replace(day=1)) for puzzle, day in scores}:
        rows = table(puzzle=puzzle, period="month", date=month)
        assert {name: (row["points"], row["played"]) for name, row in rows.items()} == tally(
            scores, puzzle, month
        )


def test_a_longer_export_adds_only_what_is_new_and_an_edit_corrects(owner, scores):
    assert owner.send(chat_of(Sam=3, Jo=4)).status_code == 201
    assert owner.send(chat_of(Sam=3, Jo=4)).status_code == 200
    assert owner.add(chat_of(Sam=3, Jo=5, Kim=7)) == (1, 1, 1)
    assert (scores(), Result.objects.count()) == ({"Sam": 3, "Jo": 5, "Kim": 7}, 3)


def test_another_phone_with_its_own_names_and_clock_adds_nothing(owner, table):
    messages, scores = group_chat(60, DAY)
    added, _, _ = owner.add(written(messages))
    there = {who: f"Contact {number}" for number, who in enumerate(PEOPLE)}
    abroad = [(at - timedelta(hours=5, minutes=30), there.get(who), text) for at, who, text in messages]
    assert owner.add(written(abroad, STYLES["iPhone, month first"])) == (0, 0, added)
    tomorrow = DAY + timedelta(1)
    assert owner.add(written([(NOON, "Contact 0", wordle(tomorrow, 2))])) == (1, 0, 0)
    assert list(table(puzzle="wordle", date=tomorrow)) == ["Sam"]
    assert table(puzzle="wordle", period="month").keys() == tally(scores, "wordle", DAY).keys()


def test_a_newcomer_with_the_same_score_is_not_taken_for_someone_else(owner, scores):
    for who in "Sam", "Jo":
        owner.add(written([(NOON, who, wordle(DAY, 4))]))
    for who in "Kim", "Lee":
        owner.add(chat_of(**{who: 4}))
    assert list(scores()) == ["Jo", "Kim", "Lee", "Sam"]


def test_no_message_and_no_whole_phone_number_is_stored(client, alice, club, scores, caplog):
    client.force_login(alice)
    said = [
        (NOON, "+1 (202) 555‑0142", f"My surprise party\n{wordle(DAY, 3)}"),
        (NOON, "Lurker", "What surprise party?"),
    ]
    assert (
        "1 result was added."
        in client.post(f"/clubs/{club.pk}/chat/", {"text": written(said)}, follow=True).text
    )
    with connection.cursor() as cursor:
        rows = []
        for name in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{name}"')
            rows += cursor.fetchall()
    kept = f"{rows} {dict(client.session)} {caplog.text}"
    assert [word in kept for word in ("…0142", "surprise party", "Lurker", "(202)")] == [
        True,
        False,
        False,
        False,
    ]
    assert scores() == {"…0142": 3}


def test_a_match_is_remembered_and_can_be_changed(owner, scores, table):
    owner.add(chat_of(Robert=3))
    assert owner.match("Robert", member="bob").json()["member"] == "bob"
    owner.add(chat_of(Robert=2, Sam=4))
    assert {name: row["is_member"] for name, row in table(puzzle="wordle").items()} == {
        "bob": True,
        "Sam": False,
    }
    owner.match("Robert", name="Rob")
    assert scores() == {"bob": 2, "Sam": 4}
    owner.match("Rob", member=None)
    owner.match("Sam", hidden=True)
    assert (owner.add(chat_of(Robert=2, Sam=4)), scores()) == ((0, 0, 2), {"Rob": 2})


def test_two_names_for_one_person_count_once_and_go_together(owner, scores):
    owner.add(chat_of(Mum=3, Jane=3, Janey=3, Sam=4))
    ids = {name: each["id"] for name, each in owner.names().items()}
    owner.match("Janey", same_as=ids["Jane"])
    owner.match("Jane", same_as=ids["Mum"])
    assert scores() == {"Mum": 3, "Sam": 4}
    assert "to itself" in owner.match("Mum", same_as=ids["Mum"]).text
    assert "already counts as" in owner.match("Mum", same_as=ids["Janey"]).text
    assert owner.client.delete(owner.path("Mum")).status_code == 204
    assert (scores(), Sender.objects.count(), Result.objects.count()) == ({"Sam": 4}, 1, 1)


def test_a_name_cannot_be_given_to_an_outsider_or_reached_from_another_club(owner, api, carol):
    other = Owner(api(carol), services.start(carol, "Rivals"))
    for each in owner, other:
        each.add(chat_of(Sam=3))
    theirs = other.names()["Sam"]["id"]
    assert "not a member" in owner.match("Sam", member="carol").text
    assert "not in this club" in owner.match("Sam", same_as=theirs).text
    assert "only one of" in owner.match("Sam", member="bob", hidden=True).text
    assert owner.client.delete(f"{owner.root}/names/{theirs}/").status_code == 404


def test_a_member_who_is_not_the_owner_can_add_and_change_nothing(owner, api, client, bob, club):
    owner.add(chat_of(Sam=3))
    member, path = Owner(api(bob), club), owner.path("Sam")
    client.force_login(bob)
    replies = [
        member.send(chat_of(bob=1)),
        member.client.patch(path, {"member": "bob"}),
        member.client.delete(path),
    ]
    replies += [member.client.get(f"{member.root}/names/"), client.get(f"/clubs/{club.pk}/chat/")]
    replies += [client.post(f"/clubs/{club.pk}/chat/match/")]
    assert {reply.status_code for reply in replies} == {403}


def test_a_members_own_result_counts_and_nothing_else_of_theirs_changes(owner, api, bob, scores):
    own_club = services.start(bob, "Bob's own")

    def bobs():
        paths = ["history/", "history/stats/", f"clubs/{own_club.pk}/table/?puzzle=wordle&period=month"]
        replies = [api(bob).get(f"/api/v1/{path}") for path in paths]
        assert {reply.status_code for reply in replies} == {200}
        return [reply.json() for reply in replies]

    api(bob).post("/api/v1/octordle/shares/", {"text": wordle(DAY, 3)})
    before = bobs()
    owner.add(chat_of(Robert=7) + written([(NOON, "Robert", wordle(DAY - timedelta(1), 7))]))
    owner.match("Robert", member="bob")
    assert (scores(), bobs()) == ({"bob": 3}, before)
    owner.client.delete(owner.path("Robert"))
    assert (scores(), bobs()) == ({"bob": 3}, before)


def test_results_leave_and_return_with_their_member_and_end_with_the_account(owner, api, club, bob, scores):
    owner.add(chat_of(Robert=3, Sam=4))
    owner.match("Robert", member="bob")
    services.leave(bob, club.pk)
    owner.add(chat_of(Robert=3, Sam=4))
    assert scores() == {"Sam": 4}
    assert api(bob).get("/api/v1/history/export/").json()["results_from_chats"] == [
        {"club": club.name, "game": "octordle", "contest": "wordle", "date": "2026-03-14", "score": 3}
    ]
    services.join(bob, club.invitation)
    assert scores() == {"bob": 3, "Sam": 4}
    close_account(bob)
    assert (scores(), Sender.objects.count(), Result.objects.count()) == ({"Sam": 4}, 1, 1)


def test_closing_a_club_deletes_its_names_and_their_results(owner, api, bob):
    api(bob).post("/api/v1/octordle/shares/", {"text": wordle(DAY, 3)})
    owner.add(chat_of(Robert=3, Sam=4))
    owner.match("Robert", member="bob")
    owner.client.delete(f"{owner.root}/")
    assert (Sender.objects.count(), [result.user for result in Result.objects.all()]) == (0, [bob])


SAMS = chat_of(Sam=3)
SAVED = {
    "UTF-16": SAMS.encode("utf-16"),
    "a mark and Windows' lines": SAMS.replace("\n", "\r\n").encode("utf-8-sig"),
    "cut in an emoji": (SAMS + written([(NOON, "Jo", "🙂")])).encode()[:-3],
    "iPhone": zipped({"_chat.txt": SAMS, "00001-WhatsApp tips.txt": "", "00002-PHOTO.jpg": b"\xff\xd8"}),
    "Android": zipped({"notes.txt": "", "WhatsApp Chat with Owls.txt": SAMS}),
    "packed again": zipped({"Owls/owls.TXT": SAMS, "__MACOSX/Owls/._owls.txt": b"\0"}),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_chat_is_read_however_it_was_saved(owner, scores, saved):
    assert (owner.add(saved), scores()) == ((1, 0, 0), {"Sam": 3})


@pytest.mark.parametrize(
    ("sent", "status", "why"),
    [
        (SAVED["Android"][:-30], 400, "damaged"),
        (zipped({"a.txt": SAMS, "b.txt": SAMS}), 400, "could not find the chat"),
        (zipped({"_chat.txt": SAMS}, zipfile.ZIP_BZIP2), 400, "could not find the chat"),
        (zipped({"_chat.txt": "a" * (files.MAX_TEXT + 1)}), 413, "more than 8 MB"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), 400, "binary, not text. In WhatsApp, choose Export chat"),
        (b"cat\ndog\n", 400, "not look like a WhatsApp chat"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_chat_is_refused_with_the_cause(owner, sent, status, why):
    reply = owner.send(sent)
    assert (reply.status_code, why in reply.text) == (status, True)


def test_a_file_may_be_larger_than_other_requests(owner):
    assert owner.add(zipped({"_chat.txt": SAMS, "photo.jpg": bytes(2 << 20)}, zipfile.ZIP_STORED)) == (
        1,
        0,
        0,
    )


@pytest.mark.parametrize(("module", "limit"), [(names, "MAX_NAMES"), (chats, "MAX_STORED")])
def test_a_chat_past_a_clubs_limit_adds_nothing(owner, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    owner.add(chat_of(Sam=3))
    assert "at most 2" in owner.send(chat_of(Sam=3, Jo=4, Kim=5)).text
    assert (list(owner.names()), owner.add(chat_of(Sam=3, Jo=4))) == (["Sam"], (1, 0, 1))


def test_the_page_matches_only_the_names_whose_menus_were_changed(owner, client, alice, club, scores):
    client.force_login(alice)
    page = f"/clubs/{club.pk}/chat/"
    late = written([(NOON, "Kim", wordle(DAY - timedelta(3), 2))])
    upload = SimpleUploadedFile("chat.zip", zipped({"_chat.txt": chat_of(Al=2, Robert=3, Sam=4) + late}))
    shown = client.post(page, {"file": upload}, follow=True).text
    assert "3 results were added. Left out: 1 posted late." in shown
    latest_table = f"/clubs/{club.pk}/?date=2026-03-14&amp;period=month&amp;puzzle=wordle"
    assert (latest_table in shown, latest_table in client.get(club.get_absolute_url()).text) == (True, True)
    menu = {name: f"who-{each['id']}" for name, each in owner.names().items()}
    owner.match("Al", member="alice")
    client.post(f"{page}match/", {menu["Al"]: "", menu["Robert"]: "member:bob", "who-0": "hidden"})
    assert scores() == {"alice": 2, "bob": 3, "Sam": 4}
    refused = client.post(f"{page}match/", {menu["Al"]: "hidden", menu["Sam"]: "member:gone"}, follow=True)
    assert ("No name was changed" in refused.text, len(scores())) == (True, 3)
    rows = {name: row for name in menu for row in refused.text.split("<li>") if f'"{menu[name]}"' in row}
    assert [name for name, row in rows.items() if 'value="hidden" selected' in row] == ["Al"]
    assert [name for name, row in rows.items() if "“gone” is not a member" in row] == ["Sam"]
    assert client.get(f"{page}match/?page=2").url == f"{page}?page=2"


def test_the_owner_is_told_when_a_match_replaces_a_result(owner, client, alice, club):
    client.force_login(alice)
    owner.add(chat_of(Robert=3, Rob=3, Bobby=5))
    assert [owner.match(name, member="bob").json()["clashes"] for name in ("Robert", "Rob")] == [[], []]
    ids = {name: each["id"] for name, each in owner.names().items()}
    assert owner.match("Bobby", same_as=ids["Rob"]).json()["clashes"] == ["2026-03-14"]
    shown = client.post(f"/clubs/{club.pk}/chat/match/", {f"who-{ids['Bobby']}": "member:bob"}, follow=True)
    assert "bob now has different results for 1 puzzle, on 14 Mar 2026." in shown.text


def test_an_upload_tells_of_recognised_and_unmatched_names(owner, client, alice, club):
    def upload(name):
        chat = written([(NOON, name, wordle(DAY, 4, Random(1)))])
        return client.post(f"/clubs/{club.pk}/chat/", {"text": chat}, follow=True).text

    client.force_login(alice)
    assert "1 name is not matched to a member. You can match it under “Who is who?”" in upload("Robert")
    owner.match("Robert", member="bob")
    shown = upload("Dad")
    assert ("“Dad” is “Robert”" in shown, "not matched" in shown) == (True, False)


def test_phone_numbers_that_end_alike_are_told_apart(owner, scores):
    owner.add(chat_of(**{"+44 7700 900123": 3, "+1 202 555 0123": 4}))
    owner.add(chat_of(**{"+1 202 555 0123": 4, "+1 303 555 0123": 5}))
    assert scores() == {"…0123": 3, "…0123 (2)": 4, "…0123 (3)": 5}


def test_the_chats_table_opens_no_later_than_today(owner, client, alice, club):
    client.force_login(alice)
    assert owner.add(written([(NOON, "Sam", wordle(DAY + timedelta(1), 3))])) == (1, 0, 0)
    assert "?date=2026-03-14&amp;period=month" in client.get(f"/clubs/{club.pk}/chat/").text


@pytest.mark.parametrize("score", [6, 7])
def test_the_key_explains_a_failed_wordle(owner, client, alice, club, score):
    client.force_login(alice)
    owner.add(chat_of(Sam=score))
    shown = client.get(f"/clubs/{club.pk}/?puzzle=wordle").text
    assert ("7 in Wordle means not solved" in shown) == (score == 7)


def test_a_name_stays_text_and_is_not_taken_for_the_member_of_that_name(owner, client, alice, club):
    owner.add(chat_of(**{"=<b>Jo\0": 3, "alice": 4}).encode())
    client.force_login(alice)
    shown = client.get(f"/clubs/{club.pk}/?puzzle=wordle").text + client.get(f"/clubs/{club.pk}/chat/").text
    assert ("<b>" in shown, 'class="own"' in shown, "from the chat" in shown) == (False, False, True)
    export = owner.client.get(f"{owner.root}/table/export/?puzzle=wordle").content.decode("utf-8-sig")
    assert [row["username"] for row in csv.DictReader(export.splitlines())] == ["'=<b>Jo\ufffd", "alice"]
