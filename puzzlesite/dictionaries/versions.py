"""Making, publishing and discarding versions."""

import secrets
from typing import Any

from django.db import transaction
from django.db.models import ProtectedError, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.dictionaries import books, defaults, storage
from puzzlesite.dictionaries.books import store
from puzzlesite.dictionaries.models import BUILT_IN, FOR_GAMES, Dictionary, Role, Version
from solver.errors import PuzzleError
from solver.wordlists import builtin


def locked(dictionary: Dictionary) -> Dictionary:
    """Every change to a dictionary takes this lock first, in a transaction. A discarded one is a 404."""
    return get_object_or_404(Dictionary.objects.select_for_update(no_key=True), pk=dictionary.pk)


def unguessable(slug: str) -> str:
    return f"{slug[:40]}-{secrets.token_hex(4)}"


@transaction.atomic
def add_version(slug: str, name: str, language: str, *, publish: bool, **fields: Any) -> Version:
    known = Dictionary.objects.named(slug).select_for_update(no_key=True).first()
    # A player cannot keep a slug from the site.
    Dictionary.public_and_private.named(slug).filter(private=True).update(slug=unguessable(slug))
    dictionary = known or locked(Dictionary.objects.get_or_create(slug=slug, defaults={"name": slug})[0])
    _require_language(dictionary, language)
    dictionary.last_number += 1
    version = dictionary.versions.create(
        number=dictionary.last_number, language=language, new_name=name, **fields
    )
    if publish:
        _make_live(dictionary, version)
    elif not dictionary.live_id:
        # No player sees an unpublished dictionary, so it may as well look like its latest preview.
        _describe(dictionary, version)
    dictionary.save()
    return version


def publish(version: Version, replacing: int | None = None) -> Version:
    """One write, so a request is answered wholly by the old version or by the new.

    `replacing` is the number of the version that the admin saw was live, or 0 if none was.
    """
    if objection := defaults.objection_to(books.wordbook(version), version.dictionary):
        raise PuzzleError("", objection)
    with transaction.atomic():
        dictionary = locked(version.dictionary)
        version = get_object_or_404(dictionary.versions, pk=version.pk)
        live_number = dictionary.live.number if dictionary.live else 0
        if replacing not in (None, live_number) and not version.is_live:
            message = _("Version %d has gone live since that page was opened, so nothing was changed.")
            raise PuzzleError("", message % live_number)
        _require_language(dictionary, version.language)
        _make_live(dictionary, version)
        dictionary.save()
    return version


def _require_language(dictionary: Dictionary, language: str) -> None:
    if dictionary.live_id and dictionary.language != language:
        message = _(
            "“%s” has been published in another language. Upload this list under another short name (slug)."
        )
        raise PuzzleError("language", message % dictionary.slug)


def _describe(dictionary: Dictionary, version: Version) -> None:
    """A version that brings no name takes the dictionary's, and keeps it for a roll-back to restore."""
    dictionary.name = version.new_name = version.new_name or dictionary.name
    dictionary.language = version.language
    version.save(update_fields=["new_name"])


def _make_live(dictionary: Dictionary, version: Version) -> None:
    _describe(dictionary, version)
    version.published = True
    version.save(update_fields=["published"])
    dictionary.live = version


def change(dictionary: Dictionary, **fields: Any) -> Dictionary:
    """Set its `name`, or whether it is `hidden` or may be used `offline`."""
    if fields.get("hidden") and dictionary.is_built_in:
        raise PuzzleError(
            "hidden", _("The built-in dictionary cannot be hidden, because the site falls back on it.")
        )
    with transaction.atomic():
        dictionary = locked(dictionary)
        if "name" in fields:
            _rename_versions(dictionary, fields["name"])
        for field, value in fields.items():
            setattr(dictionary, field, value)
        dictionary.save()
    return dictionary


def _rename_versions(dictionary: Dictionary, name: str) -> None:
    """Those that share the live version's name, so that a roll-back among them does not undo the change."""
    old = dictionary.live.new_name if dictionary.live else dictionary.name
    dictionary.versions.filter(new_name=old).update(new_name=name)


@transaction.atomic
def discard(dictionary: Dictionary) -> None:
    """Delete a dictionary that was only ever previewed, which frees its slug."""
    if locked(dictionary).live_id:
        raise PuzzleError(
            "", _("A published dictionary cannot be deleted, as games may use it. Hide it instead.")
        )
    dictionary.versions.all().delete()
    dictionary.delete()


@transaction.atomic
def discard_preview(version: Version) -> None:
    """Delete a version that was never published. A dictionary goes with its last one."""
    dictionary = locked(version.dictionary)
    version = get_object_or_404(dictionary.versions, pk=version.pk)
    refusal = PuzzleError("", _("A published version cannot be deleted, as games may use it."))
    if version.published:
        raise refusal
    if version.built_in:
        raise PuzzleError("", _("That version came with the site, so it cannot be deleted."))
    try:
        version.delete()
    except ProtectedError:  # Release 1.0.0 kept no record of a version that was rolled back.
        raise refusal from None
    latest = dictionary.versions.first()
    if not latest:
        dictionary.delete()
    elif not dictionary.live_id:
        _describe(dictionary, latest)
        dictionary.save()


def twin_of(live: Version) -> Version | None:
    """The live version of the other built-in dictionary, unless an upload has replaced either."""
    if not live.is_built_in_list or live.dictionary.slug.lower() not in (BUILT_IN, FOR_GAMES):
        return None
    other = _live_built_in().exclude(dictionary=live.dictionary).first()
    return other if other and other.is_built_in_list else None


def _live_built_in() -> QuerySet[Version]:
    both = Dictionary.objects.filter(Q(slug__iexact=BUILT_IN) | Q(slug__iexact=FOR_GAMES))
    return Version.objects.filter(pk__in=both.values("live")).select_related("dictionary").defer("report")


def load_built_in() -> None:
    """Add the dictionaries that came with this release. They wait as previews behind an admin's work."""
    is_new_site = not Version.objects.exists()
    _load(BUILT_IN, "English")
    # An older site may have given the slug to a list in another language.
    if not Dictionary.objects.named(FOR_GAMES).exclude(language="english").exists():
        _load(FOR_GAMES, "English for games")
    if is_new_site:
        defaults.choose(None, **{Role.SCRABBLE.value: FOR_GAMES})


def _load(slug: str, name: str) -> None:
    source, known = builtin.english_source(), Dictionary.objects.named(slug).first()
    if known and known.versions.filter(built_in=True, source=storage.digest(source)).exists():
        return
    fields = store(builtin.english()) | {"source": storage.put(source), "built_in": True}
    # If only one moved to the new release, the two would disagree.
    is_revised = _live_built_in().filter(revises_built_in=True).exists()
    publish = not (known and known.live) or (known.live.built_in and not is_revised)
    add_version(slug, "" if known else name, "english", publish=publish, **fields)
