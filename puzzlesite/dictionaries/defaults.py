"""Which dictionary each game starts with: the site's choice, and each user's own."""

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Default, Dictionary, Role
from solver.errors import PuzzleError

OCTORDLE_LENGTH = 5


def in_force(user: User | None) -> dict[str, str]:
    """The slug that answers in each role, for this user or for a guest."""
    return {role.value: lookup.default_slug(user or AnonymousUser(), role) for role in Role}


def chosen(user: User) -> dict[str, str]:
    """The user's own choices, where they have not left it to the site."""
    return dict(Default.objects.filter(user=user).values_list("role", "dictionary__slug"))


def choose(user: User | None, **slugs: str | None) -> dict[str, str]:
    """Set the roles named, all or none, for a user or else for the site. An empty slug clears a choice."""
    dictionaries = {role: _suitable(Role(role), slug) if slug else None for role, slug in slugs.items()}
    with transaction.atomic():
        for role, dictionary in dictionaries.items():
            if dictionary:
                Default.objects.update_or_create(user=user, role=role, defaults={"dictionary": dictionary})
            else:
                Default.objects.filter(user=user, role=role).delete()
    return in_force(user)


def _suitable(role: Role, slug: str) -> Dictionary:
    """As a guest would find it, since a hidden dictionary is nobody's default."""
    version = lookup.choose(AnonymousUser(), role, slug, field=role.value)
    if (
        role in (Role.ANSWERS, Role.GUESSES)
        and OCTORDLE_LENGTH not in lookup.wordbook(version).lexicon.lengths
    ):
        raise PuzzleError(role.value, _("“%s” has no words of five letters.") % version.dictionary.name)
    return version.dictionary
