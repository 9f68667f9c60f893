"""How a game is named and summed up, in history and in My games. None of it plays the game out."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.history.kinds import EntryKind, Kept, Scores
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.models import LEVELS, Game, Seat

LEVEL = "level "


def new_entry(user: User, kind: EntryKind, title: str, identity: str) -> Entry | None:
    """None if the user has one of that identity."""
    details = {"date": user.today(), "title": title}
    entry, is_new = user.entries.get_or_create(
        game=kind.game, kind=kind.name, key=digest_of(identity), defaults=details
    )
    return entry if is_new else None


def kind_of(game: Game) -> EntryKind:
    if not game.is_dealt:
        return KEPT
    return FRIENDS if game.is_between_people else MATCH


def _lone_level(seats: Sequence[Seat]) -> int | None:
    """That of the computer, if it is the only opponent."""
    return seats[1].level if len(seats) == 2 else None


def mode_of(seats: Sequence[Seat]) -> str:
    """What sets a dealt game's scores apart in the statistics."""
    level = _lone_level(seats)
    return f"{LEVEL}{level}" if level else f"{len(seats)} players"


def mode_name(mode: str) -> str:
    if mode.startswith(LEVEL):
        return _("Level %d") % int(mode.removeprefix(LEVEL))
    count = int(mode.split()[0])
    return ngettext("%d player", "%d players", count) % count


def facts_for(seat: Seat, seats: Sequence[Seat]) -> dict[str, Any]:
    """A dealt game's title is worded when it is shown, since whoever moved last may read another language."""
    others = [str(each) for each in seats if each.number != seat.number and not each.is_free]
    return {"mode": mode_of(seats), "others": [] if _lone_level(seats) else others}


def _title(facts: Mapping[str, Any]) -> str:
    if facts["mode"].startswith(LEVEL):
        level = int(facts["mode"].removeprefix(LEVEL))
        return _("Level %(level)d, %(name)s") % {"level": level, "name": LEVELS[level]}
    return _("With %s") % ", ".join(facts["others"]) if facts["others"] else _("A game with friends")


def title_of(seat: Seat, seats: Sequence[Seat]) -> str:
    """A guest has no entry."""
    return str(seat.entry) if seat.entry else _title(facts_for(seat, seats))


def outcome_for(seat: Seat, mover: str = "") -> str:
    """Such as “Won 412–388”, with the seat's own score first. `mover` names whose turn it is."""
    if seat.game.waiting:
        return _("Waiting for players")
    totals = seat.game.totals or []
    # A dash beside a minus sign cannot be read.
    between = " / " if min(totals, default=0) < 0 else "–"
    scores = between.join(map(str, totals[seat.number :] + totals[: seat.number])).replace("-", "−")
    alone, with_scores = _wordings(seat, mover)
    return (with_scores if scores else alone) % {"scores": scores, "player": mover}


def _wordings(seat: Seat, mover: str) -> tuple[str, str]:
    """Without the scores, which may not be known, and with them."""
    game = seat.game
    if not game.finished and seat.is_named:
        return _("Another player is keeping score"), _("Another player is keeping score, %(scores)s")
    if not game.finished and game.mover == seat.number:
        return _("Your turn"), _("Your turn, %(scores)s")
    if not game.finished and mover:
        return _("%(player)s's turn"), _("%(player)s's turn, %(scores)s")
    if not game.finished:
        return _("Their turn"), _("Their turn, %(scores)s")
    if not game.has_result:
        return _("Finished"), _("Finished at %(scores)s")
    if game.resigner == seat.number and game.lost_on_time:
        return _("Lost on time"), _("Lost on time at %(scores)s")
    if game.resigner == seat.number:
        return _("Resigned"), _("Resigned at %(scores)s")
    if game.winner is None:
        return _("Drew"), _("Drew %(scores)s")
    if game.winner == seat.number and game.lost_on_time:
        return _("Won on time"), _("Won on time at %(scores)s")
    if game.winner == seat.number and game.resigner is not None:
        return _("Won by resignation"), _("Won by resignation at %(scores)s")
    if game.winner == seat.number:
        return _("Won"), _("Won %(scores)s")
    return _("Lost"), _("Lost %(scores)s")


def effect_of_deleting(seat: Seat) -> str:
    """On the other players."""
    if seat.is_named:
        return _("Your result will leave the tables of your clubs, for your opponents as well as for you.")
    if seat.game.is_between_people and not seat.game.finished and not seat.game.waiting:
        return _("You will resign it, which ends it for everyone.")
    return ""


def _effect_of_deleting(entry: Kept) -> str:
    return effect_of_deleting(cast(Entry, entry).seat)


def _outcome(entry: Kept) -> str:
    return outcome_for(cast(Entry, entry).seat)


def _page_of(entry: Kept) -> str:
    """A game that was last saved as a position opens on the board, with the live version."""
    if "turns" in entry.data:
        return reverse("scrabble:game", args=[entry.pk])
    return reverse("scrabble:board", query=entry.data)


KEPT = EntryKind(
    "scrabble",
    "game",
    gettext_lazy("My games"),
    _page_of,
    source="seat__game",
    outcome=_outcome,
    effect_of_deleting=_effect_of_deleting,
)
MATCH = EntryKind(
    "scrabble",
    "match",
    gettext_lazy("Against the computer"),
    _page_of,
    Scores(gettext_lazy("Against the computer"), gettext_lazy("Points"), 50, mode_name=mode_name),
    title=lambda entry: _title(entry.data),
    source="seat__game",
    outcome=_outcome,
)
FRIENDS = EntryKind(
    "scrabble",
    "friends",
    gettext_lazy("With friends"),
    _page_of,
    Scores(gettext_lazy("With friends"), gettext_lazy("Points"), 50, mode_name=mode_name),
    title=lambda entry: _title(entry.data),
    source="seat__game",
    outcome=_outcome,
    effect_of_deleting=_effect_of_deleting,
)
