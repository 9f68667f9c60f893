"""Which dictionary each game starts with: the site's choice, and each user's own."""

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.sentences import Say
from puzzlesite.dictionaries import books, lookup, privacy
from puzzlesite.dictionaries.models import Default, Dictionary, Role
from solver.errors import PuzzleError
from solver.lexicon import Wordbook

OCTORDLE_LENGTH = 5


def in_force(user: User | None) -> dict[str, str]:
    """The slug that answers in each role, for this user or for a guest who has chosen no language."""
    return {role.value: lookup.default_slug(user, role) for role in Role} if user else of_site()


def of_site(language: str = "") -> dict[str, str]:
    return {role.value: lookup.site_default(role, language).dictionary.slug for role in Role}


def chosen(user: User | None) -> dict[str, Dictionary]:
    """The user's own choices, or the site's, whether or not they are hidden just now."""
    return {
        each.role: each.dictionary for each in Default.objects.filter(user=user).select_related("dictionary")
    }


def choose(user: User | None, **slugs: str | None) -> dict[str, str]:
    """Set the roles named, all or none, for a user or else for the site. An empty slug clears a choice."""
    before = {role: dictionary.slug for role, dictionary in chosen(user).items()}
    changed = {role: slug for role, slug in slugs.items() if slug != before.get(role)}
    dictionaries = {
        role: _suitable(user, Role(role), slug) if slug else None for role, slug in changed.items()
    }
    with transaction.atomic():
        for role, dictionary in dictionaries.items():
            if dictionary:
                Default.objects.update_or_create(user=user, role=role, defaults={"dictionary": dictionary})
            else:
                Default.objects.filter(user=user, role=role).delete()
    return in_force(user)


def roles_of(dictionary: Dictionary) -> list[Role]:
    """What the site uses it for, or would if it were not hidden."""
    site, choices = in_force(None), chosen(None)
    return [role for role in Role if site[role] == dictionary.slug or choices.get(role) == dictionary]


def objection_to(book: Wordbook, dictionary: Dictionary) -> str:
    """Why these words cannot go live in a dictionary that is one of the site's defaults, if they cannot."""
    if all(_serves(book, role) for role in roles_of(dictionary)):
        return ""
    return Say.default_lacks_words(name=dictionary.name)


def _serves(book: Wordbook, role: Role) -> bool:
    return role not in (Role.ANSWERS, Role.GUESSES) or OCTORDLE_LENGTH in book.lexicon.lengths


def _suitable(user: User | None, role: Role, slug: str) -> Dictionary:
    """A private list of theirs, or one that a guest can find, since a hidden one is nobody's default."""
    is_own = user and privacy.readable(user).named(slug).exists()
    version = lookup.choose(user if user and is_own else AnonymousUser(), role, slug, field=role.value)
    if not _serves(books.wordbook(version), role):
        raise PuzzleError(role.value, _("“%s” has no words of five letters.") % version.dictionary.name)
    return version.dictionary
