"""Saving a position under a name, which starts a kept game or moves one on."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.games.services.entries import KEPT
from puzzlesite.scrabble.games.services.stored import View
from solver.errors import PuzzleError
from solver.scrabble import Game
from solver.scrabble.game import Kind, catching_up

MAX_NAME = 80
STAMP_LENGTH = 12


def games(user: User) -> QuerySet[Entry]:
    return history.entries(user, KEPT).order_by("-updated_at")


def game_named(user: User, name: str) -> Entry | None:
    return games(user).filter(key=digest_of(name.casefold())).first()


def free_name(user: User, wanted: str) -> str:
    """The name, with a number after it if that is what it takes."""
    taken = {title.casefold() for title in games(user).values_list("title", flat=True)}
    wanted = wanted[: MAX_NAME - len(f" {len(taken) + 1}")].strip()
    names = [wanted, *(f"{wanted} {number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name.casefold() not in taken)


def stamp_of(game: Entry, name: str) -> str:
    """What a page holds to show that it may replace this game, as it now stands, under this name."""
    return digest_of([game.data, name])[:STAMP_LENGTH]


def holds(game: Entry, data: dict[str, Any]) -> bool:
    return board_query(game) == data


def board_query(game: Entry) -> dict[str, Any]:
    return {key: value for key, value in game.data.items() if key != "turns"}


def name_taken(name: str) -> PuzzleError:
    return PuzzleError("name", _("You already have a different game saved as “%s”.") % name)


def save_game(
    user: User,
    name: str,
    *,
    replaces: str | None = None,
    revision: int | None = None,
    first: int | None = None,
    **position: Any,
) -> tuple[Entry, bool]:
    """True if the game is new. One of the same name moves on: given `replaces`, only if that is its stamp.

    Saving what is saved already replaces nothing, so it needs no stamp.
    """
    table = tables.set_table(user, **position)
    data = table.request | {"name": name}
    while True:
        entry = game_named(user, name)
        old = stored.view_for(entry.seat) if entry else None
        if old:
            old.require_keeper()
            old.require_revision(revision)
            if not holds(old.entry, data) and replaces not in (None, stamp_of(old.entry, name)):
                raise name_taken(old.entry.title)
        game = _moved_on(old, table, first) if old else _begun(user, table)
        if old and not game:
            rename(old.entry, name)
        elif game and (saved := _keep(user, old, table, game, data)):
            return saved, not old


def _begun(user: User, table: tables.Table) -> Game:
    others = [_("Opponent"), _("Player 3"), _("Player 4")][: len(table.position.racks) - 1]
    return catching_up.begin_at(Game(table.engine.rules, (user.username, *others)), table.position)


def _moved_on(old: View, table: tables.Table, first: int | None) -> Game | None:
    """None if its turns cannot lead there, with other tiles or players."""
    try:
        game = Game.from_json(old.row.state, table.engine.rules, old.game.names)
        return catching_up.move_on(game, table.engine.finder, table.position, first)
    except PuzzleError:
        has_turns = any(turn.kind != Kind.POSITION for turn in old.game.entered)
        return None if has_turns or old.names_members else _begun(old.entry.user, table)


@transaction.atomic
def _keep(
    user: User, old: View | None, table: tables.Table, game: Game, data: dict[str, Any]
) -> Entry | None:
    """None if another write has come first. The entry opens the board as it was saved."""
    if old:
        view = stored.save(replace(old, engine=table.engine, game=game))
    else:
        view = stored.create(user, data["name"], data["name"].casefold(), table.engine, game)
    if not view:
        return None
    view.entry.title, view.entry.data = data["name"], data
    view.entry.save(update_fields=["title", "data"])
    return view.entry


def rename(entry: Entry, wanted: str) -> None:
    """To a name that is free, which its present one is not."""
    entry.title = name = free_name(entry.user, wanted)
    data = entry.data | {"name": name}
    Entry.objects.filter(pk=entry.pk).update(key=digest_of(name.casefold()), title=name, data=data)
