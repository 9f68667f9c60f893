"""Each rule set's own leave values, and Crossplay's last turns."""

from dataclasses import replace

import pytest

from solver.scrabble import RULESETS, self_play, solve_endgame
from solver.scrabble.learning import tile_worths
from tests.solver.scrabble.boards import built_in

ASSUMED = "We assume that you and your opponent each have one more turn"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_page_and_the_api_show_the_rule_sets_own_leave_values(db, api, client, ruleset):
    finder, asked = built_in(ruleset), {"ruleset": ruleset}
    shown = api().get("/api/v1/scrabble/leaves/", asked).json()
    assert (shown["origin"], shown["worths"]) == ("shipped", tile_worths(finder.leaves, finder.rules))
    assert f"learned for {RULESETS[ruleset]} in English" in client.get("/scrabble/leaves/", asked).text


@pytest.mark.parametrize("is_stated", [True, False])
def test_crossplays_last_turns_are_solved_and_an_assumed_turn_is_owned_up_to(
    api, alice, client, run_jobs, is_stated
):
    finder = built_in("crossplay")
    stated = next(
        where
        for where in (self_play(finder, seed).positions()[-2] for seed in range(20))
        if len(where.racks[1]) < 7
    )
    where = stated if is_stated else replace(stated, operations={})
    asked = {"cgp": where.to_cgp(), "ruleset": "crossplay", "dictionary": "english"}
    assert api().post("/api/v1/scrabble/glances/", asked).json()["assumes_both_turns"] != is_stated
    job = api(alice).post("/api/v1/scrabble/endgames/", asked).json()
    run_jobs()
    result = api(alice).get(f"/api/v1/jobs/{job['id']}/").json()["result"]
    assert (result["value"], result["proven"]) == (solve_endgame(finder, stated).value, True)
    client.force_login(alice)
    assert (ASSUMED in client.get(f"/jobs/{job['id']}/").text) != is_stated
