"""Clearing a list's text of what editors and word processors leave in it."""

import re

from solver.decoding import END_OF_FILE
from solver.lexicon.language import INVISIBLE
from solver.messages.wordlists import Say
from solver.wordlists.limits import MAX_PIECES, require_at_most

LINE_BREAK = re.compile("[\v\f\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")


def cleaned(text: str) -> str:
    """With plain line breaks and spaces, and nothing invisible."""
    text = plain_lines(text)
    for characters, plain in ((LINE_BREAK, "\n"), (INVISIBLE, ""), (ODD_SPACE, " ")):
        text = _replace(text, characters, plain)
    require_at_most(text.count("\n"), MAX_PIECES, Say.too_many_lines)
    return text


def plain_lines(text: str) -> str:
    """With Unix line breaks, and without the marks that Windows puts at a file's start and end."""
    text = text.removeprefix("\ufeff").rstrip(END_OF_FILE + "\0")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _replace(text: str, characters: re.Pattern[str], plain: str) -> str:
    """Like `sub`, which would make an object for each of millions of matches."""
    start = 0
    while found := characters.search(text, start):
        text = text.replace(found[0], plain)
        start = found.start()
    return text
