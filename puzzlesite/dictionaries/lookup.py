"""Which dictionary answers a request, and its words."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import F, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.queries import first_of
from puzzlesite.dictionaries import books
from puzzlesite.dictionaries.models import BUILT_IN, Dictionaries, Dictionary, Role, Version
from solver.errors import PuzzleError

wordbook = books.wordbook
lender = books.lender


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


@first_of
def _default(user_id: int | None, role: Role) -> QuerySet[Dictionary]:
    chosen = Q(defaults__user=None) | Q(defaults__user=user_id)
    usable = visible(AnonymousUser()).filter(chosen, defaults__role=role)
    return usable.order_by(F("defaults__user").asc(nulls_last=True))


@first_of
def _named(slug: str, is_staff: bool) -> QuerySet[Dictionary]:
    return Dictionary.objects.usable(is_staff).with_live().named(slug)


@first_of
def _called(name: str, is_staff: bool) -> QuerySet[Dictionary]:
    return Dictionary.objects.usable(is_staff).filter(Q(slug__iexact=name) | Q(name__iexact=name))


@first_of
def _version(pk: int) -> QuerySet[Version]:
    return Version.objects.filter(pk=pk).select_related("dictionary").defer("report").order_by()


def default_slug(user: Visitor, role: Role) -> str:
    """The user's choice, or else the site's. A choice that has been hidden is passed over."""
    default = _default(user.pk, role)
    return default.slug if default else BUILT_IN


def called(user: Visitor, name: str) -> Dictionary | None:
    """By its slug or its name, as a file may give it."""
    return _called(name, user.is_staff) if name and name.isprintable() else None


def choose(user: Visitor, role: Role, slug: str = "", field: str = "dictionary") -> Version:
    """The live version of the dictionary named, or of this role's default. `slug@2` is an earlier one."""
    name, pinned, number = (slug or BUILT_IN).partition("@")
    default = None if slug else _default(user.pk, role)
    dictionary = default or _named(name, user.is_staff)
    if not dictionary:
        raise PuzzleError(field, _("There is no dictionary named “%s”.") % name)
    live = dictionary.live
    assert live, "A live version is never deleted."
    live.dictionary = dictionary
    if not pinned:
        return live
    earlier = dictionary.versions.filter(published=True, number__lte=live.number).defer("report")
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
    version = _version(version_id)
    if not version:
        raise Version.DoesNotExist
    return version
