import pytest

from solver.scrabble import Ending, Play, Prospect
from solver.scrabble.lookahead.reasons import SCORES_MOST, endgame_reason, simulation_reason

BEST = Prospect(Play("8H AT", 30, "ERS", 40), 0.6, 0.01, 20, 33, 0.2, 0.1, 1000, worth_kept=10)
TOP = Play("8H CAT", 36, "EST", 46)


def prospect(play=TOP, chance=0.595, reply=33, bingos=0.2, triples=0.1):
    return Prospect(play, chance, 0.01, 15, reply, bingos, triples, 1000, worth_kept=play.equity - play.score)


@pytest.mark.parametrize(
    ("top", "reason"),
    [
        (
            prospect(reply=47, triples=0.6),
            "it leaves a triple word square open, so your opponent's reply averages 47, not 33",
        ),
        (
            prospect(reply=47, bingos=0.4),
            "it leaves room for a seven-tile word, so your opponent's reply averages 47, not 33",
        ),
        (prospect(reply=40), "it gives more away: your opponent's reply averages 40, not 33"),
        (
            prospect(Play("8H CAT", 36, "UVV", 20), reply=37),
            "keeping UVV is worth about 26 points less than keeping ERS",
        ),
        (prospect(chance=0.5), "it wins less often: 50.0%, not 60.0%"),
        (prospect(), "there is little to choose between them"),
    ],
)
def test_a_simulation_names_the_top_scores_greatest_drawback(top, reason):
    assert simulation_reason([BEST, top]) == f"The top-scoring play gets 36, which is 6 more, but {reason}."


@pytest.mark.parametrize(
    ("chance", "reason"),
    [(0.5, "it wins less often: 50.0%, not 60.0%"), (0.6, "it leaves you about 5 points worse off")],
)
def test_with_every_draw_tried_the_reason_is_how_the_games_end(chance, reason):
    top = Prospect(Play("8H CAT", 36, "UVV", 20), chance, 0, 15, 47, 0.2, 0.1, 8)
    assert (
        simulation_reason([BEST, top], every_draw=True)
        == f"The top-scoring play gets 36, which is 6 more, but {reason}."
    )


def test_nothing_is_explained_away_when_the_winner_scores_most():
    assert simulation_reason([prospect(), BEST]) == SCORES_MOST
    assert endgame_reason([Ending(9, True, (TOP,)), Ending(5, True, (BEST.play,))]) == SCORES_MOST


@pytest.mark.parametrize(
    ("top", "reason"),
    [
        (
            Ending(2, True, (TOP, Play("9H AS", 9, "", 9))),
            "with it you finish 8 worse off, since you no longer use up your tiles first",
        ),
        (
            Ending(2, False, (Play("8H CAT", 36, "", 36),)),
            "with it you seem to finish 8 worse off against the best replies",
        ),
        (Ending(10, True, (TOP,)), "it is no better in the end"),
    ],
)
def test_an_endgame_says_what_the_top_score_costs(top, reason):
    best = Ending(10, True, (Play("8H AT", 30, "", 30),))
    assert endgame_reason([best, top]) == f"The top-scoring play gets 36, which is 6 more, but {reason}."
