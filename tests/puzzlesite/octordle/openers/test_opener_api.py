from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.jobs.models import Job, StoredResult
from solver.octordle.openers import triples
from tests.puzzlesite.octordle.openers.conftest import ANSWERS
from tests.puzzlesite.octordle.openers.earlier import use_first_revision
from tests.solver.octordle.openers import plain

SEARCHES = "/api/v1/octordle/opener-searches/"
COMMONEST = "openers that use the commonest letters once each"
ALLOWED = "all openers that the criteria allow"
MEASURES = "/api/v1/octordle/opener-measures/"


def test_a_search_is_by_coverage_unless_told_otherwise(search):
    job = search(size=3)
    assert job["title"] == "3-word openers that use the commonest letters once each"
    result = job["result"]
    assert (result["letters"], result["count"], result["proven"]) == ("acehiloprtdnsuy", 2, True)
    assert plain.words_of(result) == [["curly", "point", "shade"], ["cruel", "point", "shady"]]


def test_the_guess_list_is_used_as_given_unless_it_is_narrowed(search):
    def chosen(**asked):
        openers = search(size=1, objective="entropy", limit=20, **asked)["result"]["openers"]
        return {opener["words"][0] for opener in openers}

    everything = chosen()
    assert len(everything) == 11
    assert everything - chosen(familiar=True) == {"dhole", "nasty"}
    assert everything - chosen(hide_offensive=True) == {"nasty"}
    assert everything - chosen(banned_words=["CURLY"], banned_letters="i") == {
        *("curly", "point", "paint", "pilot", "pricy")
    }


def test_fixing_a_word_of_four_makes_the_search_exact(search):
    assert not search(size=4, objective="words_left")["result"]["proven"]
    result = search(size=4, objective="words_left", fixed_words=["Shady"])["result"]
    assert result["proven"]
    assert all("shady" in words and words == sorted(words) for words in plain.words_of(result))


def test_a_repeated_search_is_answered_at_once_by_a_job_of_ones_own(api, bob, lists, search):
    first = search(size=2, objective="entropy", banned_letters="zq")
    asked = {"size": 2, "objective": "entropy", "banned_letters": "Q Z", "limit": 10}
    again = api(bob).post(SEARCHES, lists | asked).json()
    assert (again["state"], again["result"]) == ("succeeded", first["result"])
    assert again["id"] != first["id"]


def test_a_new_version_of_a_list_is_searched_afresh(add_dictionary, search):
    search(size=1, objective="entropy")
    add_dictionary("guesses", ["vivid"])
    assert plain.words_of(search(size=1, objective="entropy")["result"]) == [["vivid"]]


def test_guests_cannot_start_a_search(api):
    assert api().post(SEARCHES, {"size": 1}).status_code == 401


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        ({"size": 6}, "size"),
        ({"size": "many"}, "size"),
        ({"size": 5, "objective": "entropy"}, "size"),
        ({"size": 4}, "size"),
        ({"size": 1, "objective": "luck"}, "objective"),
        ({"size": 1, "limit": 1001}, "limit"),
        ({"size": 1, "answer_list": "nowhere"}, "answer_list"),
        ({"size": 1, "guess_list": "short"}, "guess_list"),
        ({"size": 2, "fixed_words": ["cat"]}, "fixed_words"),
        ({"size": 2, "fixed_words": "curly"}, "fixed_words"),
        ({"size": 2, "banned_letters": "a1"}, "banned_letters"),
    ],
)
def test_a_bad_search_is_refused_before_any_job_is_made(api, alice, lists, add_dictionary, asked, field):
    add_dictionary("short", ["cat"])
    reply = api(alice).post(SEARCHES, lists | asked)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, field)
    assert not Job.objects.exists()


def test_finished_searches_are_listed_newest_first_and_name_no_user(api, bob, search):
    ranking = search(size=3)["result"]
    search(size=1)
    listed = api(bob).get(SEARCHES)
    assert b"alice" not in listed.content
    empty, three = listed.json()["results"]
    assert (empty["best"], three["best"], three["proven"]) == (None, ranking["openers"][0], True)
    assert (three["criteria"]["size"], three["guess_list"], three["guess_version"]) == (3, "guesses", 1)
    assert api().get(f"{SEARCHES}{three['id']}/").json() == {"search": three, "result": ranking}
    assert api().get(SEARCHES, {"size": 3, "objective": "coverage"}).json()["results"] == [three]


@pytest.mark.parametrize("personal", ["fixed_words", "banned_words"])
def test_guests_do_not_see_searches_with_fixed_or_banned_words(api, bob, client, lists, search, personal):
    search(size=2, objective="entropy", **{personal: ["curly"]})
    (found,) = api(bob).get(SEARCHES).json()["results"]
    assert api().get(SEARCHES).json()["count"] == 0
    assert api().get(f"{SEARCHES}{found['id']}/").status_code == 404
    assert client.get(f"/octordle/openers/searches/{found['id']}/").status_code == 404
    assert api().get(MEASURES, lists | {"words": "curly point"}).json()["best"]["entropy"] is None


@pytest.mark.parametrize("hidden", ["answers", "guesses"])
def test_searches_of_a_hidden_dictionary_are_for_staff(api, alice, staff, search, hidden):
    search(size=3)
    Dictionary.objects.filter(slug=hidden).update(hidden=True)
    assert [api(user).get(SEARCHES).json()["count"] for user in (alice, staff)] == [0, 1]


def test_any_five_letters_are_measured_and_unlisted_words_named(api, lists):
    measured = api().get(MEASURES, lists | {"words": "PZZZT, yuzzz"}).json()
    assert measured["measures"] == pytest.approx({"coverage": 7, "words_left": 2, "entropy": 2.155639062})
    assert (measured["unlisted"], measured["answer_count"]) == (["pzzzt", "yuzzz"], 8)
    assert measured["best"] == {"coverage": None, "words_left": None, "entropy": None}


def test_the_best_known_is_the_best_of_the_same_size_and_proven_only_over_the_whole_list(api, lists, search):
    def best():
        return api().get(MEASURES, lists | {"words": "curly"}).json()["best"]["words_left"]

    search(size=2, objective="words_left")
    assert best() is None
    search(size=1, objective="words_left", banned_letters="ec")
    narrowed = best()
    winner = search(size=1, objective="words_left")["result"]["openers"][0]
    search(size=1, objective="words_left", banned_letters="eo")
    assert (best()["words"], best()["proven"], narrowed["proven"]) == (winner["words"], True, False)
    assert best()["score"] < narrowed["score"]


def test_the_best_coverage_known_is_not_called_proven_since_other_letters_may_score_more(api, lists, search):
    search(size=3)
    assert (
        not api().get(MEASURES, lists | {"words": "chore paint shady"}).json()["best"]["coverage"]["proven"]
    )


def test_the_built_in_dictionary_counts_in_full_unless_likely_answers_are_asked_for(api):
    def count(**asked):
        return api().get(MEASURES, {"words": "slate", **asked}).json()["answer_count"]

    assert 2_000 < count(likely_answers="true") < 4_000 < 10_000 < count()


def test_letters_are_counted_by_place(api, lists):
    letters = api().get("/api/v1/octordle/letter-counts/", lists).json()["letters"]
    assert letters[0] == {"letter": "a", "total": 3, "places": [0, 1, 2, 0, 0]}
    assert sum(letter["total"] for letter in letters) == 40


@pytest.mark.parametrize(
    ("asked", "among", "title"),
    [
        ({"size": 3, "fixed_words": ["curly"]}, COMMONEST, f"3-word {COMMONEST}, with CURLY"),
        ({"size": 2, "objective": "entropy"}, ALLOWED, "Best 2-word openers by entropy"),
        ({"size": 3, "objective": "entropy", "fixed_words": ["curly"]}, ALLOWED, "Best partners for CURLY"),
        ({"size": 4, "objective": "entropy"}, None, "Strong 4-word openers by entropy"),
        ({"size": 1, "objective": "guesses"}, None, "Strong 1-word openers by guesses"),
    ],
)
def test_a_search_says_what_its_proof_covers_and_claims_no_more(api, bob, search, asked, among, title):
    job = search(**asked)
    (listed,) = api(bob).get(SEARCHES).json()["results"]
    assert job["result"]["proven_among"] == listed["proven_among"] == among
    assert job["title"].startswith(title)


@pytest.mark.parametrize(("most_work", "proven", "title"), [(1e12, True, "Best 3"), (0, False, "Strong 3")])
def test_three_words_are_called_the_best_only_if_the_proof_was_in_reach(
    monkeypatch, api, client, lists, search, most_work, proven, title
):
    monkeypatch.setattr(triples, "MAX_WORK", most_work)
    assert search(size=3, objective="entropy")["result"]["proven"] == proven
    best = api().get(MEASURES, lists | {"words": "curly point shade"}).json()["best"]["entropy"]
    assert best["proven"] == proven
    assert title in client.get("/octordle/openers/").text
    assert title in client.get(reverse("octordle:opener-search", args=[best["search"]])).text


def test_three_words_that_an_earlier_release_left_unproven_are_searched_again(monkeypatch, search):
    with monkeypatch.context() as earlier:
        earlier.setattr(triples, "MAX_WORK", 0)
        use_first_revision(earlier)
        assert not search(size=3, objective="entropy")["result"]["proven"]
    assert search(size=3, objective="entropy")["result"]["proven"]


def test_searches_stored_by_earlier_releases_are_told_what_their_proofs_cover(search):
    for objective in "coverage", "entropy":
        search(size=3, objective=objective)
        search(size=2, objective=objective)
    stored = [*StoredResult.objects.all(), *Job.objects.all()]
    whole = [dict(row.result) for row in stored]
    for row in stored:
        del row.result["proven_among"]
        row.save()
    import_module("puzzlesite.octordle.migrations.0003_what_proofs_cover").say_what_is_proven(apps, None)
    assert [row.result for row in (*StoredResult.objects.all(), *Job.objects.all())] == whole


def test_a_search_stored_with_no_word_of_hard_mode_is_completed_and_still_reused(
    monkeypatch, api, bob, lists, search
):
    use_first_revision(monkeypatch)
    search(size=1, objective="guesses", hard=True)
    search(size=2)
    whole = {job.pk: job.params for job in Job.objects.all()}
    job, result = (model.objects.get(params__hard=False) for model in (Job, StoredResult))
    del job.params["hard"]
    result.params, result.key = job.params, job.result_key
    job.save()
    result.save()
    import_module("puzzlesite.octordle.migrations.0004_hard_in_searches").complete_params(apps, None)
    assert {job.pk: job.params for job in Job.objects.all()} == whole
    for asked in {"size": 2}, {"size": 1, "objective": "guesses", "hard": True}:
        assert api(bob).post(SEARCHES, lists | asked).json()["state"] == "succeeded"
    assert api(bob).get(SEARCHES).json()["count"] == 2


@pytest.mark.parametrize("objective", ["words_left", "entropy", "guesses"])
def test_the_best_known_takes_in_every_opener_whichever_measure_found_it(api, lists, search, objective):
    found = search(size=1, objective=objective, limit=20)["result"]["openers"]
    best = api().get(MEASURES, lists | {"words": "pzzzt"}).json()["best"]
    for measure, best_of in ("coverage", max), ("words_left", min), ("entropy", max):
        assert best[measure]["score"] == best_of(opener[measure] for opener in found)
        assert best[measure]["proven"] == (measure == objective)


def test_an_opener_that_beats_every_one_found_is_itself_the_best_known(api, lists, search):
    def best(words):
        return api().get(MEASURES, lists | {"words": words}).json()["best"]["coverage"]

    search(size=1, objective="entropy", banned_letters="aeou")
    score = plain.coverage(["shady"], ANSWERS)
    assert best("shady") == {"search": None, "words": ["shady"], "score": score, "proven": False}
    assert best("shant")["words"] == ["pricy"]
