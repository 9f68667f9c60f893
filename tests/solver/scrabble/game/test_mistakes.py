import json

import pytest

from solver.lexicon import Entry, Wordbook
from solver.scrabble import Game, PlayFinder, Review
from solver.scrabble.game.deep_review import DeepReview
from solver.scrabble.game.mistakes import Loss, Retry, is_big_mistake
from solver.scrabble.game.turn import Turn
from solver.scrabble.lookahead.prospects import Settings
from tests.solver.scrabble.boards import WORDS, nearly_over

BOOK = Wordbook.build([Entry(word) for word in WORDS])
QUICK = Settings(candidates=2, rollouts=300)
MISSED_BINGO = ">a: AEINRST 8G AT +4 4"


def retry(review, book=BOOK):
    return Retry(PlayFinder(book.lexicon), book, json.loads(json.dumps(review.run()))["turns"][-1])


def loss_of(retry, notation):
    return retry.loss_of(retry.finder.read_play(retry.position, notation))


@pytest.mark.parametrize(
    ("equity", "deep", "is_big"),
    [
        (14.9, None, False),
        (15, None, True),
        (30, (0.01, 4, False), False),
        (30, (0.01, 12, False), True),
        (0, (0.06, 4, False), True),
        (0, (0, 20, False), False),
        (0, (0, 20, True), True),
    ],
)
def test_a_deep_review_has_the_last_word_on_what_is_a_big_mistake(equity, deep, is_big):
    turn = {"equity_lost": equity, "partial_rack": False}
    turn |= dict(zip(("win_chance_lost", "spread_lost", "endgame"), deep or (), strict=False))
    assert (is_big_mistake(turn), is_big_mistake(turn | {"partial_rack": True})) == (is_big, False)


def test_the_games_own_play_loses_what_the_review_said():
    finder, game = PlayFinder(BOOK.lexicon), Game.from_gcg(MISSED_BINGO)
    for again in (retry(Review(finder, game)), retry(DeepReview(finder, game, QUICK))):
        assert loss_of(again, "8G AT") == Loss.of(again.turn)
        assert loss_of(again, again.best_plays()[0]["notation"]).points == 0


def test_a_try_that_a_deep_review_did_not_weigh_is_played_out():
    again = retry(DeepReview(PlayFinder(BOOK.lexicon), Game.from_gcg(MISSED_BINGO), QUICK))
    weighed = {play["notation"] for play in again.turn["prospects"]}
    bingos = {play.notation for play in again.finder.plays(again.position)[:8]} - weighed
    assert "8G RAIN" not in weighed
    assert any(loss_of(again, notation).is_small for notation in bingos)
    assert loss_of(again, "8G RAIN").chance > 0.05


def test_a_try_at_an_endgame_loses_what_the_review_would_say_of_it():
    finder = PlayFinder(BOOK.lexicon)
    position = nearly_over(finder.rules.tiles, "SITQ", "VV")

    def reviewed(notation):
        game = Game()
        game.push(Turn(0, f"={position.to_cgp().replace(' 0/0 ', ' 300/300 ')}"))
        game.hold(0, "SITQ")
        game.play(notation)
        return retry(DeepReview(finder, game))

    plays = [play.notation for play in finder.plays(position)[:3]]
    said, passed = [Loss.of(reviewed(play).turn) for play in plays], reviewed("-")
    assert [loss_of(passed, play) for play in plays] == said
    assert any(loss.points for loss in said)


def test_nobody_is_asked_to_find_a_word_that_may_offend():
    book = Wordbook.build([Entry(word, offensive=len(word) == 7) for word in WORDS])
    again = retry(Review(PlayFinder(book.lexicon), Game.from_gcg(MISSED_BINGO)), book)
    best = again.best_plays()[0]
    assert (len(best["laid"]) < 7, loss_of(again, best["notation"]).is_small) == (True, True)
    assert loss_of(again, "8B RETAINS") == Loss(0)
