"""Which dictionary answers a request, and its words."""

from functools import lru_cache

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import storage
from puzzlesite.dictionaries.models import BUILT_IN, Default, Dictionary, Role, Version
from solver.errors import PuzzleError
from solver.lexicon import Glossary, Language, Lexicon, Wordbook


def visible(user: Visitor) -> QuerySet[Dictionary]:
    """The published dictionaries that this visitor may use."""
    published = Dictionary.objects.exclude(live=None).select_related("live").defer("live__report")
    return published if user.is_staff else published.filter(hidden=False)


def listed(user: Visitor) -> QuerySet[Dictionary]:
    """The same, and for staff those that are not yet published too."""
    return Dictionary.objects.select_related("live").defer("live__report") if user.is_staff else visible(user)


def default_slug(user: Visitor, role: Role) -> str:
    """The user's choice, or else the site's. A choice that has been hidden is passed over."""
    choices = Default.objects.filter(
        Q(user=None) | Q(user=user.pk), role=role, dictionary__hidden=False, dictionary__live__isnull=False
    ).order_by(F("user").asc(nulls_last=True))
    return choices.values_list("dictionary__slug", flat=True).first() or BUILT_IN


def choose(user: Visitor, role: Role, slug: str = "", field: str = "dictionary") -> Version:
    """The live version of the dictionary named, or of this role's default. `slug@2` is an earlier one."""
    name, pinned, number = (slug or default_slug(user, role)).partition("@")
    dictionary = visible(user).filter(slug=name).first()
    if dictionary is None or dictionary.live is None:
        raise PuzzleError(field, _("There is no dictionary named “%s”.") % name)
    version = dictionary.live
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


def version_by_id(version_id: int) -> Version:
    return Version.objects.select_related("dictionary").defer("report").get(pk=version_id)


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
