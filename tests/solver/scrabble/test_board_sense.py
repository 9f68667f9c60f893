from collections import Counter
from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.learn_board_sense.examples import EXAMPLE, examples_from
from scripts.learn_board_sense.fitting import Fitting
from scripts.learn_board_sense.sheets import ROWS, sheet_of
from solver.lexicon import LANGUAGES, Lexicon
from solver.scrabble import RULESETS, PlayFinder, Position, Ruleset, self_play
from solver.scrabble._kernels import facts
from solver.scrabble._kernels.engine import CENTS, RULES, rules_record
from solver.scrabble._kernels.sense import MOST_GAIN, MOST_LOSS
from solver.scrabble.equity import english_network
from solver.scrabble.placement import run_through
from solver.scrabble.proofreading import LINES
from tests.solver.scrabble.boards import built_in, plain_best, played_until, position


def bonus(finder, where, notation):
    play = finder.read_play(where, notation)
    return play.equity - play.score - finder.turn(where).worth_kept(play)


def test_a_play_that_reaches_the_edge_without_taking_a_triple_is_marked_down():
    finder, bonuses = built_in(), {True: [], False: []}
    for where in (each for seed in range(3) for each in self_play(finder, seed).positions()[2:8]):
        for play in finder.plays(where)[:60]:
            squares = [square for square, _tile in play.laid]
            is_at_edge = any({0, 14} & set(divmod(square, 15)) for square in squares)
            if "T" not in {finder.rules.premiums[square] for square in squares}:
                bonuses[is_at_edge].append(play.equity - play.score - finder.turn(where).worth_kept(play))
    assert np.mean(bonuses[True]) + 0.5 < np.mean(bonuses[False])


def test_a_hook_onto_a_triple_is_worth_more_to_the_player_who_has_the_last_tile_for_it():
    def opening(rack, elsewhere):
        where = position({1: f"{elsewhere}10", 8: "7T7"}, f"{rack}/", "100/100 0")
        return bonus(built_in(), where, "8H TABLOID")

    assert opening("ABLOIDS", "SSSss") > opening("ABLOIDN", "NNNNN") + 5


def test_a_player_who_leads_gains_more_by_using_up_the_bag_than_one_who_trails():
    finder, slopes = built_in(), []
    for where in (each for seed in range(3) for each in self_play(finder, seed).positions()[12:18]):
        ahead, behind = (finder.plays(replace(where, scores=scores)) for scores in ((300, 240), (240, 300)))
        lengths = np.array([len(play.laid) for play in ahead[:200]])
        slopes.append(np.cov(lengths, (ahead.equities - behind.equities)[:200])[0, 1])
    assert np.mean(slopes) > 0


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.slow
def test_a_play_has_one_equity_alone_among_the_rest_and_on_the_board_turned_over(ruleset):
    finder = built_in(ruleset)
    where = played_until(finder, 40)
    plays = finder.plays(where).by_equity()
    assert [finder.read_play(where, play.notation) for play in plays[::25]] == plays[::25]
    turned = replace(where, board=tuple(np.reshape(where.board, (15, 15)).T.ravel().tolist()))
    assert finder.plays(turned).by_equity().equities == pytest.approx(plays.equities, abs=0.011)


def test_it_is_for_two_players_with_english_tiles_and_no_more_blanks_than_the_set_has():
    finder, where = built_in(), position({8: "6CAT6"}, "SQUIVE/")
    assert bonus(finder, where, "8G CATS") != pytest.approx(0)
    assert bonus(finder, position({8: "6CAT6"}, "SQUIVE//", "0/0/0 0"), "8G CATS") == pytest.approx(0)
    assert bonus(finder, position({8: "6CAT6"}, "S???/"), "8G CATS") == pytest.approx(0)
    german = PlayFinder(Lexicon.build(["cat", "cats"]), Ruleset.named(language=LANGUAGES["german"]))
    assert bonus(german, where, "8G CATS") == 0


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.slow
def test_it_gives_up_little_by_score_and_leave_and_changes_many_choices(ruleset):
    finder, given_up = built_in(ruleset), []
    for where in (each for seed in range(10) for each in self_play(finder, seed).positions()[:18]):
        (plain, worth), best = plain_best(finder, where), finder.best(where)
        given_up.append(plain.score + worth - best.score - finder.turn(where).worth_kept(best))
    assert 0.15 < np.mean(np.array(given_up) > 0.01) < 0.6
    assert 0 < np.mean(given_up) < 2


# The plain twins use the rows that learning is given.


def learned_from(seed):
    finder = built_in()
    examples = np.array(examples_from(finder, seed), EXAMPLE)
    return examples, sheet_of(examples, finder.cells, np.array([rules_record(finder.rules)], RULES))


def position_of(example):
    tiles, game = built_in().rules.tiles, example["game"]
    rack = tuple(map(tiles.in_hand, game["racks"][0].tolist()))
    return Position(
        tuple(map(tiles.on_board, game["board"].tolist())), (rack, ()), tuple(game["scores"][:2].tolist())
    )


@pytest.mark.slow
@settings(max_examples=3, deadline=None)
@given(st.integers(0, 999))
def test_the_kernels_give_the_bonus_that_the_network_was_taught_to(seed):
    (examples, sheet), finder = learned_from(seed), built_in()
    outputs = Fitting(examples, sheet).outputs(english_network(), np.arange(len(examples)))
    for example, (*after, before) in zip(examples, outputs, strict=True):
        plays, turn = example["plays"], finder.turn(position_of(example))
        found = turn.appraisal.equities(plays[:, :2].copy()) - (plays[:, 1] >> 16) - plays[:, 2] / CENTS
        taught = np.clip(np.array(after) - before, -MOST_LOSS / CENTS, MOST_GAIN / CENTS)
        assert found == pytest.approx(taught, abs=0.03)


@pytest.mark.slow
def test_the_shipped_network_foretells_what_rollouts_find_in_new_games():
    finder = built_in()
    examples = np.concatenate([np.array(examples_from(finder, seed), EXAMPLE) for seed in range(60)])
    fitting = Fitting(
        examples, sheet_of(examples, finder.cells, np.array([rules_record(finder.rules)], RULES))
    )
    assert fitting.explained(english_network(), np.arange(len(examples))) > 4


def room_beside_runs(board):
    """For each run of tiles in each line, the squares each side that a word could fill and touch nothing."""
    for line in LINES:
        down, tiles = line.step > 1, [bool(board[square]) for square in line]

        def free(start, step, down=down, line=line, tiles=tiles):
            for count, at in enumerate(range(start, 15 if step > 0 else -1, step)):
                is_crossed = len(run_through(board, line[at], not down)) > 1
                if is_crossed or (0 <= at + step < 15 and tiles[at + step]):
                    return min(count, 7)
            return min(15 - start if step > 0 else start + 1, 7)

        for is_run, places in groupby(range(15), tiles.__getitem__):
            first, *_ = run = list(places)
            if is_run and sum(room := (free(first - 1, -1), free(run[-1] + 1, 1))):
                yield room


@pytest.mark.slow
@settings(max_examples=3, deadline=None)
@given(st.integers(0, 999))
def test_the_room_beside_each_run_of_tiles_is_as_a_plain_count_finds_it(seed):
    examples, sheet = learned_from(seed)
    for example, start, end in zip(examples, sheet.starts[::ROWS], sheet.starts[1::ROWS], strict=False):
        strengths = np.bincount(sheet.facts[start:end], sheet.strengths[start:end], facts.FACTS)
        runs = strengths[facts.ROOM : facts.WORD_PREMIUM].reshape(-1, 8, 8)[: facts.HOOK].sum(axis=0)
        stated = {room: runs[room] for room in np.ndindex(8, 8) if runs[room]}
        assert stated == Counter(room_beside_runs(position_of(example).board))


@pytest.mark.slow
def test_fitting_finds_a_rule_that_is_planted_in_the_examples():
    finder = built_in()
    examples = np.concatenate([np.array(examples_from(finder, seed), EXAMPLE) for seed in range(12)])
    examples = np.tile(examples, 40)
    examples["gains"] = 2.0 * np.bitwise_count(examples["plays"][:, :, 0] >> 56)
    fitting = Fitting(
        examples, sheet_of(examples, finder.cells, np.array([rules_record(finder.rules)], RULES))
    )
    every = np.arange(len(examples))
    network = fitting.fit(every, np.random.default_rng(0))
    assert fitting.explained(network, every) > 0.7 * examples["gains"].var(axis=1).mean()
