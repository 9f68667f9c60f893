import pytest
from django.urls import reverse

from puzzlesite.accounts.services import close_account
from puzzlesite.clubs import services
from puzzlesite.clubs.models import Club
from tests.tour.routing import own_routes

JOIN = "/api/v1/clubs/join/"
ROUTES = [route for route in own_routes() if "clubs/<int:pk>" in route.pattern]


def members(api, user, club):
    return api(user).get(f"/api/v1/clubs/{club.pk}/").json()["members"]


def test_a_club_is_started_and_joined_by_its_token_or_its_link(api, alice, bob, carol):
    started = api(alice).post("/api/v1/clubs/", {"name": " Owls "})
    club = started.json()
    assert (started.status_code, club["name"], club["owner"]) == (201, "Owls", "alice")
    for user, invitation in [(bob, club["invitation"])] * 2 + [
        (carol, f"https://a.example{club['invitation_url']}?x=1 ")
    ]:
        joined = api(user).post(JOIN, {"invitation": invitation}).json()
        assert (joined["id"], joined["invitation"], joined["invitation_url"]) == (club["id"], None, None)
    assert joined["members"] == ["alice", "bob", "carol"]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
@pytest.mark.parametrize("who", ["a stranger", "removed", "left"])
def test_an_outsider_gets_nothing_on_any_route(api, client, club, alice, bob, carol, route, who):
    services.remove(alice if who == "removed" else bob, club.pk, "bob")
    outsider = carol if who == "a stranger" else bob
    client.force_login(outsider)
    values = {"pk": club.pk, "day": "2026-03-14", "game": "target", "username": "alice", "number": 1}
    path = reverse(route.name, kwargs={name: values[name] for name in route.arguments})
    caller = api(outsider) if route.name.startswith("api:") else client
    replies = [getattr(caller, method)(path) for method in ("get", "post", "patch", "delete")]
    assert {reply.status_code for reply in replies} - {405} == {404}
    assert not any(
        "Anagrammers" in reply.text for reply in [*replies, client.get("/"), client.get("/clubs/")]
    )
    assert members(api, alice, club) == ["alice"]


def test_an_old_link_gets_nothing(api, client, club, alice, carol):
    new = api(alice).post(f"/api/v1/clubs/{club.pk}/invitation/").json()["invitation"]
    assert client.get(club.invitation_path).status_code == 404
    client.force_login(carol)
    assert client.post(club.invitation_path).status_code == 404
    assert api(carol).post(JOIN, {"invitation": club.invitation}).status_code == 404
    assert api(carol).post(JOIN, {"invitation": new}).status_code == 200


def test_a_removed_member_can_come_back_only_by_a_new_link(api, client, club, alice, bob):
    assert api(alice).delete(f"/api/v1/clubs/{club.pk}/members/bob/").status_code == 204
    client.force_login(bob)
    assert client.get(club.invitation_path).status_code == 404
    assert api(bob).post(JOIN, {"invitation": club.invitation}).status_code == 404
    services.join(bob, services.replace_invitation(alice, club.pk).invitation)
    assert members(api, bob, club) == ["alice", "bob"]


@pytest.mark.parametrize("by_page", [True, False])
def test_a_member_who_is_removed_just_after_leaving_cannot_come_back(api, client, club, alice, bob, by_page):
    services.leave(bob, club.pk)
    if by_page:
        client.force_login(alice)
        page = client.post(f"/clubs/{club.pk}/remove/", {"username": "bob"}, follow=True)
        assert "bob has been removed. They cannot join again" in page.text
    else:
        assert api(alice).delete(f"/api/v1/clubs/{club.pk}/members/bob/").status_code == 204
    assert api(bob).post(JOIN, {"invitation": club.invitation}).status_code == 404


@pytest.mark.parametrize("name", ["nobody", "alice", ""])
def test_the_page_says_so_when_it_removes_nobody(api, client, club, alice, name):
    client.force_login(alice)
    page = client.post(f"/clubs/{club.pk}/remove/", {"username": name}, follow=True)
    assert "nobody was removed" in page.text
    assert members(api, alice, club) == ["alice", "bob"]


def test_the_new_link_of_a_club_that_passes_to_staff_lets_a_removed_member_back(club, alice, bob, staff):
    services.join(staff, club.invitation)
    services.remove(alice, club.pk, "bob")
    assert services.join(bob, services.amend(alice, club.pk, owner="staff").invitation) == club


def test_opening_a_link_joins_nobody(client, club, carol):
    client.force_login(carol)
    assert "Join the club" in client.get(club.invitation_path).text
    assert not services.clubs_of(carol)


def test_only_the_owner_runs_the_club_or_sees_its_link(api, client, club, bob):
    path, member = f"/api/v1/clubs/{club.pk}/", api(bob)
    tries = [
        member.patch(path, {"owner": "bob"}),
        member.delete(path),
        member.delete(f"{path}members/alice/"),
        member.post(f"{path}invitation/"),
    ]
    assert [reply.status_code for reply in tries] == [403] * 4
    client.force_login(bob)
    assert (
        club.invitation
        not in client.get(f"/clubs/{club.pk}/members/").text + member.get("/api/v1/clubs/").text
    )


def test_a_club_is_handed_on_only_to_a_member(api, club, alice, carol):
    path = f"/api/v1/clubs/{club.pk}/"
    assert api(alice).patch(path, {"owner": "carol"}).json()["errors"][0]["attr"] == "owner"
    assert api(alice).patch(path, {"owner": "bob"}).json()["owner"] == "bob"
    assert api(alice).delete(path).status_code == 403


def test_a_club_outlasts_its_owners_account_and_ends_with_its_last_member(club, alice, bob):
    close_account(alice)
    assert Club.objects.get().owner == bob
    services.leave(bob, club.pk)
    assert not Club.objects.exists()


@pytest.mark.parametrize(("limit", "said"), [("MAX_MEMBERS", "has 2 members"), ("MAX_CLUBS", "in 2 clubs")])
def test_there_is_a_most(api, club, carol, monkeypatch, limit, said):
    for name in "AB":
        services.start(carol, name)
    monkeypatch.setattr(services, limit, 2)
    assert said in api(carol).post(JOIN, {"invitation": club.invitation}).json()["errors"][0]["detail"]


def test_a_new_club_opens_on_its_invitation_until_someone_joins(client, alice, bob):
    client.force_login(alice)
    page = client.post("/clubs/", {"name": "Owls"}, follow=True)
    club = Club.objects.get()
    assert club.invitation in page.text
    assert "period=" not in page.text
    services.join(bob, club.invitation)
    page = client.get(club.get_absolute_url())
    assert club.invitation not in page.text
    assert "period=" in page.text


def test_a_guest_is_told_what_clubs_are_but_cannot_start_one(client, club):
    assert "Anagrammers" not in client.get("/clubs/").text
    assert "You need an account" in client.get("/clubs/").text
    assert client.post("/clubs/", {"name": "Owls"}).url.startswith("/account/login/")
