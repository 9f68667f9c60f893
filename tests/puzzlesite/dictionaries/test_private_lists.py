import pytest
from django.apps import apps
from django.contrib.admin import site as django_admin

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import close_account
from puzzlesite.clubs import services as clubs
from puzzlesite.core.bodies import route_to
from puzzlesite.dictionaries import private_lists
from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.scrabble.examples import POSITION
from solver.wordlists.options import Limits

V1 = "/api/v1/"
SECRET = "zyxts"
WORDS = f"at\ncat\ncrane\nslate\n{SECRET}\n"
GAME = "#player1 a A\n#player2 b B\n>a: ACTSXYZ 8G CAT +10 10\n"


@pytest.fixture(autouse=True)
def allowed(db):
    site_settings.change(private_lists=True)


@pytest.fixture
def keep(api, send, run_jobs):
    """Uploads a private list, and gives its job."""

    def finished(user, text=WORDS, slug="mine", **options):
        reply = send(api(user), text, slug, private=True, **options)
        assert reply.status_code == 202, reply.text
        run_jobs()
        return api(user).get(reply["Location"]).json()

    return finished


def is_valid(client, word=SECRET, **query):
    return client.get(f"{V1}word-judge/", {"words": word, **query}).json().get("valid")


def test_they_are_taken_only_while_staff_allow_it(api, admin, alice, send):
    assert admin.patch(f"{V1}site/", {"private_lists": False}).json()["private_lists"] is False
    assert send(api(alice), WORDS, private=True).status_code == 403
    admin.patch(f"{V1}site/", {"private_lists": True})
    assert admin.patch(f"{V1}site/", {"name": "Words"}, format="multipart").json()["private_lists"]
    assert send(api(alice), WORDS).status_code == 403
    assert send(api(), WORDS, private=True).status_code == 401


def test_its_owner_uses_it_by_name_and_by_default(api, alice, keep):
    assert keep(alice, name="NWL")["result"]["slug"] == "mine"
    own = api(alice)
    assert (is_valid(own, dictionary="mine"), is_valid(own)) == (True, False)
    assert own.post(f"{V1}scrabble/plays/", {"cgp": f"{POSITION} lex NWL;"}).json()["dictionary"] == "mine"
    own.patch(f"{V1}me/defaults/", {"words": "mine"})
    assert is_valid(own)
    keep(alice, "dog\n", name="NWL")
    assert (is_valid(own), is_valid(own, "dog")) == (False, True)
    assert own.delete(f"{V1}dictionaries/mine/").status_code == 204
    assert own.get(f"{V1}me/defaults/").json()["words"] == "english"


def requests_naming(slug):
    named, lists = {"dictionary": slug}, {"answer_list": slug, "guess_list": slug}
    pages = ["", "export/", "versions/", "versions/1/"]
    return [
        *(("get", f"{root}dictionaries/{slug}/{page}", {}) for root in (V1, "/") for page in pages),
        *(("get", f"{V1}{path}", named) for path in ("words/", f"words/{SECRET}/", "word-judge/offline/")),
        ("get", f"{V1}words/", {"dictionary": f"{slug.upper()}@1"}),
        ("get", f"{V1}word-judge/", named | {"words": "cat"}),
        ("post", f"{V1}scrabble/plays/", named | {"cgp": POSITION}),
        ("post", f"{V1}scrabble/matches/", named | {"level": 1}),
        ("post", f"{V1}scrabble/reviews/", named | {"text": GAME}),
        ("post", f"{V1}octordle/opener-searches/", lists | {"size": 1}),
        ("post", f"{V1}dictionaries/{slug}/versions/", {"add": ["dog"]}),
        ("patch", f"{V1}dictionaries/{slug}/", {"offline": True}),
        ("patch", f"{V1}me/defaults/", {"words": slug}),
        ("patch", f"{V1}site/defaults/", {"words": slug}),
        ("delete", f"{V1}dictionaries/{slug}/", {}),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("for_a_club", [False, True])
def test_nobody_else_gets_anything_from_it(api, alice, bob, staff, keep, run_jobs, for_a_club):
    rival = User.objects.create_user("rival")
    clubs.start(rival, "Others")
    job = keep(alice, name="Treasured", **({"club": clubs.start(alice, "Ours").pk} if for_a_club else {}))
    own = api(alice)
    own.patch(f"{V1}me/defaults/", {"words": "mine", "scrabble": "mine"})
    search = own.post(
        f"{V1}octordle/opener-searches/",
        {"size": 1, "objective": "entropy", "answer_list": "mine", "guess_list": "mine"},
    )
    review = own.post(f"{V1}scrabble/reviews/", {"text": GAME})
    run_jobs()
    assert SECRET in own.get(search["Location"]).text
    entry = own.get(review["Location"]).json()["result"]["entry"]
    assert "cannot be shared" in own.post(f"{V1}scrabble/reviews/{entry}/link/").text
    match = own.post(f"{V1}scrabble/matches/", {"seats": ["open"]})
    assert for_a_club or "Only you can use Treasured" in match.text
    assert all(route_to(path) for _method, path, _data in requests_naming("mine") if path.startswith(V1))
    for outsider in (bob, rival, staff, None):
        client = api(outsider)
        if outsider:
            client.force_login(outsider)
        else:
            client.post(f"{V1}guests/")
        for method, path, data in requests_naming("mine"):
            assert getattr(client, method)(path, data).status_code in (302, 400, 401, 403, 404), (
                outsider,
                path,
            )
        if for_a_club:
            joined = client.post(f"{V1}scrabble/matches/join/", {"invitation": match.json()["invitation"]})
            assert "private word list" in joined.text
        listings = [
            f"{V1}dictionaries/",
            "/dictionaries/",
            "/words/cat/",
            "/words/?dictionary=mine&pattern=*",
        ]
        jobs = [f"{V1}jobs/{job['id']}/", search["Location"], review["Location"], f"/jobs/{job['id']}/"]
        for path in [*listings, *jobs, f"{V1}octordle/opener-searches/", "/octordle/openers/", "/monitor/"]:
            shown = client.get(path).text.lower()
            assert (SECRET in shown, "treasured" in shown) == (False, False), (outsider, path)
        by_lex = client.post(f"{V1}scrabble/plays/", {"cgp": f"{POSITION} lex Treasured;"})
        assert by_lex.json()["dictionary"] != "mine"


@pytest.mark.slow
def test_the_django_admin_shows_a_superuser_none_of_its_words(api, alice, client, keep, run_jobs):
    keep(alice)
    own = api(alice)
    own.patch(f"{V1}me/defaults/", {"words": "mine", "scrabble": "mine"})
    lists = {"answer_list": "mine", "guess_list": "mine"}
    own.post(f"{V1}octordle/opener-searches/", lists | {"size": 1, "objective": "entropy"})
    own.post(f"{V1}scrabble/reviews/", {"text": GAME})
    own.post(f"{V1}words/{SECRET}/drill/", {"name": "Odd"})
    assert own.post(f"{V1}quizzes/", {"source": "fives"}).status_code == 201
    run_jobs()
    client.force_login(User.objects.create_superuser("root"))
    pages = []
    for model in filter(django_admin.is_registered, apps.get_models()):
        listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        pages += [listing, *(f"{listing}{row.pk}/change/" for row in model._base_manager.all())]
    assert any("/storedresult/" in page and page.endswith("/change/") for page in pages)
    assert [page for page in pages if SECRET in client.get(page).text.lower()] == []


def test_a_clubs_list_is_its_members_for_as_long_as_they_stay(api, alice, bob, send, keep):
    club = clubs.start(alice, "Ours")
    clubs.join(bob, club.invitation)
    assert send(api(bob), WORDS, club=club.pk).status_code == 403
    keep(alice, club=club.pk)
    member = api(bob)
    member.patch(f"{V1}me/defaults/", {"words": "mine"})
    member.post(f"{V1}words/{SECRET}/drill/", {"name": "Odd"})
    assert is_valid(member)
    assert SECRET in member.get(f"{V1}history/missed/").text
    assert member.delete(f"{V1}dictionaries/mine/").status_code == 403
    clubs.bar(alice, club.pk, "bob")
    assert (is_valid(member), is_valid(member, dictionary="mine")) == (False, None)
    assert SECRET not in member.get(f"{V1}history/missed/").text


def test_a_slug_is_never_shared_or_kept_from_the_site(api, alice, bob, keep, upload):
    keep(alice)
    assert keep(bob, "dog\n")["result"]["slug"].startswith("mine-")
    assert keep(bob, slug="english")["result"]["slug"] != "english"
    assert is_valid(api(alice), dictionary="mine")
    upload("emu\n", slug="mine")
    assert is_valid(api(bob), "emu", dictionary="mine")
    assert is_valid(api(alice), dictionary=Dictionary.public_and_private.get(owner=alice).slug)


def test_their_size_and_number_are_limited(api, alice, send, keep, monkeypatch):
    assert "8 MB" in send(api(alice), "cat\n" * 2_200_000, private=True).text
    monkeypatch.setattr(private_lists, "LIMITS", Limits(words=4, size=1000))
    assert "more than 4 words" in keep(alice)["error"]
    for slug in "abc":
        keep(alice, "cat\n", slug)
    assert "at most 3" in send(api(alice), "cat\n", "d", private=True).text
    monkeypatch.setattr(private_lists, "UPLOADS_A_DAY", 4)
    assert "for one day" in send(api(alice), "dog\n", "a", private=True).text


def test_a_list_is_deleted_once_nobody_has_it_and_nothing_uses_it(api, alice, keep):
    keep(alice)
    keep(alice, slug="unused")
    game = api(alice).post(f"{V1}scrabble/matches/", {"level": 1, "dictionary": "mine"}).json()
    for slug in ("mine", "unused"):
        private_lists.remove(alice, slug)
    private_lists.prune()
    assert Dictionary.public_and_private.filter(private=True).count() == 1
    assert api(alice).get(f"{V1}scrabble/matches/{game['id']}/").status_code == 200
    close_account(alice)
    private_lists.prune()
    assert not Dictionary.public_and_private.filter(private=True).exists()
