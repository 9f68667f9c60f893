"""Saving a position under a name, which starts a kept game or moves one on."""

from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.games import stored
from puzzlesite.scrabble.games.stored import GAME, Game
from puzzlesite.scrabble.models import StoredGame
from solver.errors import PuzzleError
from solver.scrabble.games import keeping
from solver.scrabble.games.sheet import ScoreSheet
from solver.scrabble.gcg import Kind, kind_of

MAX_NAME = 80
STAMP_LENGTH = 12


def games(user: User) -> QuerySet[Entry]:
    return history.entries(user, GAME).order_by("-updated_at")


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


def save_game(user: User, name: str, *, replaces: str | None = None, **position: Any) -> tuple[Entry, bool]:
    """True if the game is new. One of the same name moves on: given `replaces`, only if that is its stamp.

    Saving what is saved already replaces nothing, so it needs no stamp.
    """
    table = tables.set_table(user, **position)
    data = table.request | {"name": name}
    while True:
        old = stored.of(user).filter(entry__kind=GAME.name, entry__key=digest_of(name.casefold())).first()
        if old and not holds(old.entry, data) and replaces not in (None, stamp_of(old.entry, name)):
            message = _("You already have a different game saved as “%s”.")
            raise PuzzleError("name", message % old.entry.title)
        game = _moved_on(old, name, table) if old else _begun(user, name, table)
        if game and (saved := stored.store(game, data)):
            return saved.entry, not old


def _begun(user: User, name: str, table: tables.Table) -> Game:
    others = [_("Opponent"), _("Player 3"), _("Player 4")][: len(table.position.racks) - 1]
    sheet = keeping.begin_at(ScoreSheet.blank(table.engine.rules, (user.username, *others)), table.position)
    return Game(stored.new_entry(user, GAME, name.casefold(), name), table.engine, sheet)


def _moved_on(old: StoredGame, name: str, table: tables.Table) -> Game | None:
    """None if its turns cannot lead there, with other tiles or players. They then get a name of their own."""
    entry = old.entry
    try:
        sheet = keeping.move_on(stored.sheet_of(old, table.engine.rules), table.engine.finder, table.position)
        game = Game(entry, table.engine, sheet)
    except PuzzleError:
        if any(kind_of(line["action"]) != Kind.POSITION for line in old.lines):
            _rename(entry, free_name(entry.user, name))
            return None
        game = replace(_begun(entry.user, name, table), entry=entry)
    entry.title = name
    return replace(game, revision=old.revision)


def _rename(entry: Entry, name: str) -> None:
    data = entry.data | {"name": name}
    Entry.objects.filter(pk=entry.pk).update(key=digest_of(name.casefold()), title=name, data=data)
