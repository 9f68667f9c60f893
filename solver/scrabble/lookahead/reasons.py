"""One sentence on why the best play is not the one that scores most. It names no word, lest one offend."""

from collections.abc import Sequence

from solver.scrabble.lookahead.endgame import Ending
from solver.scrabble.lookahead.prospects import Prospect
from solver.scrabble.plays import Play

SCORES_MOST = "No other play listed scores more."
# Smaller differences than these are not worth a mention.
POINTS, TRIPLE_RATE, BINGO_RATE = 2, 0.15, 0.05


def simulation_reason(prospects: Sequence[Prospect], *, every_draw: bool = False) -> str:
    """For prospects that are best first."""
    best, top = prospects[0], max(prospects, key=lambda prospect: prospect.play.score)
    if top.play.score == best.play.score:
        return SCORES_MOST
    # Where endgames were searched, the usual worth of the tiles kept explains nothing.
    drawback = _outcome(top, best) if every_draw else _drawback(top, best)
    return f"{_lead_in(top.play, best.play)} {drawback}."


def _outcome(top: Prospect, best: Prospect) -> str:
    if best.win_chance - top.win_chance > top.margin:
        return f"it wins less often: {top.win_chance:.1%}, not {best.win_chance:.1%}"
    if not top.margin and best.spread - top.spread >= POINTS:
        return f"it ends about {best.spread - top.spread:.0f} points worse"
    return "there is little to choose between them"


def _drawback(top: Prospect, best: Prospect) -> str:
    given_away, kept = top.reply_score - best.reply_score, _worth(best.play) - _worth(top.play)
    if given_away >= max(kept, POINTS):
        return f"{_opening(top, best)}: the reply averages {top.reply_score:.0f}, not {best.reply_score:.0f}"
    if kept >= POINTS:
        leaves = (prospect.play.leave or "nothing" for prospect in (top, best))
        return "keeping {} is worth about {points:.0f} less than keeping {}".format(*leaves, points=kept)
    return _outcome(top, best)


def _opening(top: Prospect, best: Prospect) -> str:
    if top.reply_triple_rate - best.reply_triple_rate >= TRIPLE_RATE:
        return "it leaves a triple word square open"
    if top.reply_bingo_rate - best.reply_bingo_rate >= BINGO_RATE:
        return "it leaves room for a bingo"
    return "it gives more away"


def endgame_reason(endings: Sequence[Ending], *, last_turns: bool = False) -> str:
    """For endings whose first is the best. Under rules that give `last_turns`, going out gains nothing."""
    best, top = endings[0], max(endings, key=lambda ending: ending.line[0].score)
    if top is best:
        return SCORES_MOST
    lead_in, loss = _lead_in(top.line[0], best.line[0]), best.value - top.value
    if loss <= 0:
        return f"{lead_in} it is no better in the end."
    ends = f"{'ends' if top.proven and best.proven else 'seems to end'} {loss} worse"
    if not last_turns and _goes_out(best) and not _goes_out(top):
        return f"{lead_in} it {ends}, since you no longer go out first."
    return f"{lead_in} it {ends} against the best replies."


def _goes_out(ending: Ending) -> bool:
    return len(ending.line) % 2 == 1 and not ending.line[-1].leave


def _lead_in(top: Play, best: Play) -> str:
    return f"The top score is {top.score}, {top.score - best.score} more, but"


def _worth(play: Play) -> float:
    return play.equity - play.score
