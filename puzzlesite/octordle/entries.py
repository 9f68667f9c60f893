"""The kinds of entry that Wordle and its kin have in history: each one's title, outcome and page."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.history.kinds import EntryKind, Kept, Scores
from puzzlesite.history.results import Contest
from puzzlesite.octordle.names import game_name, mode_name, out_of_six, puzzle_name, wordle_bar
from puzzlesite.octordle.state import GameState, link, rules_in
from solver.lexicon.language import capital
from solver.octordle import Rules
from solver.octordle.shares import Share

WORDS_IN_A_TITLE = 3


def game_title(entry: Kept) -> str:
    state = GameState.from_request(entry.data)
    return _title(entry, state.rules, state.guesses, lost=state.is_lost)


def review_title(entry: Kept) -> str:
    asked, review = entry.data["input"], entry.data["review"]
    return _title(entry, rules_in(asked), asked["guesses"], lost=not review["won"])


def share_title(data: Mapping[str, Any]) -> str:
    return puzzle_name(Share(**data))


def _title(entry: Any, rules: Rules, guesses: Sequence[str], lost: bool) -> str:
    words = (entry.version.capital if entry.version else capital)(" ".join(guesses[:WORDS_IN_A_TITLE]))
    if len(guesses) > WORDS_IN_A_TITLE:
        words += "…"
    title = f"{game_name(rules)}: {words}" if words else game_name(rules)
    return gettext("%s (not won)") % title if lost else title


def _outcome(rules: Rules, score: int, won: bool) -> str:
    if rules.boards > 1 or rules.scores_boards:
        return gettext("Score %d") % score
    return gettext("Solved in %d") % score if won else gettext("Not solved")


def game_outcome(entry: Any) -> str:
    state = GameState.from_request(entry.data)
    if entry.score is None:
        return ngettext("%d guess so far", "%d guesses so far", len(state.guesses)) % len(state.guesses)
    return _outcome(state.rules, entry.score, won=not state.is_lost)


def review_outcome(entry: Kept) -> str:
    review = entry.data["review"]
    return _outcome(rules_in(entry.data["input"]), review["score"], review["won"])


def share_outcome(entry: Kept) -> str:
    share = Share(**entry.data)
    return out_of_six(share.score) if share.boards == 1 else gettext("Score %d") % share.score


GAME = EntryKind(
    "octordle",
    "helper",
    _("Helper"),
    # Clients may have stored this address, so it is the one that opens any number of boards.
    lambda entry: link("assistant", GameState.from_request(entry.as_made(entry.data, "answer_list")).query),
    title=game_title,
    outcome=game_outcome,
)
REVIEW = EntryKind(
    "octordle",
    "review",
    _("Review"),
    lambda entry: link("review", entry.as_made(entry.data["input"], "answer_list")),
    title=review_title,
    outcome=review_outcome,
)


def _share_kind(name: str, scores: Scores) -> EntryKind:
    return EntryKind(
        "octordle",
        name,
        _("Pasted result"),
        lambda entry: reverse("octordle:share", args=[entry.pk]),
        scores,
        title=lambda entry: share_title(entry.data),
        outcome=share_outcome,
    )


SHARE = _share_kind("share", Scores(_("Octordle"), _("Score"), bucket=4, mode_name=mode_name))
# By the number of boards. Each game is a kind of its own, since their scores do not compare.
SHARES = {
    8: SHARE,
    4: _share_kind("quordle", Scores(_("Quordle"), _("Score"), bucket=2, mode_name=mode_name)),
    1: _share_kind("wordle", Scores(_("Wordle"), _("Score"), bucket=1, label=wordle_bar)),
}
CONTESTS = {
    1: Contest("wordle", _("Pasted Wordle"), _("Guesses"), lower_wins=True, is_pasted=True),
    4: Contest("quordle", _("Pasted Quordle"), _("Score"), lower_wins=True, is_pasted=True),
    8: Contest("pasted-octordle", _("Pasted Octordle"), _("Score"), lower_wins=True, is_pasted=True),
}
