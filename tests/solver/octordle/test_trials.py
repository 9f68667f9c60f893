import json
from functools import reduce

import pytest

from solver.errors import PuzzleError
from solver.octordle.policy import REVISION
from solver.octordle.trials import OpenerTrial, wilson_interval
from tests.solver.octordle.playing import ATCH, builtin, everyday, lists_of


def test_a_lost_game_is_played_out_and_each_late_board_scores_one_past_the_limit():
    answers = [*ATCH, "crane"]
    opener = ["fuzzy", "jiffy", "vivid", "queue", "kiosk", "dodgy"]
    result = OpenerTrial(lists_of(answers), opener, boards=8, games=3, seed=0).run()
    assert (result["mean_guesses"], result["histogram"], result["win_rate"]) == (14, {"14": 3}, 0)
    assert (result["mean_score"], result["unlisted"]) == (sum(range(7, 15)), opener)


def test_parts_give_the_same_result_in_any_order_and_through_json():
    trial = OpenerTrial(everyday(), ["CRANE"], boards=2, games=90, seed=3)
    outcomes = [json.loads(json.dumps(trial.run_part(part, None))) for part in range(sum(trial.plan()))]
    result = trial.result(reduce(trial.merge, reversed(outcomes), None))
    assert len(outcomes) == 3
    assert result == trial.run()
    assert sum(result["histogram"].values()) == sum(result["score_histogram"].values()) == 90
    assert 0 < result["guesses_margin"] < 0.3


def test_the_seed_chooses_the_games_and_a_poor_opener_costs_guesses():
    def run(words, seed):
        return OpenerTrial(everyday(), words, boards=2, games=30, seed=seed).run()

    free = run([], 1)
    assert free["score_histogram"] != run([], 2)["score_histogram"]
    assert run(["fuzzy", "mamma"], 1)["mean_guesses"] > free["mean_guesses"] + 1


def test_a_change_in_the_assistants_play_comes_with_a_new_revision():
    """A change to the built-in words also moves the figures. That needs none, as trials name versions."""
    result = OpenerTrial(builtin(), [], boards=8, games=20, seed=0).run()
    assert (REVISION, result["histogram"], result["mean_score"]) == (
        2,
        {"10": 7, "11": 10, "12": 2, "13": 1},
        54.5,
    )


def test_the_interval_of_a_win_rate_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx([0.2553, 0.3662], abs=1e-4)
    assert wilson_interval(100, 100) == pytest.approx([0.963, 1], abs=1e-3)


@pytest.mark.parametrize(
    "bad",
    [
        {"words": ["crane", "CRANE"]},
        {"words": ["cat"]},
        {"words": ATCH},
        {"boards": 8},
        {"games": 0},
        {"games": 5001},
        {"seed": -1},
    ],
)
def test_bad_arguments_are_refused_before_any_game(bad):
    with pytest.raises(PuzzleError) as refusal:
        OpenerTrial(lists_of(ATCH), **{"words": [], "boards": 2, "games": 5, "seed": 0} | bad)
    assert [refusal.value.field] == list(bad)
