"""Adding and removing single words, which makes a new version."""

from collections.abc import Sequence
from dataclasses import asdict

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


def revise(user: User | None, slug: str, add: Sequence[str] = (), remove: Sequence[str] = ()) -> Version:
    """Publish the live version with these words added and removed. Call it outside a transaction.

    If another version goes live meanwhile, the change is made again on top of that one, so neither is lost.
    A word that is already as asked is passed over; it is a PuzzleError if that leaves nothing to do.
    """
    for _try in range(TRIES):
        dictionary = Dictionary.objects.select_related("live").named(slug).first()
        if not dictionary or not dictionary.live:
            raise PuzzleError("dictionary", _("There is no published dictionary named “%s”.") % slug)
        fields = _build(dictionary.live, add, remove)
        with transaction.atomic():
            if versions.locked(dictionary).live_id == dictionary.live_id:
                return versions.add_version(
                    slug, "", dictionary.language, publish=True, created_by=user, **fields
                )
    raise PuzzleError("", _("The dictionary keeps changing. Try again in a moment."))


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
