"""The hints of a daily Target or Spelling Bee, as sentences."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzlesite.daily.attempts import worded_clue
from solver.search import Json
from solver.target.counts import Counts

Capital = Callable[[str], str]


def hint(facts: Json, left: Counts, capital: Capital) -> str:
    if "table" in facts:
        return _table(facts["table"], left, capital)
    if "opening" not in facts:
        return _as_first_stored(facts)
    if "clue" in facts:
        return worded_clue(_("The %(length)d-letter word that starts with %(opening)s") % facts, facts)
    return _("Look for a word of %(length)d letters that starts with %(opening)s.") % facts


def _table(name: str, left: Counts, capital: Capital) -> str:
    if not left.total:
        return _("You have found every common word.")
    return _counts(left, capital) if name == "counts" else _openings(left, capital)


def _counts(left: Counts, capital: Capital) -> str:
    total = ngettext("%d word is still to find.", "%d words are still to find.", left.total) % left.total
    rows = (
        _("Starting with %(letter)s, %(total)d in all: %(lengths)s.")
        % {
            "letter": capital(row.letter),
            "total": row.total,
            "lengths": _by_length(left.lengths, row.counts),
        }
        for row in left.rows
    )
    return " ".join([total, _("By length: %s.") % _by_length(left.lengths, left.totals), *rows])


def _by_length(lengths: list[int], counts: list[int]) -> str:
    return ", ".join(
        ngettext("%(count)d word of %(length)d letters", "%(count)d words of %(length)d letters", count)
        % {"count": count, "length": length}
        for length, count in zip(lengths, counts, strict=True)
        if count
    )


def _openings(left: Counts, capital: Capital) -> str:
    listed = ", ".join(f"{capital(opening)} × {count}" for opening, count in left.openings.items())
    return _("The words still to find start with: %s.") % listed


def _as_first_stored(facts: Json) -> str:
    """Hints from release 1.1 hold a word's shape as text, or the counts as they stood at the time."""
    if shape := facts.get("shape"):
        return worded_clue(shape, facts) if "clue" in facts else _("Look for %s.") % shape
    if "lengths" in facts:
        counts = (_("%(count)d of %(n)d letters") % {"count": count, "n": n} for n, count in facts["lengths"])
        wording = _("At %(found)d of %(all)d words, still to find: %(left)s.")
    else:
        counts = (f"{letter} × {count}" for letter, count in facts["firsts"])
        wording = _("At %(found)d of %(all)d words, by first letter: %(left)s.")
    return wording % (facts | {"left": ", ".join(counts)})
