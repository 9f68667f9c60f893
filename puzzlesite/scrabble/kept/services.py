"""Keeping a game that is played elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role
from puzzlesite.scrabble import records
from puzzlesite.scrabble.engines import DEFAULT_RULESET, Engine
from puzzlesite.scrabble.games import stored
from puzzlesite.scrabble.games.services import free_name
from puzzlesite.scrabble.games.stored import GAME, Game
from puzzlesite.scrabble.tables import read_rack
from solver.errors import PuzzleError, require_range
from solver.scrabble.games import keeping
from solver.scrabble.games.course import Rack
from solver.scrabble.games.importing import read_sheet
from solver.scrabble.games.sheet import ScoreSheet
from solver.scrabble.gcg import MAX_NAME, Kind, kind_of
from solver.scrabble.rules import MAX_PLAYERS


def start(
    user: User,
    opponents: Sequence[str] = (),
    name: str = "",
    dictionary: str = "",
    ruleset: str = DEFAULT_RULESET,
    premiums: str = "",
) -> Game:
    """`opponents` are in the order of play, after the owner."""
    others = [" ".join(other.split())[:MAX_NAME] for other in opponents] or [_("Opponent")]
    require_range("opponents", _("The number of opponents"), len(others), 1, MAX_PLAYERS - 1)
    names = (user.username[:MAX_NAME], *others)
    if len(set(map(str.casefold, names))) < len(names):
        raise PuzzleError(
            "opponents", _("Each player needs a name of their own, and yours is %s.") % names[0]
        )
    engine = Engine.of(lookup.choose(user, Role.SCRABBLE, dictionary), ruleset, premiums)
    name = name or free_name(user, _("With %s") % ", ".join(others))
    return _create(user, name, engine, ScoreSheet.blank(engine.rules, names))


def bring_in(
    user: User,
    file: "UploadedFile[bytes] | None" = None,
    text: str = "",
    player: int | None = None,
    name: str = "",
    dictionary: str = "",
    ruleset: str = "",
) -> Game:
    """From GCG. `player` is the user's place in it, from 1: by default that of their name, or the first."""
    with records.opened(user, file, text, dictionary) as opened:
        record = opened.record
        engine = Engine.of(opened.version, ruleset or opened.ruleset, record.pragmas.get("premiums", ""))
        owner = next(iter(records.seats_named(record, user.username)), 0) if player is None else player - 1
        sheet = read_sheet(record, engine.rules, owner)
    return _create(user, name or free_name(user, records.title_of(record)), engine, sheet)


def _create(user: User, name: str, engine: Engine, sheet: ScoreSheet) -> Game:
    game = stored.store(Game(stored.new_entry(user, GAME, name.casefold(), name), engine, sheet))
    if not game:
        raise PuzzleError("name", _("You already have a different game saved as “%s”.") % name)
    return game


def enter(
    game: Game,
    turn: int,
    notation: str,
    seat: int | None = None,
    score: int | None = None,
    rack: str | None = None,
    racks: Sequence[str] = (),
) -> Game:
    """Add a turn, by the next player or the one in `seat`. `rack` is theirs, and `racks` everyone's."""

    def longer(sheet: ScoreSheet) -> ScoreSheet:
        who = sheet.mover if seat is None else seat
        # Only the play just made can be challenged off, so there is no choice of player.
        who = sheet.lines[-1].seat if sheet.lines and kind_of(notation) == Kind.WITHDRAWAL else who
        sheet = _holding(game, sheet, racks)
        sheet = sheet if rack is None else sheet.with_rack(who, _rack(game, rack))
        return keeping.enter(sheet, who, notation, score)

    return _rewrite(game, turn, longer)


def correct(
    game: Game,
    number: int,
    notation: str,
    seat: int | None = None,
    score: int | None = None,
    rack: str | None = None,
    turn: int | None = None,
) -> Game:
    """Write an earlier turn again. Its player and rack stay as they were unless they are given."""

    def corrected(sheet: ScoreSheet) -> ScoreSheet:
        earlier = sheet.before(number)
        who = sheet.lines[number - 1].seat if seat is None else seat
        earlier.require_seat(who)
        held = earlier.racks[who] if rack is None else _rack(game, rack)
        return keeping.correct(sheet, number, who, notation, held, score)

    return _rewrite(game, turn, corrected)


def take_back(game: Game, turn: int) -> Game:
    """Remove the last turn, if that is its number."""
    return _rewrite(game, turn, lambda sheet: keeping.take_back(sheet) if sheet.lines else sheet)


def set_racks(game: Game, racks: Sequence[str], turn: int | None = None) -> Game:
    return _rewrite(game, turn, lambda sheet: _holding(game, sheet, racks))


def end(game: Game, finished: bool = True) -> Game:
    """Take a game out of those in progress, or put it back. One that the tiles have ended stays so."""
    return stored.change(game, lambda now: now if now.stopped == finished else replace(now, stopped=finished))


def _rewrite(game: Game, turn: int | None, rewritten: Callable[[ScoreSheet], ScoreSheet]) -> Game:
    """Only if the game still has that many turns."""

    def step(now: Game) -> Game:
        sheet = rewritten(now.sheet) if turn in (None, now.turn) else now.sheet
        return now if sheet == now.sheet else replace(now, sheet=sheet)

    return stored.change(game, step)


def _holding(game: Game, sheet: ScoreSheet, racks: Sequence[str]) -> ScoreSheet:
    for seat, text in enumerate(racks):
        sheet = sheet.with_rack(seat, _rack(game, text))
    return sheet


def _rack(game: Game, text: str) -> Rack:
    return read_rack(game.engine, text, "rack", _("The rack"))
