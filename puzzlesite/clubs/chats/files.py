"""The text of an exported chat, which a phone packs in a zip."""

import io
import zipfile
import zlib

from django.utils.translation import gettext as _

from solver.decoding import DecodingError, decode
from solver.errors import PuzzleError, TooLargeError

MAX_TEXT = 8 << 20
# A zip may hold some photos too.
MAX_UPLOAD = 32 << 20
MAX_FILES = 5000
ZIP_START, ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


def text_of(data: bytes) -> str:
    if data.startswith(ZIP_START):
        data = _unzipped(data)
    if len(data) > MAX_TEXT:
        advice = _("The chat has more than %d MB of text. Paste only its latest part.")
        raise TooLargeError("file", advice % (MAX_TEXT >> 20))
    try:
        # One broken emoji should not cost the whole chat.
        return decode(data, None, (), "replace")[0]
    except DecodingError as error:
        advice = _("In WhatsApp, choose Export chat, and then add the .zip or .txt file that it makes.")
        raise PuzzleError("file", f"{error.message} {advice}") from None


def _unzipped(data: bytes) -> bytes:
    if data.count(ZIP_ENTRY) > MAX_FILES:
        raise TooLargeError("file", _("The zip holds too many files. Export the chat without media."))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open(_chat_in(archive)) as chat:
            return chat.read(MAX_TEXT + 1)
    except PuzzleError:
        raise
    except DAMAGE:
        raise PuzzleError("file", _("The zip is damaged or has a password. Export the chat again.")) from None


def _chat_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """An iPhone names it _chat.txt, and Android puts WhatsApp in its name. Any other was sent in the chat."""
    texts = [
        entry
        for entry in archive.infolist()
        if entry.filename.lower().endswith(".txt")
        and not entry.filename.startswith("__MACOSX/")
        # Phones use no other method, and zipfile unpacks the others with no limit.
        and entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    ]
    for part_of_name in "_chat.txt", "WhatsApp", "":
        named = [entry for entry in texts if part_of_name in entry.filename.rpartition("/")[2]]
        if len(named) == 1:
            return named[0]
    raise PuzzleError(
        "file", _("We could not find the chat in the zip. Unpack it, and choose the chat's .txt file.")
    )
