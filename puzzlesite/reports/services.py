from collections.abc import Sequence
from typing import Any

from django.db.models import Count, F, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.errors import QuotaError
from puzzlesite.dictionaries import lookup, revisions
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.reports.models import Report
from solver.errors import PuzzleError

MAX_WORD = 60
MAX_OPEN_REPORTS = 200
MAX_RULED = 500


def report(user: User, word: str, dictionary: str = "") -> Report:
    """A word that the dictionary lacks is reported as missing, and one that it has as doubtful."""
    version = lookup.choose(user, Role.WORDS, dictionary)
    book = lookup.wordbook(version)
    folded = book.read_letters(word, "word")
    if not 2 <= len(folded) <= MAX_WORD:
        raise PuzzleError("word", _("A word has 2 to %d letters.") % MAX_WORD)
    if user.reports.count() >= MAX_OPEN_REPORTS:
        raise QuotaError("word", _("You have %d reports waiting, which is the most.") % MAX_OPEN_REPORTS)
    verdict = {"missing": folded not in book.lexicon}
    return user.reports.update_or_create(dictionary=version.dictionary, word=folded, defaults=verdict)[0]


def by_count() -> QuerySet[Report, Any]:
    """Each reported word once, the most reported first."""
    counted = Report.objects.values("word", "missing", slug=F("dictionary__slug")).annotate(count=Count("pk"))
    return counted.order_by("-count", "slug", "word")


def rule(admin: User, dictionary: str, words: Sequence[str], accept: bool) -> Version | None:
    """Close the reports of these words. Accepting makes one new version, unless it would change nothing."""
    version = lookup.choose(admin, Role.WORDS, dictionary)
    book = lookup.wordbook(version)
    reports = Report.objects.filter(dictionary=version.dictionary, word__in=[*map(book.language.fold, words)])
    if not reports.exists():
        raise PuzzleError("words", _("None of those words has a report waiting."))
    wanted = {(r.word, r.missing) for r in reports if accept and r.missing != (r.word in book.lexicon)}
    add, remove = ([word for word, missing in sorted(wanted) if missing == side] for side in (True, False))
    revised = revisions.revise(admin, dictionary, add, remove) if wanted else None
    reports.delete()
    return revised
