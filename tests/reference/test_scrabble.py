import gzip
import json
from collections import defaultdict

import pytest

from solver.lexicon import LANGUAGES, Wordbook
from solver.scrabble import RULESETS, PlayFinder, Position, Review, Ruleset, read_gcg, solve_rack
from solver.scrabble.gcg import decode_record


@pytest.fixture(scope="module")
def enable(reference):
    return Wordbook.build((reference / "words" / "enable.txt").read_text().split())


def test_known_racks_make_their_known_numbers_of_words(reference, enable):
    assert [len(solve_rack(enable, rack).words) for rack in ("RETAINS", "RETAIN?", "RETAI??")] == [
        256,
        1408,
        5057,
    ]
    twl = solve_rack(Wordbook.build((reference / "words" / "twl06.txt").read_text().split()), "RETAINS")
    assert (len(twl.words), sum(map(len, twl.plus_one.values()))) == (262, 69)


def test_every_position_has_exactly_the_listed_plays_and_scores(reference, enable):
    expected = defaultdict(list)
    with gzip.open(reference / "scrabble" / "plays.tsv.gz", "rt") as lines:
        for number, notation, score in (line.split("\t") for line in lines):
            expected[int(number)].append((notation, int(score)))
    finder, lines = (
        PlayFinder(enable.lexicon),
        (reference / "scrabble" / "positions.jsonl").read_text().splitlines(),
    )
    assert len(lines) == 200
    for number, line in enumerate(lines):
        plays = finder.plays(Position.from_cgp(json.loads(line)["cgp"]))
        assert sorted((play.notation, play.score) for play in plays) == sorted(expected[number]), number


def test_the_rule_sets_are_those_of_other_programs(reference):
    known = json.loads((reference / "scrabble" / "rulesets.json").read_text())
    for code in RULESETS:
        board, rules = known["boards"][code.replace("-", "_")], Ruleset.named(code)
        assert (rules.premiums, rules.bingo_bonus) == ("".join(board["rows"]), board["bingo_bonus"])
    sets = {
        name: Ruleset.named("scrabble", LANGUAGES[name]) for name in LANGUAGES.keys() - {"other", "icelandic"}
    }
    sets["icelandic_new"] = Ruleset.named("scrabble", LANGUAGES["icelandic"])
    sets["wwf_english"], sets["wordfeud_english"] = (
        Ruleset.named("words-with-friends"),
        Ruleset.named("wordfeud"),
    )
    for name, rules in sets.items():
        ours = {tile: [count, rules.tiles.values[tile]] for tile, count in rules.tiles.counts.items()}
        assert ours == known["tile_sets"][name], name


def test_every_record_is_read_and_scored_as_recorded_but_for_the_known_error(reference, enable):
    paths, disagreements, names = sorted((reference / "scrabble" / "gcg").glob("*.gcg")), [], set()
    assert len(paths) == 14
    for path in paths:
        language = LANGUAGES["polish" if "polish" in path.name else "english"]
        finder = PlayFinder(enable.lexicon, Ruleset.named("scrabble", language))
        result = Review(finder, read_gcg(decode_record(path.read_bytes(), language))).run()
        scores = [(path.name, turn["recorded_score"], turn["score"]) for turn in result["turns"]]
        disagreements += [score for score in scores if score[1] != score[2]]
        names |= {player["name"] for player in result["players"]}
    assert disagreements == [("r20_peter.gcg", 115, 113)]
    assert {"césar", "hércules"} <= names
