"""Which dictionary answers a request, and its words."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import books
from puzzlesite.dictionaries.models import BUILT_IN, Dictionaries, Dictionary, Role, Version
from solver.errors import PuzzleError

wordbook = books.wordbook
lender = books.lender

# Nearly every request makes these queries, and the ORM would take longer to write one than to run it.
CALLED = """
    SELECT id, slug FROM dictionaries_dictionary
    WHERE UPPER(%s) IN (UPPER(slug), UPPER(name)) AND live_id IS NOT NULL AND (%s OR NOT hidden) ORDER BY slug
"""
VERSIONS = """
    SELECT v.id, v.dictionary_id, v.number, v.language, v.published, v.revises_id, v.lexicon, v.glossary,
        v.word_count, v.built_in, v.revises_built_in, d.slug, d.name, d.live_id
    FROM dictionaries_version v JOIN dictionaries_dictionary d ON d.id = v.dictionary_id
"""
LIVE = "WHERE v.id = d.live_id AND UPPER(d.slug) = UPPER(%s) AND (%s OR NOT d.hidden) ORDER BY d.slug <> %s"
# The user's choice, or else the site's, or else the built-in dictionary.
DEFAULT = """
    LEFT JOIN dictionaries_default f
        ON f.dictionary_id = d.id AND f.role = %s AND (f.user_id = %s OR f.user_id IS NULL)
    WHERE v.id = d.live_id AND NOT d.hidden AND (f.id IS NOT NULL OR d.slug = %s)
    ORDER BY f.user_id IS NULL, f.id IS NULL
"""


def visible(user: Visitor) -> Dictionaries:
    """The published dictionaries that this visitor may use."""
    return Dictionary.objects.usable(user.is_staff).with_live()


def listed(user: Visitor) -> Dictionaries:
    """The same, and for staff those that are not yet published too."""
    return Dictionary.objects.with_live() if user.is_staff else visible(user)


def live_versions(user: Visitor) -> QuerySet[Version]:
    live = Version.objects.filter(pk__in=visible(user).values("live"))
    return live.select_related("dictionary").defer("report")


def among(dictionaries: Dictionaries, slug: str) -> Dictionary:
    """The one that an address names, or a 404."""
    return get_object_or_404(dictionaries.named(slug)[:1])


def _version(which: str, *params: object) -> Version | None:
    """With its dictionary. A field that is not among the columns is read when it is used."""
    row: Any = next(iter(Version.objects.raw(f"{VERSIONS} {which} LIMIT 1", params)), None)
    if row:
        known = {"id": row.dictionary_id, "slug": row.slug, "name": row.name, "live_id": row.live_id}
        row.dictionary = Dictionary.from_db(DEFAULT_DB_ALIAS, list(known), list(known.values()))
    return row


def default_slug(user: Visitor, role: Role) -> str:
    """The user's choice, or else the site's. A choice that has been hidden is passed over."""
    default = _version(DEFAULT, role.value, user.pk, BUILT_IN)
    return default.dictionary.slug if default else BUILT_IN


def slug_for(user: Visitor, name: str) -> str:
    """From a dictionary's slug or name, as a file may give it. Empty if there is none."""
    called = Dictionary.objects.raw(CALLED, [name, user.is_staff]) if name and name.isprintable() else []
    return next((each.slug for each in called), "")


def choose(user: Visitor, role: Role, slug: str = "", field: str = "dictionary") -> Version:
    """The live version of the dictionary named, or of this role's default. `slug@2` is an earlier one."""
    name, pinned, number = (slug or BUILT_IN).partition("@")
    default = None if slug else _version(DEFAULT, role.value, user.pk, BUILT_IN)
    live = default or _version(LIVE, name, user.is_staff, name)
    if not live:
        raise PuzzleError(field, _("There is no dictionary named “%s”.") % name)
    if not pinned:
        return live
    earlier = live.dictionary.versions.filter(published=True, number__lte=live.number).defer("report")
    if number.isdecimal() and (version := earlier.filter(number=int(number)).first()):
        return version
    raise PuzzleError(field, _("That dictionary has no published version “%s”.") % number)


def name_of(version: Version) -> str:
    """What to give `choose` to get this version again, or the live one if it has been rolled back."""
    slug = version.dictionary.slug
    return f"{slug}@{version.number}" if version.is_superseded else slug


def live_version(version: Version) -> Version:
    """The version that now answers for the same dictionary."""
    return version if version.is_live else version_by_id(version.dictionary.live_id or version.pk)


def version_by_id(version_id: int) -> Version:
    version = _version("WHERE v.id = %s", version_id)
    if not version:
        raise Version.DoesNotExist
    return version
