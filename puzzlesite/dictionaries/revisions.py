"""Adding and removing single words, which makes a new version."""

from collections.abc import Sequence
from dataclasses import asdict
from operator import attrgetter

from django.db import transaction
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import books, defaults, storage, versions
from puzzlesite.dictionaries.models import Dictionary, Version
from solver import wordlists
from solver.errors import PuzzleError
from solver.wordlists.revising import revision_report

MAX_TYPED = 20_000
TRIES = 5


def revise(
    user: User | None, slug: str, add: Sequence[str] = (), remove: Sequence[str] = (), *, alone: bool = False
) -> Version:
    """Publish the live version with these words added and removed. Call it outside a transaction.

    A built-in list's twin changes with it, unless it is revised `alone`. If only the twin needs the change,
    the twin's new version is returned.
    If another version goes live meanwhile, the change is made again on top of that one, so neither is lost.
    A word that is already as asked is passed over; it is a PuzzleError if that leaves nothing to do.
    """
    for _try in range(TRIES):
        dictionary = Dictionary.objects.named(slug).select_related("live").first()
        if not dictionary or not dictionary.live:
            raise PuzzleError("dictionary", _("There is no published dictionary named “%s”.") % slug)
        # With nothing to change, building says why.
        bases = changed_by(dictionary.live, add, remove, alone=alone) or [dictionary.live]
        built = {base: _build(base, add, remove) for base in bases}
        with transaction.atomic():
            if _are_still_live(bases):
                made = [_publish(user, base, fields) for base, fields in built.items()]
                return made[0]
    raise PuzzleError("", _("Somebody else is changing this dictionary. Try again in a moment."))


def changed_by(
    live: Version, add: Sequence[str], remove: Sequence[str], *, alone: bool = False
) -> list[Version]:
    """Those of this version and its twin that lack a word to add, or have one to remove."""
    twin = None if alone else versions.twin_of(live)
    return [version for version in filter(None, [live, twin]) if _differs(version, add, remove)]


def _differs(version: Version, add: Sequence[str], remove: Sequence[str]) -> bool:
    book = books.wordbook(version)
    return any(wordlists.changing(book, *(book.read_words(" ".join(words)) for words in (add, remove))))


def _are_still_live(bases: list[Version]) -> bool:
    """It locks their dictionaries, always in one order, so that two revisions cannot wait on each other."""
    in_order = sorted(bases, key=attrgetter("dictionary_id"))
    return all(versions.locked(base.dictionary).live_id == base.pk for base in in_order)


def _publish(user: User | None, base: Version, fields: dict[str, object]) -> Version:
    return versions.add_version(
        base.dictionary.slug, "", base.language, publish=True, created_by=user, **fields
    )


def _build(base: Version, add: Sequence[str], remove: Sequence[str]) -> dict[str, object]:
    before = books.wordbook(base)
    added, removed = map(before.lexicon.alphabet.sorted, wordlists.check_revision(before, add, remove))
    revision = books.Revision(frozenset(added), frozenset(removed))
    book = books.revised(base, revision)
    if objection := defaults.objection_to(book, base.dictionary):
        raise PuzzleError("remove", objection)
    changes = wordlists.Changes(len(added), len(removed), added, removed)
    return books.store(book, whole=False) | {
        "report": asdict(revision_report(book)) | {"changes": {"since": base.number} | asdict(changes)},
        "source": storage.put(revision.to_bytes()),
        "revises": base,
        "revises_built_in": base.is_built_in_list,
    }
