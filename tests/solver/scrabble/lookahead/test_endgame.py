import json
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzlesite.scrabble.examples import ENDGAME
from solver.errors import PuzzleError
from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, PlayFinder, Position, Ruleset, self_play, solve_endgame
from solver.scrabble.lookahead import endgame
from solver.scrabble.lookahead.endgame import Endgame
from solver.scrabble.lookahead.endgame_search import EndgameSearch
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.solving import Finding, Limit, Solver
from tests.solver.scrabble.boards import WORDS, built_in, nearly_over, played_until, position
from tests.solver.scrabble.lookahead.twin import following, gain_along, minimax, with_no_bag, with_turns_left
from tests.solver.scrabble.strategies import PIECES, games

TILES = Ruleset.named().tiles


def notations(ending):
    return [play.notation for play in ending.line]


def top_score(finder, where):
    return int(finder.plays(where).scores.max(initial=0))


def assert_solved(finder, where):
    ending = solve_endgame(finder, where)
    assert (ending.value, ending.proven) == (minimax(finder, where), True), where.to_cgp()
    assert gain_along(finder, where, notations(ending)) == ending.value


@pytest.mark.parametrize("language", PIECES)
@settings(max_examples=50)
@given(data=st.data())
def test_the_solver_agrees_with_plain_minimax(language, data):
    words, rules, where = data.draw(games(language))
    sizes = data.draw(st.sampled_from([(1, 1), (2, 1), (2, 2), (3, 1), (1, 3), (3, 2), (2, 3)]))
    # Blanks on long racks, or racks that go everywhere, would take minimax minutes.
    tile = st.sampled_from([*PIECES[language][0] * 2, *"?" * (sum(sizes) < 4)])
    racks = tuple(tuple(data.draw(st.lists(tile, min_size=size, max_size=size))) for size in sizes)
    # The set is made of the position's tiles, and one with many blanks takes seconds to index.
    spare_blanks = [(square, tile.upper()) for square, tile in enumerate(where.board) if tile.islower()][2:]
    where = where.with_tiles(spare_blanks)
    idle_turns = rules.finish.idle_turns
    zero_turns = data.draw(st.sampled_from([0, 0, 1, idle_turns - 2, idle_turns - 1]))
    where = replace(where, racks=racks, zero_turns=zero_turns)
    if rules.finish.last_turns:
        where = with_turns_left(where, data.draw(st.sampled_from([2, 2, 1])))
    finder = with_no_bag(Lexicon.build(words), rules, where)
    assume(sum(len(finder.plays(where.with_rack(rack))) for rack in racks) ** (sum(sizes) - 1) < 40_000)
    assert_solved(finder, where)


@pytest.mark.parametrize("ruleset", [code for code in RULESETS if code != "crossplay"])
def test_it_agrees_at_the_ends_of_real_games(ruleset):
    finder = built_in(ruleset)
    ends = (where for seed in range(40) for where in self_play(finder, seed).positions())
    small = [where for where in ends if len(sum(where.racks, ())) <= 4 and "?" not in sum(where.racks, ())]
    assert len(small) >= 4
    for where in small[:4]:
        assert_solved(finder, where)


def test_crossplays_last_turns_are_those_that_trying_every_play_and_reply_finds():
    finder, beaten = built_in("crossplay"), 0
    games = (self_play(finder, seed).positions()[-2:] for seed in range(100))
    # Racks with blanks have too many plays to try in pairs.
    for first, last in islice((ends for ends in games if "?" not in sum(ends[0].racks, ())), 12):
        gains = [
            play.score - top_score(finder, following(finder, first, play)) for play in finder.plays(first)
        ]
        ending = solve_endgame(finder, first)
        assert (ending.value, ending.proven, len(ending.line)) == (max(gains), True, 2)
        assert gain_along(finder, first, notations(ending)) == ending.value
        assert solve_endgame(finder, last).value == top_score(finder, last)
        beaten += ending.value > gains[0]
    assert beaten


@pytest.mark.parametrize(
    ("racks", "rest", "value", "line"),
    [
        # Each S lands on a double letter, so SCAT scores 7 and then SCATS 8.
        ("S/S", "0/0 0 lt 2;", 7 - 8, ["8F SCAT", "8F SCATS"]),
        ("SQ/Z", "0/0 0 lt 2;", 7, ["8F SCAT", "-"]),
        ("Q/V", "0/0 0 lt 2;", 0, ["-", "-"]),
        ("S/S", "0/0 0 lt 1;", 7, ["8F SCAT"]),
        ("SQ/", "0/0 0", 7, ["8F SCAT"]),
        ("S/S", "0/0 5 lt 2;", 0, ["-"]),
    ],
)
def test_in_crossplay_going_out_ends_nothing_and_tiles_left_never_count(racks, rest, value, line):
    where = position({8: "6CAT6"}, racks, rest)
    finder = with_no_bag(Lexicon.build(["scat", "scats"]), Ruleset.named("crossplay"), where)
    ending = solve_endgame(finder, where)
    assert (ending.value, notations(ending)) == (value, line)


@pytest.mark.parametrize(
    ("racks", "rest", "turns", "assumed"),
    [
        ("SVVWWUU/QZ", "0/0 0", 2, True),
        ("SVVWWUU/QZ", "0/0 0 lt 2;", 2, False),
        ("SVVWWUU/QZ", "0/0 0 lt 1;", 1, False),
        ("SVVWWU/QZ", "0/0 0", 1, False),
        ("SVVWWUU/", "0/0 0", 1, False),
        ("SVVWWUU/QZJKXYY", "0/0 0", 2, False),
        ("SVVWWUU/QZJKXYY", "0/0 1", 1, False),
    ],
)
def test_the_turns_left_are_stated_or_worked_out_from_the_racks_or_else_assumed(racks, rest, turns, assumed):
    where = position({8: "6CAT6"}, racks, rest)
    finder = with_no_bag(Lexicon.build(["scat"]), Ruleset.named("crossplay"), where)
    result = EndgameSearch(Outlook(finder, replace(where, racks=(where.rack, ())))).run()
    assert (len(result["line"]), result["assumes_both_turns"]) == (turns, assumed)


@pytest.mark.parametrize(
    ("left", "cause"), [(0, "the game is over"), (3, "1 or 2, not “3”"), ("x", "1 or 2")]
)
def test_a_count_of_turns_left_that_cannot_be_searched_is_refused_only_where_it_matters(left, cause):
    where = with_turns_left(position({8: "6CAT6"}, "S/Q"), left)
    crossplay, scrabble = (
        with_no_bag(Lexicon.build(["scat"]), Ruleset.named(code), where) for code in ("crossplay", "scrabble")
    )
    with pytest.raises(PuzzleError, match=cause):
        solve_endgame(crossplay, where)
    assert solve_endgame(scrabble, where).value == 6 + 20


@pytest.mark.parametrize(
    ("ruleset", "zero_turns", "line"),
    [
        ("scrabble", 2, ["-", "8F SCAT"]),
        ("scrabble", 5, ["-"]),
        ("words-with-friends", 1, ["-", "8F SCAT"]),
        ("words-with-friends", 2, ["-"]),
        ("wordfeud", 2, ["-"]),
    ],
)
def test_a_pass_ends_the_game_when_its_rules_say_that_it_has_stalled(ruleset, zero_turns, line):
    where = position({8: "6CAT6"}, "Q/S", f"100/100 {zero_turns}")
    finder = with_no_bag(Lexicon.build(["scat"]), Ruleset.named(ruleset), where)
    assert notations(solve_endgame(finder, where)) == line


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("passes_left", [1, 2, 3])
def test_a_play_that_scores_nothing_counts_towards_a_stall_unless_only_passes_do(ruleset, passes_left):
    rules = Ruleset.named(ruleset)
    where = position({8: "7a7"}, "?Q/OV", f"100/100 {rules.finish.idle_turns - passes_left} lt 2;")
    finder = with_no_bag(Lexicon.build(["at", "to"]), rules, where)
    listed = {
        play["notation"]: play["value"] for play in EndgameSearch(Outlook(finder, where)).run()["plays"]
    }
    assert [play.score for play in finder.plays(where)] == [0, 0]
    for play in finder.plays(where):
        assert listed[play.notation] == minimax(finder, where, play)
    assert max(listed.values()) == minimax(finder, where)


@pytest.mark.parametrize(
    ("racks", "value", "line"),
    [
        ("S/Q", 6 + 20, ["8F SCAT"]),
        ("Q/V", 4 - 10, ["-", "-"]),
        ("Q/S", -6 - 20, ["-", "8F SCAT"]),
        # The other player is stuck, so the tiles go down one at a time.
        ("SS/Q", 6 + 7 + 20, ["8F SCAT", "-", "8F SCATS"]),
    ],
)
def test_going_out_passing_and_stuck_tiles_are_counted(racks, value, line):
    where = position({8: "6CAT6"}, racks)
    ending = solve_endgame(with_no_bag(Lexicon.build(["scat", "scats"]), Ruleset.named(), where), where)
    assert (ending.value, notations(ending)) == (value, line)


def test_the_other_rack_is_worked_out_from_the_board():
    finder = built_in()
    where = played_until(finder, 0, seed=3)
    hidden = replace(where, racks=(where.rack, ()))
    assert solve_endgame(finder, hidden) == solve_endgame(finder, where)


def test_with_no_time_it_gives_a_whole_line_and_says_that_it_is_not_proven():
    finder = built_in()
    endings = {seed: played_until(finder, 0, seed) for seed in range(4)}
    hurried = {seed: solve_endgame(finder, where, seconds=0) for seed, where in endings.items()}
    assert not all(ending.proven for ending in hurried.values())
    for seed, ending in hurried.items():
        assert gain_along(finder, endings[seed], notations(ending)) == ending.value


def test_each_leading_or_named_play_has_the_value_that_minimax_gives_it():
    where = position({8: "6CAT6"}, "AIS/ST")
    finder = with_no_bag(Lexicon.build(WORDS), Ruleset.named(), where)
    result = json.loads(
        json.dumps(EndgameSearch(Outlook(finder, where), named=[finder.read_play(where, "-")]).run())
    )
    every = {play.notation: minimax(finder, where, play) for play in finder.plays(where)}
    every["-"] = minimax(finder, where, finder.read_play(where, "-"))
    listed = {play["notation"]: play["value"] for play in result["plays"] if play["proven"]}
    assert listed == {notation: every[notation] for notation in [*listed, "-"]}
    assert list(listed.values())[:5] == sorted(every.values(), reverse=True)[:5]
    assert gain_along(finder, where, result["line"]) == result["value"] == max(every.values())


def test_out_of_time_the_headline_is_still_the_best_row():
    finder, nodes, overtaken = built_in(), 0, 0
    for seed in range(8):
        where = played_until(finder, 0, seed)
        result = EndgameSearch(Outlook(finder, where), seconds=1, nodes=nodes).run()
        values = [play["value"] for play in result["plays"]]
        assert values == sorted(values, reverse=True)
        assert gain_along(finder, where, result["line"]) == result["value"] == values[0]
        first_found = Endgame(Outlook(finder, where)).best(Limit(nodes=nodes))[0]
        overtaken += result["value"] > first_found.value
        assert result["proven"] == first_found.proven
    assert overtaken


OVERRATED = (
    "15/1Y13/1O13/XU13/O14/A1R2J1NAP5/N1O2U2WOE3A/ABO2GASEITY2G/1UP3GIE1H3A/1R1F1DOCK1E3m/"
    "1SLIVEN3R3I/WE1Z3BAVIN2E/ER4HIM1S1QIs/NA1OLEO2FETID1/D4MINDER4 ACLSTTT/ELRTU 412/448 0"
)


def test_no_guessed_line_beats_a_proven_one(monkeypatch):
    # Here the shallowest guesses overrate some plays.
    finder, where = built_in(), Position.from_cgp(OVERRATED)
    monkeypatch.setattr(endgame, "GUESS", Limit(nodes=0))
    proven, unaware = Endgame(Outlook(finder, where)), Endgame(Outlook(finder, where))
    best, plays = proven.best(Limit())[0], finder.plays(where)[:40]
    assert max(unaware.after(play, Limit(nodes=0)).value for play in plays) > best.value
    # As in a job's later part, which has the finding but little of the table.
    later = Endgame(Outlook(finder, where))
    later.findings |= proven.findings
    for ending in (later.after(play, Limit(nodes=0)) for play in plays):
        assert gain_along(finder, where, notations(ending)) == ending.value <= best.value


def test_a_saved_table_spares_another_solver_the_search():
    finder = built_in()
    outlook = Outlook(finder, played_until(finder, 0, seed=4))
    first, second, cold = (Solver(outlook) for _ in range(3))
    for solver in (first, second, cold):
        solver.set_to(outlook.position)
    value = first.deepen(Finding(), Limit()).value
    second.load_table(first.saved_table())
    again = second.deepen(Finding(value), Limit(nodes=50))
    assert (again.value, again.proven) == (value, True)
    assert not cold.deepen(Finding(value), Limit(nodes=50)).proven


def is_proven_in(where, nodes):
    return Endgame(Outlook(built_in(), where)).best(Limit(nodes))[0].proven


@pytest.mark.slow
def test_a_job_carries_on_from_its_last_part():
    """No one part is given enough to finish."""
    finder = built_in()
    endgames = (played_until(finder, 0, seed) for seed in range(50))
    where = next(each for each in endgames if not is_proven_in(each, 2000) and is_proven_in(each, 10_000))
    so_far, proven = None, []
    while len(proven) < 30 and not any(proven):
        outcome = EndgameSearch(Outlook(finder, where), seconds=300, nodes=2000).run_part(len(proven), so_far)
        so_far = json.loads(json.dumps(outcome))
        proven.append(so_far["shown"]["proven"])
    assert (proven[0], proven[-1]) == (False, True)
    assert so_far["shown"]["value"] == Endgame(Outlook(finder, where)).best(Limit())[0].value


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        (position(racks="AEINRST/"), "The bag still has 86 tiles"),
        (nearly_over(TILES, "AEINRST", "ABCDEFGH"), "The bag still has a tile"),
        (nearly_over(TILES, "AT", "ABCDEFGH"), "more tiles are unseen than the other rack can hold"),
        (Position.from_cgp(ENDGAME.replace("/ ", "/ZZZ ")), "Z tiles, but the game has only 1"),
        (nearly_over(TILES, "", "AB"), "Your rack is empty"),
        (nearly_over(TILES, "AT", ""), "the game is over"),
        (Position(racks=(("A",), (), ()), scores=(0, 0, 0)), "for two players, not 3"),
        (position(racks="??/??"), "4 blanks"),
    ],
)
def test_what_is_no_endgame_is_refused_with_the_cause(where, cause):
    with pytest.raises(PuzzleError, match=cause):
        solve_endgame(PlayFinder(Lexicon.build(WORDS)), where)
