"""Which dictionary answers a request, and its words."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.languages import language_of
from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import books, privacy
from puzzlesite.dictionaries.models import BUILT_IN, Dictionaries, Dictionary, Role, Version
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES

wordbook = books.wordbook
lender = books.lender

# Nearly every request makes these queries, and the ORM would take longer to write one than to run it.
CALLED = """
    SELECT id, slug FROM dictionaries_dictionary
    WHERE UPPER(%s) IN (UPPER(slug), UPPER(name)) AND live_id IS NOT NULL AND NOT private
        AND (%s OR NOT hidden) ORDER BY slug
"""
VERSIONS = """
    SELECT v.id, v.dictionary_id, v.number, v.language, v.published, v.revises_id, v.lexicon, v.glossary,
        v.word_count, v.built_in, v.revises_built_in, d.slug, d.name, d.live_id, d.private
    FROM dictionaries_version v JOIN dictionaries_dictionary d ON d.id = v.dictionary_id
"""
LIVE = """
    WHERE v.id = d.live_id AND UPPER(d.slug) = UPPER(%s) AND (%s AND NOT d.private OR NOT d.hidden)
    ORDER BY d.slug <> %s
"""
# The user's choice, or else the site's, or else the built-in dictionary.
DEFAULT = """
    LEFT JOIN dictionaries_default f
        ON f.dictionary_id = d.id AND f.role = %s AND (f.user_id = %s OR f.user_id IS NULL)
    WHERE v.id = d.live_id AND NOT d.hidden AND (f.id IS NOT NULL OR d.slug = %s)
    ORDER BY f.user_id IS NULL, f.id IS NULL
"""
# The user's choice, or else one in a language: the site's default, or the one named for it, or the largest.
IN_LANGUAGE = """
    LEFT JOIN dictionaries_default f
        ON f.dictionary_id = d.id AND f.role = %s AND (f.user_id = %s OR f.user_id IS NULL)
    WHERE v.id = d.live_id AND NOT d.hidden
        AND (f.user_id IS NOT NULL OR NOT d.private AND d.language = %s AND v.word_count >= %s)
    ORDER BY f.user_id IS NULL, f.id IS NULL, LOWER(d.slug) <> d.language, v.word_count DESC, d.id
"""
# A shorter list is not enough to play a language with.
FEWEST_FOR_A_LANGUAGE = 1000


def visible(user: Visitor) -> Dictionaries:
    """The published dictionaries that this visitor may use."""
    return listed(user).exclude(live=None)


def listed(user: Visitor) -> Dictionaries:
    """The same, and for staff those that are not yet published too."""
    public = Q(private=False) if user.is_staff else Q(private=False, hidden=False, live__isnull=False)
    own = Q(pk__in=privacy.readable(user).values("pk"), hidden=False)
    return Dictionary.public_and_private.filter(public | own).with_live()


def live_versions(user: Visitor) -> QuerySet[Version]:
    live = Version.objects.filter(pk__in=visible(user).values("live"))
    return live.select_related("dictionary").defer("report")


def among(dictionaries: Dictionaries, slug: str) -> Dictionary:
    """The one that an address names, or a 404."""
    return get_object_or_404(dictionaries.named(slug)[:1])


def public(slug: str) -> Dictionary:
    return among(Dictionary.objects.get_queryset(), slug)


def _version(which: str, *params: object) -> Version | None:
    """With its dictionary. A field that is not among the columns is read when it is used."""
    row: Any = next(iter(Version.objects.raw(f"{VERSIONS} {which} LIMIT 1", params)), None)
    if row:
        known = {"id": row.dictionary_id, "slug": row.slug, "name": row.name, "live_id": row.live_id}
        known["private"] = bool(row.private)
        row.dictionary = Dictionary.from_db(DEFAULT_DB_ALIAS, list(known), list(known.values()))
    return row


def languages() -> list[str]:
    """Those that the site can be played in."""
    enough = Dictionary.objects.filter(hidden=False, live__word_count__gte=FEWEST_FOR_A_LANGUAGE)
    found = set(enough.values_list("language", flat=True))
    return [code for code, language in LANGUAGES.items() if code in found and language.letters]


def require_language(language: str) -> None:
    """Empty means the site's usual dictionaries."""
    if language and language not in (offered := languages()):
        message = _("This site has no puzzles in that language. It has: %s.") % ", ".join(offered)
        raise PuzzleError("language", message)


def _default(user: int | None, role: Role, language: str) -> Version:
    """A choice that has been hidden is passed over, and so is a language that the site no longer has."""
    in_language = language and _version(IN_LANGUAGE, role.value, user, language, FEWEST_FOR_A_LANGUAGE)
    if default := in_language or _version(DEFAULT, role.value, user, BUILT_IN):
        return default
    raise PuzzleError("dictionary", _("There is no dictionary named “%s”.") % BUILT_IN)


def site_default(role: Role, language: str = "") -> Version:
    return _default(None, role, language)


def default_slug(user: Visitor, role: Role) -> str:
    return choose(user, role).dictionary.slug


def slug_for(user: Visitor, name: str) -> str:
    """From a dictionary's slug or name, as a file may give it. Empty if there is none."""
    if not name or not name.isprintable():
        return ""
    called = Dictionary.objects.raw(CALLED, [name, user.is_staff])
    if public := next((each.slug for each in called), ""):
        return public
    own = privacy.readable(user).filter(Q(slug__iexact=name) | Q(name__iexact=name), hidden=False)
    return own.values_list("slug", flat=True).first() or ""


def choose(user: Visitor, role: Role, slug: str = "", field: str = "dictionary") -> Version:
    """The live version of the dictionary named, or of this role's default. `slug@2` is an earlier one."""
    if not slug:
        default = _default(user.pk, role, language_of(user))
        # They may have left the club whose list they chose.
        return default if privacy.may_read(user, default) else site_default(role, language_of(user))
    name, pinned, number = slug.partition("@")
    live = _version(LIVE, name, user.is_staff, name)
    if not live or not privacy.may_read(user, live):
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


def open_to(user: Visitor, version: Version) -> Version:
    """For one that was stored. A private list that they can no longer read gives way to the site's own."""
    return version if privacy.may_read(user, version) else site_default(Role.WORDS, version.language)


def live_version(version: Version) -> Version:
    """The version that now answers for the same dictionary."""
    return version if version.is_live else version_by_id(version.dictionary.live_id or version.pk)


def version_by_id(version_id: int) -> Version:
    version = _version("WHERE v.id = %s", version_id)
    if not version:
        raise Version.DoesNotExist
    return version
