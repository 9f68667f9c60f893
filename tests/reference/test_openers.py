"""The known best openers, through the API and a real worker."""

import json

import pytest

from tests.solver.octordle.openers import plain


@pytest.fixture
def search(site_player, reference_list):
    def run(guess_list, answer_list="octordle-answers", **asked):
        lists = {"answer_list": reference_list(answer_list), "guess_list": reference_list(guess_list)}
        job = site_player.finished(site_player.post("octordle/opener-searches/", json=lists | asked), 900)
        assert job["state"] == "succeeded", job
        return job["result"]

    return run


def test_every_known_coverage_search(reference, search):
    rows = list(map(json.loads, (reference / "octordle" / "coverage-openers.jsonl").read_text().splitlines()))
    assert rows
    for row in rows:
        result = search(row["guess_list"], row["answer_list"], size=row["size"])
        result["top"] = [{"score": opener["score"], "words": opener["words"]} for opener in result["openers"]]
        compared = ("letters", "usable_words", "count", "top")
        assert [result[key] for key in compared] == [row[key] for key in compared]


@pytest.mark.parametrize(
    ("size", "guess_list", "objective", "leaders"),
    [
        (1, "octordle-all", "words_left", [("roate", 60.4246)]),
        (1, "octordle-all", "entropy", [("soare", 5.8860)]),
        (2, "octordle-answers", "words_left", [("salon trice", 4.3633)]),
        (2, "octordle-answers", "entropy", [("salon trice", 9.5844)]),
        (2, "octordle-all", "words_left", [("carse doilt", 4.2959), ("riant socle", 4.3140)]),
        (2, "octordle-all", "entropy", [("clint soare", 9.6329)]),
        (3, "octordle-answers", "words_left", [("bland copse right", 1.4501)]),
    ],
)
def test_the_best_openers_are_found_and_proven(search, size, guess_list, objective, leaders):
    result = search(guess_list, size=size, objective=objective, limit=len(leaders))
    assert [(" ".join(opener["words"]), round(opener["score"], 4)) for opener in result["openers"]] == leaders
    assert result["proven"]


@pytest.mark.parametrize(
    ("objective", "words", "score"),
    [("words_left", "ginch robed spalt", 1.4173), ("entropy", "blist dance morph", 10.8344)],
)
def test_the_survey_finds_the_best_three_words_and_their_proof_in_reach(reference, objective, words, score):
    """The proofs themselves take minutes, so they are left to the benchmark."""
    names = "octordle-answers", "octordle-all"
    lists = [(reference / "words" / f"{name}.txt").read_text().lower().split() for name in names]
    triples = plain.search(*lists, 3, objective)
    surveyed = triples.merge(None, triples.run_part(0, None))
    best = triples.result(surveyed)["openers"][0]
    assert (" ".join(best["words"]), round(best["score"], 4)) == (words, score)
    assert surveyed["shares"]


def test_a_typed_opener_gets_its_known_measure(site, reference_list):
    asked = {"words": "midge porch slant", "answer_list": reference_list("octordle-answers")}
    measures = site.guest.get("octordle/opener-measures/", params=asked).json()["measures"]
    assert round(measures["entropy"], 4) == 10.8114


def test_roate_is_not_the_best_known_by_coverage_once_slate_is_found(search, site_player, reference_list):
    assert search("octordle-all", size=1)["openers"][0]["words"] == ["roate"]
    search("octordle-all", size=1, objective="entropy")
    lists = {"answer_list": reference_list("octordle-answers"), "guess_list": reference_list("octordle-all")}
    measured = site_player.get("octordle/opener-measures/", params=lists | {"words": "roate"}).json()
    assert measured["measures"]["coverage"] == 1254
    assert measured["best"]["coverage"]["score"] >= 1437  # SLATE's.
