"""The kinds of entry that Octordle has in history, and the page that reopens each."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.history.kinds import EntryKind, Kept, Scores
from puzzlesite.history.results import Contest
from puzzlesite.octordle import links
from solver.octordle.colouring import from_colours


def _game_url(entry: Kept) -> str:
    settings = dict(entry.as_made(entry.data, "answer_list"))
    turns = settings.pop("turns")
    columns = zip(*(turn["colours"] for turn in turns), strict=True)
    rows = [[from_colours(colours) for colours in column if colours] for column in columns]
    return links.link(
        "assistant", settings | {"guesses": [t["guess"] for t in turns], "colours": links.pack(rows)}
    )


GAME = EntryKind("octordle", "helper", _("Game"), _game_url)
REVIEW = EntryKind(
    "octordle",
    "review",
    _("Review"),
    lambda entry: links.link("review", entry.as_made(entry.data["input"], "answer_list")),
)


def _share_kind(name: str, label: Any, title: Any, bucket: int) -> EntryKind:
    scores = Scores(title, _("Score"), bucket)
    return EntryKind(
        "octordle", name, label, lambda entry: reverse("octordle:share", args=[entry.pk]), scores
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
