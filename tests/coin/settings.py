"""The tests' settings, with one more daily game."""

from tests.repeatable.settings import *  # noqa: F403
from tests.repeatable.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.coin"]
