import signal
import threading
from typing import Any

from django.core.management import BaseCommand

from puzzlesite.jobs import sweeper


class Command(BaseCommand):
    help = "Requeue lost jobs and do the housekeeping until stopped. `serve` does this itself."

    def handle(self, **_options: Any) -> None:
        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        for _sweep in sweeper.sweeps(stop):
            pass
