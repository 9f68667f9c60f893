from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.errors import QuotaError
from puzzlesite.dictionaries import lookup, revisions
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.reports.models import Report
from solver.errors import PuzzleError
from solver.lexicon import Wordbook

MAX_WORD = 60
MAX_CHOICE = len("remove:") + MAX_WORD
MAX_OPEN_REPORTS = 200
MAX_RULED = 500


@dataclass(frozen=True)
class Ruling:
    closed: int
    version: Version | None  # The new one, if the dictionary changed, or else its twin's if that did.

    def number_in(self, slug: str) -> int | None:
        made = self.version
        return made.number if made and made.dictionary.slug.lower() == slug.lower() else None


def read_word(book: Wordbook, text: str) -> str:
    word = book.read_letters(text, "word")
    if not 2 <= len(word) <= MAX_WORD:
        raise PuzzleError("word", _("A word has 2 to %d letters.") % MAX_WORD)
    return word


def report(user: User, word: str, dictionary: str = "", missing: bool | None = None) -> Report:
    """Ask for a word to be added if `missing`, or else removed. None asks for the opposite of what is."""
    version = lookup.choose(user, Role.WORDS, dictionary)
    if version.dictionary.private:
        raise PuzzleError("dictionary", _("A private list is corrected by uploading it again."))
    book = lookup.wordbook(version)
    folded = read_word(book, word)
    if user.reports.exclude(dictionary=version.dictionary, word=folded).count() >= MAX_OPEN_REPORTS:
        raise QuotaError(
            "word", _("You can have at most %d reports waiting for an admin.") % MAX_OPEN_REPORTS
        )
    verdict = {"missing": folded not in book.lexicon if missing is None else missing}
    return user.reports.update_or_create(dictionary=version.dictionary, word=folded, defaults=verdict)[0]


def by_count() -> QuerySet[Report, Any]:
    """Each word once for each thing asked of it, the most reported first."""
    counted = Report.objects.values("word", "missing", slug=F("dictionary__slug")).annotate(count=Count("pk"))
    return counted.order_by("-count", "slug", "word", "missing")


def choice_of(word: str, missing: bool) -> str:
    """How a ruling names the reports that ask one thing of a word."""
    return f"{'add' if missing else 'remove'}:{word}"


def settle(admin: User, dictionary: str, words: Sequence[str], accept: bool) -> Ruling:
    """Close the reports that are still waiting. Each of `words` is a `choice_of`, or bare for both kinds."""
    version = lookup.choose(admin, Role.WORDS, dictionary)
    chosen = set(map(lookup.wordbook(version).language.fold, words))
    waiting = version.dictionary.reports.filter(word__in=[choice.rpartition(":")[2] for choice in chosen])
    reports = [each for each in waiting if chosen & {each.word, choice_of(each.word, each.missing)}]
    if accept and (torn := _chosen_both_ways(reports, chosen)):
        raise PuzzleError("words", _("“%s” cannot be both added and removed.") % min(torn))
    revised = _grant(admin, dictionary, reports) if accept else None
    closed, _by_model = Report.objects.filter(pk__in=[each.pk for each in reports]).delete()
    return Ruling(closed, revised)


def _chosen_both_ways(reports: list[Report], chosen: set[str]) -> set[str]:
    return {each.word for each in reports if {choice_of(each.word, side) for side in (True, False)} <= chosen}


def _grant(admin: User, dictionary: str, reports: list[Report]) -> Version | None:
    """One new version, unless it would change nothing."""
    live = lookup.choose(admin, Role.WORDS, dictionary)
    lexicon = lookup.wordbook(live).lexicon
    add, remove = ({each.word for each in reports if each.missing is side} for side in (True, False))
    # Of opposite reports, the one that asks for a change is granted.
    for word in add & remove:
        (add if word in lexicon else remove).discard(word)
    try:
        return revisions.revise(admin, dictionary, sorted(add), sorted(remove))
    except PuzzleError:
        # All may be as asked already, perhaps because the same ruling was sent twice.
        if revisions.changed_by(lookup.choose(admin, Role.WORDS, dictionary), sorted(add), sorted(remove)):
            raise
        return None
