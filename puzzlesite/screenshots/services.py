"""Reading a visitor's pictures with the dictionary of whichever game they show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import IO

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.games.services.stored import View as Game
from solver.scrabble.position import square_name
from solver.scrabble.rules import RULESETS, write_premiums
from solver.screenshots import BoardReading, Doubt, Reading, look_at
from solver.screenshots.files import MAX_BYTES, MAX_PICTURES

MAX_UPLOAD = MAX_PICTURES * MAX_BYTES + (1 << 20)
ROLES = {"board": Role.SCRABBLE, "grids": Role.GUESSES, "wheel": Role.TARGET}
GAMES_TRIED = 30
MOST_MISREAD = 0.1


@dataclass(frozen=True)
class Read:
    reading: Reading
    version: Version
    game: Game | None = None  # The kept game that a board carries on.


def read(
    user: Visitor,
    file: Sequence[IO[bytes]] = (),
    dictionary: str = "",
    kind: str = "",
    game: int | None = None,
) -> Read:
    """Given a `kind`, the dictionary is meant for pictures of that kind alone. `game` is tried first."""
    sighting = look_at(list(map(_contents, file)))
    slug = dictionary if kind in ("", sighting.kind) else ""
    version = lookup.choose(user, ROLES[sighting.kind], slug)
    reading = sighting.read(lookup.wordbook(version))
    if isinstance(reading, BoardReading) and isinstance(user, User):
        for kept in _kept_games(user, game):
            later = reading if kept.version == version else sighting.read(kept.engine.book)
            if isinstance(later, BoardReading) and _carries_on(later, kept, is_chosen=kept.entry.pk == game):
                return Read(_as_part_of(later, kept), kept.version, kept)
    if game:
        message = _("This picture does not carry on from that game's board, so no turns can be added.")
        reading = replace(reading, doubts=(Doubt(message), *reading.doubts))
    return Read(reading, version)


def _contents(upload: IO[bytes]) -> bytes:
    """Closing it frees its own copy."""
    with upload:
        return upload.read()


def _kept_games(user: User, first: int | None) -> Iterable[Game]:
    rows = stored.in_progress(user).filter(game__is_dealt=False)
    return map(stored.view_for, [*rows.filter(game=first), *rows.exclude(game=first)[:GAMES_TRIED]])


def _carries_on(reading: BoardReading, game: Game, is_chosen: bool) -> bool:
    """Any board carries on from an empty one, so that takes the player's word for it."""
    pairs = [(old, new) for old, new in zip(game.position.board, reading.position.board, strict=True) if old]
    misread = sum(old.casefold() != new.casefold() for old, new in pairs)
    return misread <= MOST_MISREAD * len(pairs) if pairs else is_chosen


def _as_part_of(reading: BoardReading, game: Game) -> BoardReading:
    """What the game has stands: the player has checked it, and it knows the premiums under its tiles."""
    known, rules = game.position, game.engine.rules
    board = tuple(old or new for old, new in zip(known.board, reading.position.board, strict=True))
    settled = {square_name(square) for square, tile in enumerate(known.board) if tile}
    doubts = [doubt for doubt in reading.doubts if doubt.square not in settled]
    if reading.ruleset != rules.code:
        names = {"seen": RULESETS[reading.ruleset], "kept": rules.name}
        doubts.insert(0, Doubt(_("This looks like %(seen)s, but your game is scored as %(kept)s.") % names))
    return replace(
        reading,
        position=replace(known, board=board, racks=(reading.position.rack, *((),) * (len(known.racks) - 1))),
        ruleset=rules.code,
        premiums=write_premiums(rules.premiums),
        doubts=tuple(doubts),
    )
