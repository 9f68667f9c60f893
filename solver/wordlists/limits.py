"""Limits on a file's shape. A small archive can unpack to text that fits MAX_BYTES but would fill memory."""

from solver.errors import PuzzleError
from solver.messages import Sentence, paragraph
from solver.messages.wordlists import Say
from solver.wordlists.options import LIMITS, MAX_WORDS, Limits

MAX_PIECES = 2 * MAX_WORDS  # Lines or separators: each word may have a blank line, or a count.
MAX_UNBROKEN = 16 << 20  # A saved page may hold a picture as one long string.
MAX_MEMBERS = 10_000
SEPARATORS = b" \t\v\f,;|[{"


def require_at_most(count: int, most: int, refusal: Sentence, limits: Limits = LIMITS) -> None:
    if count > most:
        allowed = Say.limits(words=limits.words, megabytes=limits.size >> 20)
        raise PuzzleError("file", paragraph(refusal(most=most), allowed))


class Gauge:
    """Measures a file as it is unpacked, so that one past a limit is never held whole."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.size = self.lines = 0
        self.separators = 0  # Since the last line break.
        self.unbroken = 0  # Bytes since the last line break or separator.

    def add(self, chunk: bytes) -> None:
        breaks = max(chunk.count(b"\n"), chunk.count(b"\r"))
        separators = len(chunk) - len(chunk.translate(None, SEPARATORS))
        self.lines += breaks
        self.separators = 0 if breaks else self.separators + separators
        self.unbroken = 0 if breaks or separators else self.unbroken + len(chunk)
        self.size += len(chunk)
        limits, most_pieces = self.limits, MAX_PIECES * self.limits.words // MAX_WORDS
        require_at_most(self.lines, most_pieces, Say.too_many_lines, limits)
        require_at_most(self.separators, most_pieces, Say.too_many_separators, limits)
        require_at_most(self.unbroken, MAX_UNBROKEN, Say.too_long_unbroken, limits)
        limits.require(size=self.size)
