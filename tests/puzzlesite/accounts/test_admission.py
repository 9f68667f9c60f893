import re
from html import unescape

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.test import Client

from puzzlesite.accounts import admission, site_settings
from puzzlesite.accounts.models import User
from puzzlesite.clubs import services as clubs

PASSWORD = "nine letters, one centre"


def sign_up(name, *links, email="", **ticked):
    """The new user, if one was made, and the page that followed."""
    client = Client()
    for link in links:
        client.get(link)
    values = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
    page = client.post("/account/signup/", values | ticked, follow=True)
    return User.objects.filter(username=name).first(), page


@pytest.mark.parametrize(
    ("policy", "admitted"),
    [
        ("open", ["none", "staff's", "staff's club", "a club"]),
        ("invitation", ["staff's", "staff's club"]),
        ("closed", []),
    ],
)
@pytest.mark.parametrize("set_by", ["staff", "environment"])
def test_who_may_sign_up(settings, staff, alice, policy, admitted, set_by):
    if set_by == "staff":
        site_settings.change(signup=policy)
    else:
        site_settings.change(signup="closed" if policy == "open" else "open")
        settings.SIGNUP = policy
    links = {
        "none": "/",
        "staff's": admission.invite().get_absolute_url(),
        "staff's club": clubs.start(staff, "Staff").invitation_path,
        "a club": clubs.start(alice, "Owls").invitation_path,
    }
    assert [how for number, how in enumerate(links) if sign_up(f"new{number}", links[how])[0]] == admitted
    assert ("/account/signup/" in Client().get("/").text) == (policy == "open")


def test_an_unknown_policy_is_reported(settings):
    settings.SIGNUP = "shut"
    with pytest.raises(SystemCheckError, match="PUZZLESITE_SIGNUP"):
        call_command("check")


def test_an_invitation_ends_when_used_up_revoked_or_old(api, settings, staff, set_clock):
    settings.SIGNUP = "invitation"
    set_clock("2026-03-01T12:00Z")
    two, revoked, old = (api(staff).post("/api/v1/invitations/", {"places": 2}).json() for _ in range(3))
    assert [bool(sign_up(name, two["url"])[0]) for name in ("ann", "ben", "cy")] == [True, True, False]
    api(staff).delete(f"/api/v1/invitations/{revoked['id']}/")
    assert Client().get(revoked["url"]).status_code == 404
    set_clock("2026-03-15T12:01Z")
    assert sign_up("dee", old["url"])[0] is None


def test_a_clubs_link_stops_admitting_once_it_is_replaced_or_handed_to_a_member(settings, staff, alice):
    settings.SIGNUP = "invitation"
    club, early = clubs.start(staff, "Staff"), Client()
    early.get(club.invitation_path)
    assert "member of Staff" in early.get("/account/signup/").text
    club = clubs.replace_invitation(staff, club.pk)
    assert "By invitation only" in early.get("/account/signup/").text
    clubs.join(alice, club.invitation)
    clubs.amend(staff, club.pk, owner="alice")
    assert sign_up("ann", club.invitation_path)[0] is None


@pytest.mark.parametrize("then", ["open", "invitation"])
@pytest.mark.parametrize("leaves", [False, True])
def test_a_member_cannot_make_their_link_admit_people_by_passing_the_club_to_staff(
    staff, alice, leaves, then
):
    site_settings.change(signup=then)
    club = clubs.join(staff, clubs.start(alice, "Owls").invitation)
    if leaves:
        clubs.leave(alice, club.pk)
    else:
        clubs.amend(alice, club.pk, owner="staff")
    site_settings.change(signup="invitation")
    assert sign_up("ann", club.invitation_path)[0] is None
    assert sign_up("ben", clubs.club_of(staff, club.pk).invitation_path)[0]


def test_an_invitation_from_staff_and_a_members_club_link_work_together(settings, alice):
    settings.SIGNUP = "invitation"
    club = clubs.start(alice, "Owls")
    links = admission.invite().get_absolute_url(), club.invitation_path
    ann, _page = sign_up("ann", *links, **{f"join-{club.pk}": "on"})
    assert list(clubs.clubs_of(ann)) == [club]


@pytest.mark.parametrize("policy", ["open", "invitation"])
def test_a_newcomer_joins_only_the_clubs_that_they_tick_and_were_invited_to(settings, staff, policy):
    settings.SIGNUP = policy
    declined, accepted, unseen = (clubs.start(staff, name) for name in "ABC")
    ticked = {f"join-{club.pk}": "on" for club in (accepted, unseen)}
    ann, _page = sign_up("ann", declined.invitation_path, accepted.invitation_path, **ticked)
    ben, _page = sign_up("ben", declined.invitation_path)
    assert (list(clubs.clubs_of(ann)), list(clubs.clubs_of(ben))) == ([accepted], [])


def test_a_clubs_box_is_ticked_only_for_one_who_chose_to_sign_up_and_join(client, alice):
    club = clubs.start(alice, "Owls")
    [chosen] = re.findall(r'href="([^"]*)">Sign up and join', client.get(club.invitation_path).text)
    forms = (client.get(address).context["form"] for address in (unescape(chosen), "/account/signup/"))
    assert [form[f"join-{club.pk}"].value() for form in forms] == [True, False]


def test_signing_up_does_not_reveal_a_registered_address(db, mailoutbox):
    def trace(name):
        user, page = sign_up(name, email="ann@example.com")
        account = page.client.get("/account/email/").text
        return (
            user.email,
            page.redirect_chain,
            re.sub(rf'{name}|data-user="\d+"|value="\w{{64}}"', "", page.text + account),
        )

    assert trace("first-one") == trace("second-one")
    assert not mailoutbox


def test_a_reset_link_sets_a_password_once_without_mail(api, staff, alice, mailoutbox):
    link = api(staff).post("/api/v1/password-links/", {"username": "ALICE"}).json()["url"]

    def use(password):
        client = Client()
        form = client.get(link, follow=True).request["PATH_INFO"]
        client.post(form, {"password1": password, "password2": password})
        return User.objects.get(pk=alice.pk).check_password(password)

    assert [use(PASSWORD), use("seven tiles, one blank")] == [True, False]
    assert not mailoutbox


@pytest.mark.parametrize(("name", "said"), [("boss", "Only a superuser"), ("nobody", "no user named")])
def test_a_reset_link_is_refused_for_those_above_the_giver(api, staff, name, said):
    User.objects.create_superuser("boss")
    assert (
        said in api(staff).post("/api/v1/password-links/", {"username": name}).json()["errors"][0]["detail"]
    )
