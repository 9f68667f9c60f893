"""Names that differ only in case."""

import pytest
from django.contrib.auth.hashers import make_password
from django.core.management import CommandError, call_command

from puzzlesite.accounts.models import User

PASSWORD = "nine letters, one centre"
each_pair = pytest.mark.parametrize(("taken", "asked"), [("ann", "Ann"), ("Émile", "émile")])


@pytest.fixture
def namesakes(db):
    """As release 1.0.0 could store them."""
    return User.objects.bulk_create(
        User(username=name, password=make_password(f"{name}'s password")) for name in ("ann", "Ann")
    )


def signs_in_as(client, name, password):
    client.logout()
    client.post("/account/login/", {"login": name, "password": password})
    return client.get("/api/v1/me/").json().get("username")


@each_pair
def test_createsuperuser_refuses_a_name_taken_in_another_case(db, taken, asked):
    User.objects.create_user(taken)
    with pytest.raises(CommandError, match="username is taken"):
        call_command("createsuperuser", username=asked, email="", interactive=False)


@each_pair
def test_no_form_takes_a_name_taken_in_another_case(client, admin_client, bob, taken, asked):
    User.objects.create_user(taken)
    form = {"username": asked, "password1": PASSWORD, "password2": PASSWORD}
    pages = [
        client.post("/account/signup/", form),
        admin_client.post("/admin/accounts/user/add/", form),
        admin_client.post(f"/admin/accounts/user/{bob.pk}/change/", form),
    ]
    assert [page.status_code for page in pages] == [200, 200, 200]
    assert "username" in pages[0].context["form"].errors
    assert all("username" in page.context["adminform"].form.errors for page in pages[1:])


def test_each_of_an_existing_pair_signs_in_by_their_exact_name(client, namesakes):
    assert signs_in_as(client, "ann", "ann's password") == "ann"
    assert signs_in_as(client, "Ann", "Ann's password") == "Ann"
    assert signs_in_as(client, "Ann", "ann's password") is None


def test_one_of_a_pair_can_change_their_settings_and_close_their_account(client, namesakes):
    signs_in_as(client, "Ann", "Ann's password")
    assert client.post("/account/", {"time_zone": "Europe/Oslo"}).status_code == 302
    client.post("/account/close/", {"password": "Ann's password"})
    assert signs_in_as(client, "ANN", "ann's password") == "ann"


def test_a_user_may_change_the_case_of_their_own_name(alice):
    alice.username = "Alice"
    alice.clean()
    alice.save()
    assert User.objects.get(pk=alice.pk).username == "Alice"
