import pytest

from puzzlesite.accounts import contacts
from puzzlesite.clubs import services
from tests.puzzlesite.scrabble.tables import MATCHES, refusal, send, signed_in


def challenge(user, name):
    return send(signed_in(user), seats=[{"member": name}])


def test_a_member_can_be_challenged(alice, bob, club):
    assert challenge(alice, "bob").status_code == 201
    assert len(signed_in(bob).get(f"{MATCHES}invitations/").json()) == 1
    page = signed_in(alice).get("/scrabble/friends/?with=bob")
    assert page.context["form"]["player2"].value() == "member bob"


def test_a_member_of_another_club_cannot_be(alice, bob, carol, club):
    services.join(carol, services.start(bob, "Bob's other club").invitation)
    assert "not a member of your clubs" in refusal(challenge(alice, "carol"))
    assert [user.username for user in contacts.reachable(bob)] == ["alice", "carol"]


@pytest.mark.parametrize("parting", ["removed", "left", "blocked", "blocking"])
def test_those_who_have_parted_cannot_challenge_each_other(alice, bob, club, parting):
    {
        "removed": lambda: services.bar(alice, club.pk, "bob"),
        "left": lambda: services.leave(bob, club.pk),
        "blocked": lambda: contacts.block(alice, "bob"),
        "blocking": lambda: contacts.block(bob, "alice"),
    }[parting]()
    assert "not a member of your clubs" in refusal(challenge(alice, "bob"))
    assert "not a member of your clubs" in refusal(challenge(bob, "alice"))
