import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from django.conf import settings
from hypothesis import settings as hypothesis_settings
from rest_framework.test import APIClient

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import create_token
from puzzlesite.dictionaries import versions
from puzzlesite.jobs.dispatch import next_in_line
from puzzlesite.jobs.running import run_part
from solver.lexicon import Language, Wordbook
from tests.servers import Postgres
from tests.sites import Site
from tests.tour import Tour

pytest_plugins = ["tests.scheduling"]

REFERENCE = os.environ.get("PUZZLESITE_REFERENCE_DATA")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    lacks_data = "reference" in item.fixturenames and not REFERENCE
    if report.skipped and os.environ.get("PUZZLESITE_NO_SKIPS") and not lacks_data:
        report.outcome, report.longrepr = "failed", f"Nothing may skip in this run: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def reference():
    """The folder of reference data, which is not part of the project."""
    if not REFERENCE:
        pytest.skip("PUZZLESITE_REFERENCE_DATA is not set")
    return Path(REFERENCE)


# In this process


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        versions.load_built_in()


@pytest.fixture
def alice(db):
    return User.objects.create_user("alice")


@pytest.fixture
def bob(db):
    return User.objects.create_user("bob")


@pytest.fixture
def staff(db):
    return User.objects.create_user("staff", is_staff=True)


@pytest.fixture
def api(db):
    """`api(user)` is a client with that user's token, and `api()` a guest."""

    def client_for(user=None):
        client = APIClient()
        if user:
            client.credentials(HTTP_AUTHORIZATION=f"Token {create_token(user, 'Tests')[1]}")
        return client

    return client_for


@pytest.fixture
def add_dictionary(db):
    """Publishes words or entries exactly as given, borrowing nothing."""

    def add(slug, words, language="english"):
        fields = versions.store(Wordbook.build(words, Language.named(language)))
        return versions.add_version(slug, "", language, publish=True, source="", **fields)

    return add


@pytest.fixture
def run_jobs(db):
    """Runs waiting parts, or only so many, as a worker would."""

    def run(parts=None):
        while parts != 0 and (part := next_in_line()):
            run_part(part, "this test")
            parts = parts and parts - 1

    return run


# In real processes


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def site_on(tmp_path_factory):
    """Makes a `Site`, not yet started, on the database at a URL or else on SQLite.

    On SQLite it has a copy of a prepared data folder, unless it is to be `empty`.
    """
    sites = []

    @cache
    def prepared():
        original = make(empty=True)
        original.manage("prepare")
        return original.folder / "data"

    def make(database="", empty=False, **options):
        usual = {"DATABASE_URL": database, "DJANGO_SETTINGS_MODULE": "tests.repeatable.settings"}
        site = Site(tmp_path_factory.mktemp("site"), **usual | options)
        if not (database or empty):
            shutil.copytree(prepared(), site.folder / "data", ignore=shutil.ignore_patterns("secret-key"))
        sites.append(site)
        return site

    yield make
    for each in sites:
        each.console.close()


@pytest.fixture(scope="session")
def new_site(site_on):
    """Makes a `Site`, not yet started, on the kind of database that this run uses."""

    def make(**options):
        return site_on(settings.POSTGRES.new_database() if hasattr(settings, "POSTGRES") else "", **options)

    return make


@pytest.fixture(scope="session")
def site(new_site):
    """One running site that tests share, so none may change its defaults or its built-in dictionary."""
    with new_site() as running:
        yield running


@pytest.fixture(scope="session")
def site_admin(site):
    return site.user(staff=True)


@pytest.fixture(scope="session")
def site_player(site):
    return site.user()


@pytest.fixture(scope="session")
def tour(site):
    return Tour(site.user(staff=True), site.user())


@pytest.fixture(scope="session")
def reference_list(site_admin, reference):
    """Uploads `words/<name>.txt` to the shared site, once, and gives its slug."""

    def upload(name, **options):
        if not site_admin.get(f"dictionaries/{name}/").ok:
            site_admin.upload(name, (reference / "words" / f"{name}.txt").read_bytes(), **options)
        return name

    return upload
