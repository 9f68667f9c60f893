"""Definitions as clues."""

import re
from collections.abc import Iterable, Iterator

from solver.lexicon.glossary import Entry
from solver.lexicon.wordbook import Wordbook

GAP = "…"
# A shorter run of letters is in many words that have nothing to do with each other.
SHORTEST_STEM = 4
PLAIN_ANYWHERE = 6
# Words used this often, like THE and AND, are grammar: THEATRE and HUSBAND are not made from them.
GRAMMAR_ZIPF = 6.5


def clue(book: Wordbook, entry: Entry, secrets: Iterable[str] = ()) -> str:
    """The word's meaning, with a gap for each word that shares its stem or holds one of `secrets`.

    Empty if it has no meaning, or if nothing but gaps would be left.
    """
    # A frozenset is not copied, so a puzzle's many clues can share one.
    meaning, own, hidden = book.meaning(entry), _forms(entry), frozenset(secrets)
    word_pattern = re.compile(rf"[\w{re.escape(book.lexicon.alphabet.letters)}]+")
    used = _entries(book, word_pattern.findall(meaning))
    gaps = {
        written
        for written, other in used.items()
        if any(part in hidden or part in own for part in _plain_parts(other)) or _is_kin(other, entry)
    }
    if gaps == used.keys():
        return ""
    return word_pattern.sub(lambda match: GAP if match[0] in gaps else match[0], meaning)


def _entries(book: Wordbook, written: list[str]) -> dict[str, Entry]:
    folded = {word: book.language.fold(word) for word in written}
    known = {entry.word: entry for entry in book.entries([w for w in folded.values() if w in book.lexicon])}
    return {word: known.get(spelling) or Entry(spelling) for word, spelling in folded.items()}


def _forms(entry: Entry) -> list[str]:
    return [entry.word, entry.base] if entry.base else [entry.word]


def _plain_parts(entry: Entry) -> Iterator[str]:
    """Nobody sees RATE in SEPARATE, but anybody sees it in RATES, and WRAPPED in UNWRAPPED."""
    for form in _forms(entry):
        yield form
        for end in range(SHORTEST_STEM, len(form) + 1):
            yield form[:end]
            for start in range(1, end - PLAIN_ANYWHERE + 1):
                yield form[start:end]


def _is_kin(one: Entry, other: Entry) -> bool:
    return _is_stem_of(one, other) or _is_stem_of(other, one)


def _is_stem_of(stem: Entry, word: Entry) -> bool:
    return any(
        _starts_within(root, form) or (stem.zipf < GRAMMAR_ZIPF and _is_short_end(root, form))
        for root in _forms(stem)
        for form in _forms(word)
    )


def _starts_within(root: str, word: str) -> bool:
    """As HAPPY does in UNHAPPINESS: what they share must be most of the shorter one."""
    shared = max(SHORTEST_STEM, min(len(root), len(word)) // 2 + 1)
    return len(root) >= shared and root[:shared] in word


def _is_short_end(root: str, word: str) -> bool:
    """As TEA and POT are of TEAPOT."""
    return len(root) == SHORTEST_STEM - 1 and (word.startswith(root) or word.endswith(root))
