"""Who sent what in a WhatsApp chat, whether it was exported or copied."""

import re
from collections.abc import Iterator
from heapq import merge
from itertools import chain, pairwise
from typing import NamedTuple

from solver.patterns import possessive

# Phones put direction marks around times and names, and variation selectors after emoji.
INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
DATE = r"\d{1,4} [./-] [ ]? \d{1,2}" + possessive(r"[./-] [ ]? \d{1,4}", "?")
TIME = r"\d{1,2} (?: [:.] | \sh\s ) (?P<minute> \d\d ) (?P<seconds> [:.] \d\d )?"
# Whatever the phone's language puts around a time, such as ", ", " p. m.", " klo " or " 下午".
WORDS = r"[^\d\n\[\]]{0,16}?"
NAME = r"(?: (?P<name> [^\s:] [^:\n]{0,99} ) : (?!\S) )"
# How a message starts. A notice such as "Kim added Sam" has no name.
STYLES = [
    # "3/4/26, 8:01 - Sam:", from Android.
    rf"^ (?P<date>{DATE}) {WORDS} {TIME} {WORDS} [ ] [-–] [ ] {NAME}?",
    # "[3/4/26, 8:01:07] Sam:", from an iPhone, or with no seconds if it was copied.
    rf"\[ (?P<date>{DATE}) {WORDS} {TIME} {WORDS} \] [ ]? {NAME}?",
    # "[8:01, 3/4/2026] Sam:", copied on a computer.
    rf"\[ {WORDS} {TIME} {WORDS} (?: (?P<date>{DATE}) {WORDS} )? \] [ ]? {NAME}",
]
STARTS = [re.compile(style, re.MULTILINE | re.VERBOSE) for style in STYLES]
# Other chats, and people who type, give only a name.
BARE_NAME = re.compile(r"^(?:\[[^]\n]{1,40}\] ?|\d[^\n]{1,30}? - )?([^\s:\[][^:\n]{0,39}):(?= |$)", re.M)


class Post(NamedTuple):
    """One message. What comes before the first has no sender and no time."""

    text: str
    sender: str = ""
    date: str = ""  # As the phone wrote it.
    minute: int | None = None
    is_quoted: bool = False  # It was copied into another message.


def posts_in(text: str) -> Iterator[Post]:
    text = INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    starts = _starts(text)
    first = next(starts, None)
    yield Post(text[: first.start()] if first else text)
    for start, following in pairwise(chain([first], starts, [None])):
        if first and start:
            body = text[start.end() : following.start() if following else None]
            starts_a_line = start is first or text[start.start() - 1] == "\n"
            is_quoted = not starts_a_line or _style(start) != _style(first)
            yield Post(body, _name(start), start["date"] or "", int(start["minute"]), is_quoted)


def last_name_in(text: str) -> str:
    """The sender of what follows a text whose messages have no times."""
    names = BARE_NAME.findall(text)
    return names[-1].strip() if names else ""


def _starts(text: str) -> Iterator[re.Match[str]]:
    """In order. Where two styles fit, the earlier in the list is taken."""
    end = 0
    for start in merge(*(style.finditer(text) for style in STARTS), key=re.Match.start):
        if start.start() >= end:
            end = start.end()
            yield start


def _style(start: re.Match[str]) -> tuple[re.Pattern[str], bool]:
    return start.re, bool(start["seconds"])


def _name(start: re.Match[str]) -> str:
    """A tilde marks someone who is not among the phone's contacts."""
    return " ".join((start["name"] or "").removeprefix("~").split())
