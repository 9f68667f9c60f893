"""Reading a visitor's pictures with the dictionary of whichever game they show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import IO

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.scrabble.games.listed import Listed
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.screenshots import languages
from solver.errors import PuzzleError
from solver.scrabble.game import catching_up
from solver.scrabble.position import Position, square_name
from solver.scrabble.rules import PLAYERS, RULESETS, read_premiums, write_premiums
from solver.scrabble.tiles import TileSet
from solver.screenshots import BoardReading, Doubt, Reading, look_at
from solver.screenshots.files import MAX_BYTES, MAX_PICTURES
from solver.screenshots.photos.finding import read_corners, write_corners

MAX_UPLOAD = MAX_PICTURES * MAX_BYTES + (1 << 20)
ROLES = {"board": Role.SCRABBLE, "grids": Role.GUESSES, "wheel": Role.TARGET}
GAMES_TRIED = 30
MOST_MISREAD = 0.1


@dataclass(frozen=True)
class Read:
    reading: Reading
    version: Version
    game: View | None = None  # The kept game that a board carries on.
    first: int | None = None  # The seat that goes first in that game, if the player has said.

    @property
    def saved_tiles(self) -> list[tuple[int, str]]:
        """That game's tiles that the board lacks or contradicts, each after its square."""
        if not self.game or not isinstance(self.reading, BoardReading):
            return []
        pairs = enumerate(zip(self.game.position.board, self.reading.position.board, strict=True))
        return [(square, saved) for square, (saved, seen) in pairs if saved not in ("", seen)]

    @property
    def corners(self) -> str:
        """Empty unless it is a photo of a board."""
        return write_corners(self.reading.corners or ()) if isinstance(self.reading, BoardReading) else ""

    @cached_property
    def new_turns(self) -> list[Listed]:
        """The plays that saving this board would add to that game. None, if they cannot be worked out."""
        if not self.game or not isinstance(self.reading, BoardReading) or self.saved_tiles:
            return []
        before = self.game.game
        try:
            after = catching_up.move_on(before, self.game.engine.finder, self.reading.position, self.first)
        except PuzzleError:
            return []
        turns = enumerate(after.entered[len(before.entered) :], len(before.entered) + 1)
        return [Listed(turn, number, after.names[turn.seat]) for number, turn in turns if turn.placement]


def read(
    user: Visitor,
    file: Sequence[IO[bytes]] = (),
    dictionary: str = "",
    kind: str = "",
    game: int | None = None,
    corners: str = "",
    first: int | None = None,
) -> Read:
    """Given a `kind`, the dictionary is only that of the page which is open. `game` is tried first."""
    sighting = look_at(list(map(_contents, file)), read_corners(corners))
    slug = dictionary if kind in ("", sighting.kind) else ""
    tried = languages.read(user, sighting, ROLES[sighting.kind], slug, insists=bool(slug and not kind))
    version, reading = tried.version, tried.reading
    if isinstance(reading, BoardReading) and isinstance(user, User):
        for kept in _kept_games(user, game):
            later: Reading = reading
            if sighting.is_photo or kept.version != version:
                later = sighting.read(Vocabulary.of(user, kept.version).book, kept.position.board)
            if isinstance(later, BoardReading) and _carries_on(later, kept, is_chosen=kept.entry.pk == game):
                # An app's scores and rack tell who went first better than the seat that a page had ticked.
                opener = first if sighting.is_photo else None
                return Read(_as_part_of(later, kept), kept.version, kept, opener)
    if game:
        message = _("This picture shows a different board from your saved game, so we cannot add its turns.")
        reading = replace(reading, doubts=(Doubt(message), *reading.doubts))
    return Read(reading, version)


def _contents(upload: IO[bytes]) -> bytes:
    """Closing it frees its own copy."""
    with upload:
        return upload.read()


def _kept_games(user: User, game: int | None) -> Iterable[View]:
    """Only those that the user keeps, since a picture leads to saving."""
    if game and (chosen := stored.seat_at(user, game)) and chosen.is_named:
        stored.view_for(chosen).require_keeper()
    rows = stored.in_progress(user).filter(game__is_dealt=False, number=0)
    return map(stored.view_for, [*rows.filter(game=game), *rows.exclude(game=game)[:GAMES_TRIED]])


def _carries_on(reading: BoardReading, game: View, is_chosen: bool) -> bool:
    """Any board carries on from an empty one, so that takes the player's word for it."""
    pairs = [(old, new) for old, new in zip(game.position.board, reading.position.board, strict=True) if old]
    misread = sum(old.casefold() != new.casefold() for old, new in pairs)
    return misread <= MOST_MISREAD * len(pairs) if pairs else is_chosen


def _as_part_of(reading: BoardReading, game: View) -> BoardReading:
    """The picture's board, under the game's rules. Wherever the two differ there is a doubt."""
    known, rules = game.position, game.engine.rules
    pairs = list(zip(known.board, reading.position.board, strict=True))
    # A blank that the player has marked stays one, since many apps do not show them.
    board = tuple(saved if rules.tiles.capital(saved) == seen else seen for saved, seen in pairs)
    differences = [
        Doubt(_difference(square_name(square), saved, seen, rules.tiles), square_name(square))
        for square, (saved, seen) in enumerate(pairs)
        if saved not in ("", seen)
    ]
    compared = {square_name(square) for square, saved in enumerate(known.board) if saved}
    premiums, other_rules = _premiums(reading, game)
    unknown_racks = ((),) * (len(known.racks) - 1)
    scores = reading.scores if len(known.racks) == PLAYERS else None
    return replace(
        reading,
        position=Position(board, (reading.position.rack, *unknown_racks), scores or (0,) * len(known.racks)),
        scores=scores,
        ruleset=rules.code,
        premiums=write_premiums(premiums),
        doubts=(
            *other_rules,
            *differences,
            *(each for each in reading.doubts if each.square not in compared),
        ),
    )


def _difference(square: str, saved: str, seen: str, tiles: TileSet) -> str:
    def named(tile: str) -> str:
        return tile if tile == tiles.capital(tile) else _("a blank %s") % tiles.capital(tile)

    if not seen:
        message = _("%(square)s is empty in the picture, but has %(saved)s in your saved game.")
    elif seen == tiles.capital(saved):
        message = _(
            "%(square)s is kept as %(saved)s, as in your saved game. The picture shows no blank there."
        )
    else:
        message = _("%(square)s has %(seen)s in the picture, but %(saved)s in your saved game.")
    return message % {"square": square, "saved": named(saved), "seen": named(seen)}


def _premiums(reading: BoardReading, game: View) -> tuple[str, list[Doubt]]:
    """Those that the picture shows, and the game's where tiles hide them."""
    rules = game.engine.rules
    if reading.ruleset != rules.code:
        names = {"seen": RULESETS[reading.ruleset], "kept": rules.name}
        message = _("This looks like %(seen)s, but your game is scored as %(kept)s.") % names
        return rules.premiums, [Doubt(message)]
    squares = zip(reading.position.board, rules.premiums, read_premiums(reading.premiums), strict=True)
    premiums = "".join(saved if tile else seen for tile, saved, seen in squares)
    message = _("The premium squares differ from those of your saved game. We used the picture's.")
    return premiums, [] if premiums == rules.premiums else [Doubt(message)]
