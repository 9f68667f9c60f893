"""Which dictionary answers a request, and its words."""

from functools import lru_cache

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.queries import first_of
from puzzlesite.dictionaries import storage
from puzzlesite.dictionaries.models import BUILT_IN, Dictionary, Role, Version
from solver.errors import PuzzleError
from solver.lexicon import Glossary, Language, Lexicon, Wordbook


def visible(user: Visitor) -> QuerySet[Dictionary]:
    """The published dictionaries that this visitor may use."""
    published = Dictionary.objects.exclude(live=None).select_related("live").defer("live__report")
    return published if user.is_staff else published.filter(hidden=False)


def listed(user: Visitor) -> QuerySet[Dictionary]:
    """The same, and for staff those that are not yet published too."""
    return Dictionary.objects.select_related("live").defer("live__report") if user.is_staff else visible(user)


@first_of
def _default(user_id: int | None, role: Role) -> QuerySet[Dictionary]:
    chosen = Q(defaults__user=None) | Q(defaults__user=user_id)
    usable = Dictionary.objects.filter(chosen, defaults__role=role, hidden=False, live__isnull=False)
    return usable.order_by(F("defaults__user").asc(nulls_last=True))


@first_of
def _published(slug: str) -> QuerySet[Dictionary]:
    return Dictionary.objects.filter(slug=slug).exclude(live=None)


@first_of
def _dictionary(pk: int) -> QuerySet[Dictionary]:
    return Dictionary.objects.filter(pk=pk)


@first_of
def _version(pk: int) -> QuerySet[Version]:
    return Version.objects.filter(pk=pk).defer("report").order_by()


def default_slug(user: Visitor, role: Role) -> str:
    """The user's choice, or else the site's. A choice that has been hidden is passed over."""
    default = _default(user.pk, role)
    return default.slug if default else BUILT_IN


def choose(user: Visitor, role: Role, slug: str = "", field: str = "dictionary") -> Version:
    """The live version of the dictionary named, or of this role's default. `slug@2` is an earlier one."""
    name, pinned, number = (slug or default_slug(user, role)).partition("@")
    dictionary = _published(name)
    if not dictionary or (dictionary.hidden and not user.is_staff):
        raise PuzzleError(field, _("There is no dictionary named “%s”.") % name)
    version = _version(dictionary.live_id)
    assert version, "A live version is never deleted."
    if pinned:
        if not (number.isdecimal() and 1 <= int(number) <= version.number):
            raise PuzzleError(field, _("That dictionary has no published version “%s”.") % number)
        version = dictionary.versions.defer("report").get(number=int(number))
    version.dictionary = dictionary
    return version


def name_of(version: Version) -> str:
    """What to give `choose` to get this version again, or the live one if it has been rolled back."""
    superseded = version.pk < (version.dictionary.live_id or 0)
    return f"{version.dictionary.slug}@{version.number}" if superseded else version.dictionary.slug


def live_version(version: Version) -> Version:
    """The version that now answers for the same dictionary."""
    return version_by_id(version.dictionary.live_id or version.pk)


def version_by_id(version_id: int) -> Version:
    version = _version(version_id)
    dictionary = version and _dictionary(version.dictionary_id)
    if not (version and dictionary):
        raise Version.DoesNotExist
    version.dictionary = dictionary
    return version


def lender(language: str) -> Wordbook | None:
    """The newest built-in dictionary of a language, from which the others borrow what they lack."""
    version = Version.objects.filter(built_in=True, dictionary__language=language).first()
    return wordbook(version) if version else None


def wordbook(version: Version) -> Wordbook:
    """The same object each time while it is in use, so it can key other caches."""
    return _open(version.lexicon, version.glossary, version.dictionary.language)


@lru_cache(maxsize=32)
def _open(lexicon: str, glossary: str, language: str) -> Wordbook:
    return Wordbook(
        storage.open_cached(lexicon, Lexicon.open),
        Language.named(language),
        storage.open_cached(glossary, Glossary.open),
    )
