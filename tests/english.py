"""Finding English that is left on a translated page."""

import re
from functools import cache

import polib
from django.conf import settings

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+.\d]*[sdf%]|\{[^}]*\}|<[^>]*>|&\w+;")


@cache
def _phrases(code):
    """The pieces of each English sentence that its translation does not keep."""
    entries = polib.pofile(settings.TRANSLATIONS / code / "LC_MESSAGES" / "django.po")
    translated = " ".join(form for entry in entries for form in (entry.msgstr, *entry.msgstr_plural.values()))
    kept = set(re.findall(r"\w+", translated))
    pieces = (piece.strip() for entry in entries for piece in PLACEHOLDER.split(entry.msgid))
    names = {name for _code, name in settings.LANGUAGES}
    return {
        piece for piece in pieces if piece not in names and set(re.findall(r"[A-Za-z]{3,}", piece)) - kept
    }


def english_in(texts, code):
    """A word or two count only as a whole text with a capital, since they may be a puzzle's or a clue's."""
    phrases = _phrases(code)
    whole = "\n".join(texts)
    long = {phrase for phrase in phrases if phrase.count(" ") > 1 and phrase in whole}
    return sorted(long | {text for text in map(str.strip, texts) if text in phrases and text[:1].isupper()})
