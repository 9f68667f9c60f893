"""`manage.py` in a checkout, and the `puzzlesite` command once installed."""

import sys

from django.core.management import execute_from_command_line


def main() -> None:
    execute_from_command_line(sys.argv)
