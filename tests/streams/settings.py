"""The tests' settings, with a streamed reply added."""

from tests.repeatable.settings import *  # noqa: F403

ROOT_URLCONF = "tests.streams.urls"
