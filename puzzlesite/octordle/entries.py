"""The kinds of entry that Octordle has in history, with the title of each and the page that reopens it."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.history.kinds import EntryKind, Scores
from puzzlesite.history.results import Contest
from puzzlesite.octordle.names import game_name, puzzle_name
from puzzlesite.octordle.state import GameState, link, rules_in
from solver.octordle import Rules
from solver.octordle.shares import Share

WORDS_IN_A_TITLE = 3


def game_title(data: Mapping[str, Any]) -> str:
    state = GameState.from_request(data)
    return _title(state.rules, state.guesses, lost=state.is_lost)


def review_title(data: Mapping[str, Any]) -> str:
    return _title(rules_in(data["input"]), data["input"]["guesses"], lost=not data["review"]["won"])


def share_title(data: Mapping[str, Any]) -> str:
    return puzzle_name(Share(**data))


def _title(rules: Rules, guesses: Sequence[str], lost: bool) -> str:
    words = " ".join(guesses[:WORDS_IN_A_TITLE]).upper()
    if len(guesses) > WORDS_IN_A_TITLE:
        words += "…"
    title = f"{game_name(rules)}: {words}" if words else game_name(rules)
    return gettext("%s (not won)") % title if lost else title


GAME = EntryKind(
    "octordle",
    "helper",
    _("Game"),
    lambda entry: GameState.from_request(entry.as_made(entry.data, "answer_list")).url,
    title=lambda entry: game_title(entry.data),
)
REVIEW = EntryKind(
    "octordle",
    "review",
    _("Review"),
    lambda entry: link("review", entry.as_made(entry.data["input"], "answer_list")),
    title=lambda entry: review_title(entry.data),
)


def _share_kind(name: str, label: Any, title: Any, bucket: int) -> EntryKind:
    scores = Scores(title, _("Score"), bucket)
    return EntryKind(
        "octordle",
        name,
        label,
        lambda entry: reverse("octordle:share", args=[entry.pk]),
        scores,
        title=lambda entry: share_title(entry.data),
    )


SHARE = _share_kind("share", _("Result"), _("pasted results"), bucket=4)
# By the number of boards. Each game is a kind of its own, since their scores do not compare.
SHARES = {
    8: SHARE,
    4: _share_kind("quordle", _("Quordle result"), _("pasted Quordle results"), bucket=2),
    1: _share_kind("wordle", _("Wordle result"), _("pasted Wordle results"), bucket=1),
}
CONTESTS = {
    1: Contest("wordle", _("Wordle"), _("Guesses"), lower_wins=True, is_pasted=True),
    4: Contest("quordle", _("Quordle"), _("Score"), lower_wins=True, is_pasted=True),
    8: Contest("pasted-octordle", _("Octordle, pasted"), _("Score"), lower_wins=True, is_pasted=True),
}
