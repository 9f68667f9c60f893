"""`manage.py` in a checkout, and the `puzzlesite` command once installed."""

import signal
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    try:
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)  # As a shell reports Ctrl-C, and with no traceback.
