import gzip
import json
from collections import defaultdict
from statistics import mean, median

import pytest

from solver.lexicon import LANGUAGES, Lexicon, Wordbook
from solver.scrabble import (
    RULESETS,
    Game,
    PlayFinder,
    Position,
    Review,
    Ruleset,
    simulate,
    solve_endgame,
    solve_rack,
)
from solver.scrabble.game.deep_review import DeepReview
from solver.scrabble.game.gcg import decode_record, read_gcg
from solver.scrabble.lookahead.prospects import Settings
from tests.solver.scrabble.game.games import read_back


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
    for code in RULESETS.keys() - {"crossplay"}:
        board, rules = known["boards"][code.replace("-", "_")], Ruleset.named(code)
        assert (rules.premiums, rules.bingo_bonus) == ("".join(board["rows"]), board["bingo_bonus"])
    sets = {
        name: Ruleset.named("scrabble", LANGUAGES[name]) for name in LANGUAGES.keys() & known["tile_sets"]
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
        result = Review(finder, Game.from_gcg(decode_record(path.read_bytes(), language))).run()
        scores = [(path.name, turn["recorded_score"], turn["score"]) for turn in result["turns"]]
        disagreements += [score for score in scores if score[1] != score[2]]
        names |= {player["name"] for player in result["players"]}
    assert disagreements == [("r20_peter.gcg", 115, 113)]
    assert {"césar", "hércules"} <= names


def test_every_record_can_be_kept_and_its_export_reads_back(reference):
    for path in (reference / "scrabble" / "gcg").glob("*.gcg"):
        language = LANGUAGES["polish" if "polish" in path.name else "english"]
        text = decode_record(path.read_bytes(), language)
        game, events = Game.from_gcg(text), read_gcg(text).events
        plays = [event.score for event in events if event.kind == "play"]
        assert [turn.score for turn in game.turns if turn.placement] == plays, path
        assert dict(enumerate(game.totals)) == {event.player: event.total for event in events}, path
        assert game.is_over == any(event.kind == "tiles_left" for event in events), path
        assert read_back(game) == game, path


def cases(reference, name):
    return [json.loads(line) for line in (reference / "scrabble" / f"{name}.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def twl(reference):
    return PlayFinder(Lexicon.build((reference / "words" / "twl06.txt").read_text().lower().split()))


def test_the_best_play_is_the_top_of_the_list_in_every_position(reference, enable, twl):
    for name, finder in (("positions", PlayFinder(enable.lexicon)), ("endgames", twl), ("simulations", twl)):
        for where in (Position.from_cgp(case["cgp"]) for case in cases(reference, name)):
            top = next(iter(finder.plays(where).by_equity()), None) or finder.read_play(where, "-")
            assert finder.best(where) == top, where.to_cgp()


def test_every_endgame_is_proven_to_have_its_known_value(reference, twl):
    known = cases(reference, "endgames")
    endings = [solve_endgame(twl, Position.from_cgp(case["cgp"])) for case in known]
    assert [(ending.value, ending.proven) for ending in endings] == [(case["value"], True) for case in known]


def test_simulation_picks_about_as_well_as_a_far_longer_one(reference, twl):
    regrets, errors = [], []
    for case in cases(reference, "simulations")[::2]:
        chances, ranked = case["win_chances"], simulate(twl, Position.from_cgp(case["cgp"]))
        regrets.append(max(chances.values()) - chances.get(ranked[0].play.notation, median(chances.values())))
        listed = (each for each in ranked if each.play.notation in chances)
        errors += [abs(each.win_chance - chances[each.play.notation]) for each in listed]
    assert mean(regrets) < 0.0025
    assert mean(errors) < 0.03


def test_every_english_record_can_have_a_deep_review(reference, twl):
    for path in (reference / "scrabble" / "gcg").glob("*.gcg"):
        if "polish" not in path.name:
            game = Game.from_gcg(decode_record(path.read_bytes(), LANGUAGES["english"]))
            turns = DeepReview(twl, game, Settings(candidates=2, rollouts=30, nodes=0)).run()["turns"]
            assert all(0 <= turn["win_chance_lost"] <= 1 - turn["win_chance"] + 1e-4 for turn in turns), path


@pytest.mark.parametrize("name", ["onyx", "known", "noah", "qstick"])
def test_with_one_tile_in_the_bag_the_first_play_wins_as_often_as_the_published_one(reference, name):
    [case] = [each for each in cases(reference, "preendgames") if each["id"] == name]
    finder = PlayFinder(Lexicon.build((reference / "words" / "nwl20.txt").read_text().lower().split()))
    ranked = simulate(finder, Position.from_cgp(case["cgp"]))
    best = ranked[0]
    assert (best.win_chance, best.proven) == (case["win_chance"], True)
    assert best.spread == case.get("spread", best.spread)
    # Several plays win every time in `qstick`, where the spread puts another before the pass.
    as_good = {each.play.notation for each in ranked if each.win_chance == best.win_chance and each.proven}
    assert set(case["best"]) & (as_good if name == "qstick" else {best.play.notation})
