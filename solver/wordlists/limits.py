"""Limits on a file's shape. A small archive can unpack to text that fits MAX_BYTES but would fill memory."""

from solver.errors import PuzzleError
from solver.messages import Sentence, paragraph
from solver.messages.wordlists import Say
from solver.wordlists.options import MAX_BYTES, MAX_WORDS

MAX_PIECES = 2 * MAX_WORDS  # Lines or separators: each word may have a blank line, or a count.
MAX_UNBROKEN = 16 << 20  # A saved page may hold a picture as one long string.
MAX_MEMBERS = 10_000
SEPARATORS = b" \t\v\f,;|[{"


def require_at_most(count: int, most: int, refusal: Sentence) -> None:
    if count > most:
        limits = Say.limits(words=MAX_WORDS, megabytes=MAX_BYTES >> 20)
        raise PuzzleError("file", paragraph(refusal(most=most), limits))


class Gauge:
    """Measures a file as it is unpacked, so that one past a limit is never held whole."""

    def __init__(self) -> None:
        self.lines = 0
        self.separators = 0  # Since the last line break.
        self.unbroken = 0  # Bytes since the last line break or separator.

    def add(self, chunk: bytes) -> None:
        breaks = max(chunk.count(b"\n"), chunk.count(b"\r"))
        separators = len(chunk) - len(chunk.translate(None, SEPARATORS))
        self.lines += breaks
        self.separators = 0 if breaks else self.separators + separators
        self.unbroken = 0 if breaks or separators else self.unbroken + len(chunk)
        require_at_most(self.lines, MAX_PIECES, Say.too_many_lines)
        require_at_most(self.separators, MAX_PIECES, Say.too_many_separators)
        require_at_most(self.unbroken, MAX_UNBROKEN, Say.too_long_unbroken)
