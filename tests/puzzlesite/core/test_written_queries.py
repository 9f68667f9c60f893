"""The queries that are written in SQL read what the ORM would, afresh each time."""

from itertools import product

import pytest
from django.contrib.auth.models import AnonymousUser

from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import BUILT_IN, Default, Dictionary, Role, Version
from solver.errors import PuzzleError


def fields_of(row):
    return {field.name: repr(field.value_from_object(row)) for field in row._meta.fields}


def test_a_version_comes_whole_with_its_dictionary(add_dictionary):
    add_dictionary("club", ["hús"], "icelandic")
    stored = Version.objects.get(dictionary__slug="club")
    for version in lookup.version_by_id(stored.pk), lookup.choose(AnonymousUser(), Role.WORDS, "CLUB"):
        assert fields_of(version) == fields_of(stored)
        assert fields_of(version.dictionary) == fields_of(stored.dictionary)


def test_a_name_or_a_default_reaches_only_what_the_visitor_may_see(add_dictionary, alice, staff):
    live = add_dictionary("club", ["cat"])
    Default.objects.create(user=alice, role=Role.WORDS, dictionary=live.dictionary)
    for hidden, version, user in product([False, True], [live, None], [AnonymousUser(), alice, staff]):
        Dictionary.objects.filter(slug="club").update(name="Our Words", hidden=hidden, live=version)
        seen = lookup.visible(user).filter(slug="club").exists()
        assert lookup.slug_for(user, "our words") == lookup.slug_for(user, "CLUB") == ("club" if seen else "")
        assert lookup.default_slug(user, Role.WORDS) == ("club" if seen and user == alice else BUILT_IN)
        if seen:
            assert lookup.choose(user, Role.WORDS, "club") == live
        else:
            with pytest.raises(PuzzleError, match="no dictionary named"):
                lookup.choose(user, Role.WORDS, "club")
