"""Game records that players bring, and those that they take away."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.scrabble import engines
from puzzlesite.scrabble.games.stored import Game
from solver.decoding import declared_in
from solver.errors import PuzzleError
from solver.scrabble import Record, read_gcg
from solver.scrabble.games.exporting import write_gcg
from solver.scrabble.gcg import FIELD, MAX_CHARACTERS, decode_record

MAX_BYTES = 2 * MAX_CHARACTERS
# MAGPIE refuses a #lexicon that it does not have, so only a published list is named that way.
PUBLISHED = re.compile("(twl|nwl|csw|osw|ods|fise|osps|disc|rd)[0-9]+")
DESCRIBED = "Played with the dictionary "


@dataclass(frozen=True)
class Opened:
    text: str
    record: Record
    version: Version
    warnings: list[str]

    @property
    def ruleset(self) -> str:
        return engines.ruleset_for(self.record.pragmas.get("board-layout", ""))


@contextmanager
def opened(user: User, file: "UploadedFile[bytes] | None", text: str, dictionary: str) -> Iterator[Opened]:
    """A file, or else pasted text. What is wrong with the record is blamed on the one that was given."""
    if file is None and not text:
        raise PuzzleError(FIELD, _("Choose a GCG file, or paste a record."))
    try:
        text = text if file is None else _read(user, file, dictionary)
        record = read_gcg(text)
        named = _dictionary_in(record.pragmas.get("lexicon", ""), record.pragmas.get("description", ""))
        yield Opened(text, record, *engines.choose(user, dictionary, named))
    except PuzzleError as error:
        pasted = file is None and error.field == FIELD
        raise PuzzleError("text" if pasted else error.field, error.message) from None


def _read(user: User, file: "UploadedFile[bytes]", dictionary: str) -> str:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise PuzzleError(
            FIELD, _("The file is too large for a game record: the most is %d kB.") % (MAX_BYTES // 1000)
        )
    named = _dictionary_in(declared_in(data, "#lexicon"), declared_in(data, "#description"))
    version, _warnings = engines.choose(user, dictionary, named)
    return decode_record(data, lookup.wordbook(version).language)


def _dictionary_in(lexicon: str, description: str) -> str:
    return lexicon or (description.removeprefix(DESCRIBED) if description.startswith(DESCRIBED) else "")


def title_of(record: Record) -> str:
    return record.pragmas.get("title") or _(" against ").join(record.names)


def seats_named(record: Record, name: str) -> list[int]:
    players = enumerate(record.players.items())
    return [seat for seat, names in players if name.casefold() in map(str.casefold, names)]


def gcg_of(game: Game) -> str:
    slug = game.version.dictionary.slug
    named = {"lexicon": slug.upper()} if PUBLISHED.fullmatch(slug) else {"description": DESCRIBED + slug}
    return write_gcg(game.shown, {"title": game.entry.title, **named})


def download(game: Game) -> HttpResponse:
    name = f"{slugify(game.entry.title, allow_unicode=True) or 'game'}.gcg"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(gcg_of(game), "text/plain; charset=utf-8", headers=headers)
