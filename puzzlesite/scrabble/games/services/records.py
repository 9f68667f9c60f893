"""Game records that players bring, and those that they take away."""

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
from puzzlesite.scrabble import engines
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.games.services.stored import View
from solver.decoding import declared_in
from solver.errors import PuzzleError
from solver.scrabble.game.gcg import FIELD, MAX_CHARACTERS, Record, decode_record, dictionary_in, read_gcg

MAX_BYTES = 2 * MAX_CHARACTERS


@dataclass(frozen=True)
class Opened:
    text: str
    record: Record
    engine: Engine
    warnings: list[str]

    @property
    def title(self) -> str:
        return self.record.pragmas.get("title") or _(" against ").join(self.record.names)


@contextmanager
def opened(
    user: User, file: "UploadedFile[bytes] | None", text: str, dictionary: str, ruleset: str
) -> Iterator[Opened]:
    """A file, or else pasted text. What is wrong with the record is blamed on the one that was given."""
    if file is None and not text:
        raise PuzzleError(FIELD, _("Choose a GCG file, or paste a record."))
    try:
        text = text if file is None else _read(user, file, dictionary)
        record = read_gcg(text)
        version, warnings = engines.choose(user, dictionary, record.dictionary)
        engine = Engine.of(version, ruleset or record.ruleset, record.pragmas.get("premiums", ""))
        yield Opened(text, record, engine, warnings)
    except PuzzleError as error:
        pasted = file is None and error.field == FIELD
        raise PuzzleError("text" if pasted else error.field, error.message) from None


def _read(user: User, file: "UploadedFile[bytes]", dictionary: str) -> str:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise PuzzleError(
            FIELD, _("The file is too large for a game record: the most is %d kB.") % (MAX_BYTES // 1000)
        )
    named = dictionary_in(declared_in(data, "#lexicon"), declared_in(data, "#description"))
    version, _warnings = engines.choose(user, dictionary, named)
    return decode_record(data, lookup.wordbook(version).language)


def gcg_of(view: View) -> str:
    return view.for_its_holder.shown.to_gcg(view.title, view.version.dictionary.slug)


def download(view: View) -> HttpResponse:
    return as_file(view.title, gcg_of(view))


def as_file(title: str, gcg: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True) or 'game'}.gcg"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(gcg, "text/plain; charset=utf-8", headers=headers)
