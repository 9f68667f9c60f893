"""The known values of the reference word lists, through an upload and a real worker."""

import json

import pytest

from solver.lexicon import Lexicon
from solver.target import Targets


def test_twl06_has_its_known_size(site, reference_list):
    reply = site.guest.get(f"dictionaries/{reference_list('twl06')}/").json()
    graph = reply["graph"]
    assert reply["word_count"] == 178_691
    assert (graph["states"], graph["arcs"], graph["branching_states"]) == (54_845, 127_532, 29_691)


def test_enable_has_its_known_size_and_anagrams(reference):
    lexicon = Lexicon.build((reference / "words" / "enable.txt").read_text().split())
    assert (len(lexicon), lexicon.size.branching_states) == (172_823, 28_245)
    assert [len(lexicon.subanagrams(rack)) for rack in ("retains", "retain?", "retai??")] == [256, 1408, 5057]


@pytest.mark.parametrize(
    ("name", "language", "count"),
    [
        ("enable", "english", 172_823),
        ("icelandic-common", "icelandic", 117_588),
        ("octordle-answers", "english", 2315),
        ("octordle-allowed", "english", 10_657),
        ("octordle-all", "english", 12_972),
        ("nyt-answers", "english", 2309),
        ("nyt-all", "english", 14_855),
    ],
)
def test_each_list_keeps_all_its_words(site, reference_list, name, language, count):
    slug = reference_list(name, language=language)
    assert site.guest.get(f"dictionaries/{slug}/").json()["word_count"] == count


@pytest.mark.parametrize(("letters", "centre", "count"), [("NDEOKGELW", "K", 17), ("SPEARMINT", "A", 215)])
def test_the_word_wheels_of_unixdict(site, reference_list, letters, centre, count):
    query = {"letters": letters, "centre": centre, "min_length": 3, "s_forms": "include"}
    reply = site.guest.get("target/solve/", params=query | {"dictionary": reference_list("unixdict")})
    assert reply.json()["count"] == count


def test_the_built_in_dictionary_solves_published_targets(api, reference):
    printed = found = 0
    for puzzle in map(json.loads, (reference / "target" / "published.jsonl").read_text().splitlines()):
        reply = api().get("/api/v1/target/solve/", {key: puzzle[key] for key in ("letters", "centre")}).json()
        assert puzzle["full_word"] in reply["full_words"]
        printed += len(puzzle["printed"])
        found += len(set(puzzle["printed"]) & {item["word"] for item in reply["words"]})
        if "targets" in puzzle:
            assert Targets.of(len(puzzle["printed"])) == Targets(**puzzle["targets"])
    assert found >= 0.98 * printed
