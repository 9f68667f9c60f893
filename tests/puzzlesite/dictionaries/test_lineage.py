from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from puzzlesite.dictionaries import revisions
from puzzlesite.dictionaries.models import Version
from solver.messages import worded


@pytest.fixture
def versions(add_dictionary):
    """A built-in list and two revisions of it, then an upload and a revision of that."""
    Version.objects.filter(pk=add_dictionary("club", ["cat"]).pk).update(built_in=True)
    for word in ("dog", "emu"):
        revisions.revise(None, "club", add=[word])
    add_dictionary("club", ["owl"])
    revisions.revise(None, "club", add=["hen"])
    return Version.objects.filter(dictionary__slug="club").order_by("number")


def test_the_judge_calls_the_built_in_list_unofficial_however_often_it_is_revised(client, versions):
    pages = [client.get(f"/words/tools/judge/?words=cat&dictionary=club@{each.number}") for each in versions]
    assert ["not an official list" in page.text for page in pages] == [True, True, True, False, False]


def test_revisions_made_before_the_upgrade_are_marked_too(versions):
    for each in versions:
        versions.filter(pk=each.pk).update(revises_built_in=False, report=worded(each.report))
    migration = import_module("puzzlesite.dictionaries.migrations.0002_version_revises_built_in")
    migration.mark_revisions(apps, SimpleNamespace(connection=connection))
    assert [each.revises_built_in for each in versions] == [False, True, True, False, False]
