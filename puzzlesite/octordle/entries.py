"""Octordle in a player's history: games entered in the assistant, reviews and pasted results."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from itertools import chain, zip_longest
from secrets import token_hex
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
from puzzlesite.octordle.names import game_name, puzzle_name
from puzzlesite.octordle.serializers import AdviceQuery, GameIdQuery, GameReviewQuery
from solver.octordle import Rules
from solver.octordle.colouring import from_colours
from solver.octordle.shares import Share, read_shares

WORDS_IN_A_TITLE = 3
RECENT_GAMES = 50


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
    advised = services.advise(user, **parsed(AdviceQuery, asked))
    return remember_game(user, advised, **parsed(GameIdQuery, asked))


@transaction.atomic
def remember_game(user: User, advised: services.Advised, game_id: str = "") -> Entry:
    """A game keeps one entry as it goes on and is corrected, which holds the furthest that it has got."""
    game, request = advised.game, advised.request | ({"game_id": game_id} if game_id else {})
    title = _title(game.rules, game.guesses, lost=game.score is not None and not game.won)
    fields = {"data": request, "score": game.score, "version": advised.version, "hinted": True}
    user.lock()
    recent = history.entries(user, GAME).order_by("-updated_at")[:RECENT_GAMES]
    entry = _named(recent, request) if game_id else _resembling(recent, request, user.today())
    if entry is None:
        # Its key is random, since an entry that began as this one does may have become another game.
        return history.record(user, GAME, token_hex(), title, **fields)[0]
    if not _leads_to(request, entry.data):
        Entry.objects.filter(pk=entry.pk).update(title=title, updated_at=timezone.now(), **fields)
    return history.entries(user).get(pk=entry.pk)


def _named(recent: Iterable[Entry], request: Mapping[str, Any]) -> Entry | None:
    """A game that has ended is not given up for another that is begun from its first page."""
    entry = next((entry for entry in recent if links.game_id_of(entry.data) == request["game_id"]), None)
    if entry is None or entry.score is None or _leads_to(request, entry.data):
        return entry
    turns, played = len(request["turns"]), len(entry.data["turns"])
    return entry if turns >= played or turns > 1 else None


def _resembling(recent: Iterable[Entry], request: Mapping[str, Any], today: date) -> Entry | None:
    """Without an id, it is a game of today's with the same turns, or else the same but for one tile."""
    games = [entry for entry in recent if entry.date == today]
    same = (e for e in games if _leads_to(request, e.data) or _leads_to(e.data, request))
    corrected = (entry for entry in games if _leads_to(entry.data, request, slips=1))
    return next(chain(same, corrected), None)


def _leads_to(earlier: Mapping[str, Any], later: Mapping[str, Any], slips: int = 0) -> bool:
    """Whether `later` is the same game at the same or a later turn. A game with no turn leads to no other."""
    before, after = earlier["turns"], later["turns"]
    if _settings(earlier) != _settings(later) or len(before) > len(after):
        return False
    turns = list(zip(before, after, strict=False))
    rows = (pair for old, new in turns for pair in zip(old["colours"], new["colours"], strict=True))
    changed = sum(a != b for old, new in rows if old for a, b in zip_longest(old, new or ""))
    return changed <= slips and all(old["guess"] == new["guess"] for old, new in turns)


def _settings(request: Mapping[str, Any]) -> dict[str, Any]:
    return {**request, "turns": bool(request["turns"]), "game_id": None}


def remember_review(user: User, reviewed: services.Reviewed) -> Entry:
    """A game's missed answers join the drill once, however often and by whatever rules it is reviewed."""
    review, identity = reviewed.review, [str(user.today()), reviewed.request]
    fields = {"data": {"input": reviewed.request, "review": asdict(review)}, "version": reviewed.version}
    title = _title(reviewed.rules, review.guesses, lost=not review.won)
    same_game = {"data__input__answers": review.answers, "data__input__guesses": review.guesses}
    if not history.entries(user, REVIEW).filter(**same_game).exists():
        missed.add(user, "octordle", reviewed.version, [w for w in review.answers if w not in review.guesses])
    return history.record(user, REVIEW, identity, title, score=review.score, **fields)[0]


def record_shares(user: User, text: str, mine: Sequence[Share] | None = None) -> list[tuple[Share, bool]]:
    """Each result that is stored, and whether its puzzle is new: `mine`, or each puzzle's last pasted."""
    kept = {share.puzzle: share for share in (read_shares(text) if mine is None else mine)}
    return [(share, _record_share(user, share)) for share in kept.values()]


def _record_share(user: User, share: Share) -> bool:
    fields = {"data": asdict(share), "score": share.score}
    return history.record(user, SHARE, share.puzzle, puzzle_name(share), **fields)[1]


def _title(rules: Rules, guesses: Sequence[str], lost: bool) -> str:
    words = " ".join(guesses[:WORDS_IN_A_TITLE]).upper() + "…" * (len(guesses) > WORDS_IN_A_TITLE)
    title = f"{game_name(rules)}: {words}" if words else game_name(rules)
    return _("%s (not won)") % title if lost else title
