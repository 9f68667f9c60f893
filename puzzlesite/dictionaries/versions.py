"""Making and publishing versions."""

from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from puzzlesite.dictionaries import storage
from puzzlesite.dictionaries.models import BUILT_IN, Dictionary, Version
from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.wordlists import builtin


def store(book: Wordbook) -> dict[str, Any]:
    """Put the compiled files in the database, and return the fields of a version that describe them."""
    return {
        "word_count": len(book.lexicon),
        "graph": asdict(book.lexicon.size),
        "lexicon": storage.put_and_cache(book.lexicon.to_bytes()),
        "glossary": storage.put_and_cache(book.glossary.to_bytes()),
    }


def locked(slug: str) -> Dictionary:
    """Every change to a dictionary takes this lock first, inside a transaction."""
    return Dictionary.objects.select_for_update(no_key=True).get(slug=slug)


@transaction.atomic
def add_version(slug: str, name: str, language: str, *, publish: bool, **fields: Any) -> Version:
    Dictionary.objects.get_or_create(slug=slug, defaults={"name": name or slug, "language": language})
    dictionary = locked(slug)
    if dictionary.language != language:
        raise PuzzleError(
            "language", _("“%s” has just been made in another language. Upload it again.") % slug
        )
    number = (dictionary.versions.aggregate(last=Max("number"))["last"] or 0) + 1
    version = Version.objects.create(dictionary=dictionary, number=number, **fields)
    dictionary.name = name or dictionary.name
    if publish:
        dictionary.live = version
    dictionary.save()
    return version


def publish(version: Version) -> Version:
    """One write, so a request is answered wholly by the old version or by the new."""
    version.dictionary.live = version
    version.dictionary.save(update_fields=["live"])
    return version


def change(dictionary: Dictionary, **fields: Any) -> Dictionary:
    """Set its `name`, or whether it is `hidden`."""
    if fields.get("hidden") and dictionary.is_built_in:
        raise PuzzleError(
            "hidden", _("The built-in dictionary answers when no other can, so it cannot be hidden.")
        )
    for field, value in fields.items():
        setattr(dictionary, field, value)
    dictionary.save(update_fields=fields)
    return dictionary


@transaction.atomic
def discard(dictionary: Dictionary) -> None:
    """Delete a dictionary that was only ever previewed, which frees its slug."""
    if locked(dictionary.slug).live_id:
        raise PuzzleError("", _("Puzzles and history may rest on a published dictionary. Hide it instead."))
    dictionary.versions.all().delete()
    dictionary.delete()


def load_built_in() -> None:
    """Add the dictionary that came with this release. It goes live unless an admin's own version is."""
    source = builtin.english_source()
    if Version.objects.filter(built_in=True, source=storage.digest(source)).exists():
        return
    fields = store(builtin.english()) | {"source": storage.put(source), "built_in": True}
    known = Dictionary.objects.filter(slug=BUILT_IN).first()
    publish = not (known and known.live) or known.live.built_in
    add_version(BUILT_IN, "" if known else "English", "english", publish=publish, **fields)
