"""The kinds of entry that Octordle has in history, and the page that reopens each."""

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.history.kinds import EntryKind, Kept, Scores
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
SHARE = EntryKind(
    "octordle",
    "share",
    _("Result"),
    lambda entry: reverse("octordle:share", args=[entry.pk]),
    Scores(_("pasted results"), _("Score"), bucket=4),
)
