"""Octordle in a player's history: games entered in the assistant, reviews and pasted results."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import missed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind, Scores
from puzzlesite.history.models import Entry
from puzzlesite.octordle import links, services
from puzzlesite.octordle.names import game_name
from puzzlesite.octordle.serializers import AdviceQuery, GameReviewQuery
from solver.octordle import Rules
from solver.octordle.colouring import from_colours
from solver.octordle.shares import Share, read_shares

WORDS_IN_A_TITLE = 3


def _game_url(entry: Entry) -> str:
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


def remember(user: User, asked: dict[str, Any]) -> Entry:
    """A request for a review, or else for advice."""
    if "answers" in asked:
        return remember_review(user, services.review(user, **parsed(GameReviewQuery, asked)))
    return remember_game(user, services.advise(user, **parsed(AdviceQuery, asked)))


@transaction.atomic
def remember_game(user: User, advised: services.Advised) -> Entry:
    """A game keeps one entry as it goes on, which holds the furthest that it has got."""
    game, request = advised.game, advised.request
    title = _title(game.rules, game.guesses)
    fields = {"data": request, "score": game.score, "version": advised.version, "hinted": True}
    for entry in history.entries(user, GAME).filter(date=user.today()):
        if _leads_to(request, entry.data):
            return entry
        if _leads_to(entry.data, request):
            Entry.objects.filter(pk=entry.pk).update(title=title, updated_at=timezone.now(), **fields)
            return history.entries(user).get(pk=entry.pk)
    return history.record(user, GAME, [str(user.today()), request], title, **fields)[0]


def _leads_to(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> bool:
    """Whether `later` is the same game at the same or a later turn. A game with no turn leads to no other."""
    before, after = earlier["turns"], later["turns"]
    if {**earlier, "turns": bool(before)} != {**later, "turns": bool(after)} or len(before) > len(after):
        return False
    return all(
        old["guess"] == new["guess"]
        and all(a in (None, b) for a, b in zip(old["colours"], new["colours"], strict=True))
        for old, new in zip(before, after, strict=False)
    )


def remember_review(user: User, reviewed: services.Reviewed) -> Entry:
    review, identity = reviewed.review, [str(user.today()), reviewed.request]
    fields = {"data": {"input": reviewed.request, "review": asdict(review)}, "version": reviewed.version}
    title = _title(reviewed.rules, review.guesses)
    entry, new = history.record(user, REVIEW, identity, title, score=review.score, **fields)
    if new:
        missed.add(user, "octordle", reviewed.version, [w for w in review.answers if w not in review.guesses])
    return entry


def record_shares(user: User, text: str) -> list[tuple[Share, bool]]:
    """Each result in the text, and whether it is new. A puzzle has one result: the last pasted."""
    return [(share, _record_share(user, share)) for share in read_shares(text)]


def _record_share(user: User, share: Share) -> bool:
    title = f"{game_name(Rules(mode=share.mode))} #{share.number}"
    return history.record(
        user, SHARE, [share.mode, share.number], title, data=asdict(share), score=share.score
    )[1]


def _title(rules: Rules, guesses: Sequence[str]) -> str:
    words = " ".join(guesses[:WORDS_IN_A_TITLE]).upper() + "…" * (len(guesses) > WORDS_IN_A_TITLE)
    return f"{game_name(rules)}: {words}" if words else game_name(rules)
