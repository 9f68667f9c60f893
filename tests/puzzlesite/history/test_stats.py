from datetime import timedelta

import pytest

from puzzlesite.history.stats import stats
from tests.puzzlesite.daily import playing


def results(user):
    return [(series.game, series.overall.count, series.overall.mean) for series in stats(user).results]


def test_a_target_counts_once_it_has_reached_good(alice):
    today = alice.today()
    attempt = playing.attempt_at(alice, today, "target")
    good, yesterday = attempt.targets.good, today - timedelta(days=1)
    playing.play(alice, yesterday, "target", playing.attempt_at(alice, yesterday, "target").answers[0])
    for word in attempt.answers[:good]:
        assert results(alice) == []
        playing.play(alice, today, "target", word)
    assert results(alice) == [("target", 1, good)]
    assert [month.mean for month in stats(alice).results[0].trend] == [good]


@pytest.mark.parametrize("game", ["target", "scrabble", "octordle"])
def test_an_attempt_in_play_counts_only_when_it_is_given_up(alice, game):
    today = alice.today()
    attempt = playing.attempt_at(alice, today, game)
    if game == "scrabble":
        move = attempt.engine.finder.plays(attempt.position)[-1].notation
    else:
        move = attempt.answers[0]
    playing.play(alice, today, game, move)
    assert results(alice) == []
    score = playing.reveal(alice, today, game).score
    assert results(alice) == [(game, 1, score)]
