"""Definitions as clues."""

import re
from collections.abc import Iterable

from solver.lexicon.glossary import Entry
from solver.lexicon.wordbook import Wordbook

GAP = "…"
# A shorter word may begin many that have nothing to do with it.
SHORTEST_STEM = 4


def clue(book: Wordbook, entry: Entry, secrets: Iterable[str] = ()) -> str:
    """The word's meaning, with a gap for the word, its base and any of `secrets`. Empty if it has none."""
    text = book.meaning(entry)
    for giveaway in filter(None, (entry.word, entry.base, *secrets)):
        if giveaway in text.lower():
            ending = r"\w*" if len(giveaway) >= SHORTEST_STEM else r"\b"
            text = re.sub(rf"\b{re.escape(giveaway)}{ending}", GAP, text, flags=re.IGNORECASE)
    return text
