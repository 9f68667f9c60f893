"""The real settings, with the roll-call job added."""

from puzzlesite.settings import *  # noqa: F403

INSTALLED_APPS += ["tests.faults"]  # noqa: F405
