"""One sentence on why the best play is not the one that scores most. It names no word, lest one offend."""

from collections.abc import Sequence

from solver.messages import Sentence
from solver.messages.scrabble import Say
from solver.scrabble.lookahead.endgame import Ending
from solver.scrabble.lookahead.prospects import Prospect
from solver.scrabble.plays import Play

SCORES_MOST = Say.scores_most()
# Smaller differences than these are not worth a mention.
POINTS, TRIPLE_RATE, BINGO_RATE = 2, 0.15, 0.05


def simulation_reason(prospects: Sequence[Prospect], *, every_draw: bool = False) -> str:
    """For prospects that are best first."""
    best, top = prospects[0], max(prospects, key=lambda prospect: prospect.play.score)
    if top.play.score == best.play.score:
        return SCORES_MOST
    # Where endgames were searched, the usual worth of the tiles kept explains nothing.
    drawback = _outcome(top, best) if every_draw else _drawback(top, best)
    return _top_score_but(top.play, best.play, drawback)


def _outcome(top: Prospect, best: Prospect) -> str:
    if best.win_chance - top.win_chance > top.margin:
        return Say.wins_less(top=top.win_chance, best=best.win_chance)
    if not top.margin and best.spread - top.spread >= POINTS:
        return Say.ends_about_worse(count=round(best.spread - top.spread))
    return Say.little_to_choose()


def _drawback(top: Prospect, best: Prospect) -> str:
    given_away, kept = top.reply_score - best.reply_score, best.worth_kept - top.worth_kept
    if given_away >= max(kept, POINTS):
        return _opening(top, best)(top=top.reply_score, best=best.reply_score)
    if kept >= POINTS:
        worse, better = (prospect.play.leave or Say.nothing_kept() for prospect in (top, best))
        return Say.keeps_worse(top=worse, points=kept, best=better)
    return _outcome(top, best)


def _opening(top: Prospect, best: Prospect) -> Sentence:
    if top.reply_triple_rate - best.reply_triple_rate >= TRIPLE_RATE:
        return Say.opens_triple
    if top.reply_bingo_rate - best.reply_bingo_rate >= BINGO_RATE:
        return Say.opens_bingo
    return Say.gives_more_away


def endgame_reason(endings: Sequence[Ending], *, last_turns: bool = False) -> str:
    """For endings whose first is the best. Under rules that give `last_turns`, going out gains nothing."""
    best, top = endings[0], max(endings, key=lambda ending: ending.line[0].score)
    if top is best:
        return SCORES_MOST
    return _top_score_but(top.line[0], best.line[0], _loss(top, best, last_turns))


def _loss(top: Ending, best: Ending, last_turns: bool) -> str:
    points, proven = best.value - top.value, top.proven and best.proven
    if points <= 0:
        return Say.no_better()
    if not last_turns and _goes_out(best) and not _goes_out(top):
        return Say.not_out_first(points=points) if proven else Say.seems_not_out_first(points=points)
    return Say.ends_worse(points=points) if proven else Say.seems_to_end_worse(points=points)


def _goes_out(ending: Ending) -> bool:
    return len(ending.line) % 2 == 1 and not ending.line[-1].leave


def _top_score_but(top: Play, best: Play, drawback: str) -> str:
    return Say.top_score_but(score=top.score, more=top.score - best.score, drawback=drawback)
