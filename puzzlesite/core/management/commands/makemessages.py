from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, set so that every contributor gets the same files."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        not_the_site = ["benchmarks", "docs", "scripts", "tests"]
        parser.set_defaults(ignore_patterns=not_the_site, add_location="file", no_obsolete=True, no_wrap=True)

    def handle(self, *args: Any, **options: Any) -> Any:
        translated = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        return super().handle(*args, **options | {"locale": options["locale"] or translated})
