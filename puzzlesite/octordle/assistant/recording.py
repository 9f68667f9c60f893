"""Keeping the assistant's games in history, with one entry for each."""

from collections.abc import Iterable, Mapping
from datetime import date
from itertools import chain, zip_longest
from secrets import token_hex
from typing import Any

from django.db import transaction
from django.utils import timezone

from puzzlesite.accounts.models import User
from puzzlesite.history import results
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry
from puzzlesite.octordle import links
from puzzlesite.octordle.assistant import services
from puzzlesite.octordle.entries import GAME
from puzzlesite.octordle.names import title_of

RECENT_GAMES = 50


@transaction.atomic
def remember_game(user: User, advised: services.Advised, game_id: str = "") -> Entry:
    """A game keeps one entry as it goes on and is corrected, which holds the furthest that it has got."""
    game, request = advised.game, advised.request | ({"game_id": game_id} if game_id else {})
    title = title_of(game.rules, game.guesses, lost=game.score is not None and not game.won)
    fields = {"data": request, "score": game.score, "version": advised.version, "hinted": True}
    user.lock()
    recent = history.entries(user, GAME).order_by("-updated_at")[:RECENT_GAMES]
    entry = _named(recent, request) if game_id else _resembling(recent, request, user.today())
    if entry is None:
        # Its key is random, since an entry that began as this one does may have become another game.
        return history.record(user, GAME, token_hex(), title, **fields)[0]
    if not _leads_to(request, entry.data):
        Entry.objects.filter(pk=entry.pk).update(
            title=title, updated_at=timezone.now(), data=request, version=advised.version
        )
        results.of_entry(entry, score=game.score)
    return history.entries(user).get(pk=entry.pk)


def under_way(user: User) -> list[Entry]:
    """Today's games that have not ended."""
    return list(
        history.entries(user, GAME).filter(date=user.today(), result__score=None).order_by("-updated_at")[:3]
    )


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
