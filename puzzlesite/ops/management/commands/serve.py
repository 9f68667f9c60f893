import gc
import os
import runpy
import shlex
import signal
import socket
import sys
import threading
import warnings
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from celery.exceptions import SecurityWarning
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from puzzlesite.core.logs import redact
from puzzlesite.core.starting import is_compiling, set_compiling
from puzzlesite.jobs import sweeper
from puzzlesite.jobs.worker import worker_name
from puzzlesite.ops import gunicorn
from puzzlesite.ops.children import STOP_SIGNALS, Child, family
from puzzlesite.ops.preparing import game_compilers, prepare_words
from solver.warmup import load_compiled


class Command(BaseCommand):
    help = "Run the whole site (web server, job workers and sweeper) until it is stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--bind", default="127.0.0.1:8000", help="Address and port.")
        parser.add_argument(
            "--workers", type=int, default=gunicorn.workers, help="Job processes; 0 for none here."
        )

    def handle(self, bind: str, workers: int, **_options: Any) -> None:
        if workers < 0:
            raise CommandError("--workers cannot be negative.")
        for number in STOP_SIGNALS:
            signal.signal(number, signal.default_int_handler)
        with _listen(bind) as listener, suppress(KeyboardInterrupt):
            self.describe()
            set_compiling(not load_compiled())
            if is_compiling():
                self.say("Compiling the word engines. This happens once.")
            prepare_words()
            import_module("puzzlesite.wsgi")  # Here, so that all the children share it.
            self.serve(listener, workers)

    def serve(self, listener: socket.socket, workers: int) -> None:
        stop = threading.Event()
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: stop.set())
        with family() as children:
            web_server = Child("web server", partial(_serve_pages, listener))
            children.append(web_server)
            self.announce(listener)
            if is_compiling():
                self.compile_games(web_server, stop)
            if workers and not stop.is_set():
                children.append(Child("job worker", partial(_run_jobs, listener, workers)))
            for _sweep in sweeper.sweeps(stop):
                self.revive(children)
        sweeper.forget_workers(worker_name(children[-1].pid, ""), blame=False)

    def compile_games(self, web_server: Child, stop: threading.Event) -> None:
        """What a compiler fails to finish is compiled by the first request or job that needs it."""
        self.say("Target and the word finder work now. Scrabble and Octordle need half a minute more.")
        with family() as compilers:
            compilers += game_compilers()
            while any(compiler.running for compiler in compilers):
                if stop.wait(0.1):
                    return
        # Children that are forked from here on share the kernels, where each would have loaded its own.
        load_compiled()
        gc.freeze()
        web_server.renew()
        set_compiling(False)
        self.say("Scrabble and Octordle are ready.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def describe(self) -> None:
        broker = f"{redact(settings.REDIS_URL)} (Redis)" if settings.REDIS_URL else "filesystem"
        self.say(f"Database: {connection.display_name}, {connection.settings_dict['NAME']}")
        self.say(f"Broker:   {broker}")
        self.say(f"Data:     {settings.DATA_DIR}")

    def announce(self, listener: socket.socket) -> None:
        host, port = listener.getsockname()[:2]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.say(
            f"\nPuzzlesite is at http://{f'[{host}]' if ':' in host else host}:{port}/  (Ctrl-C stops it)"
        )
        self.say(f"To make an admin: {_own_command()} createsuperuser")
        if os.environ.get("DATABASE_URL"):  # Not shown, since it may hold a password.
            self.say("Set DATABASE_URL there as it is set here.")
        self.say("")

    def revive(self, children: list[Child]) -> None:
        for child in children:
            if not child.running:
                self.say(f"The {child.name} ended with status {child.process.exitcode}; starting it again.")
                child.kill()
                sweeper.forget_workers(worker_name(child.pid, ""), blame=True)
                child.start()


def _own_command() -> str:
    """As it must be typed in another terminal, in any folder, to reach this site's data."""
    script = Path(sys.argv[0]).absolute()
    words = [sys.executable, str(script)] if script.suffix == ".py" else [str(script)]
    return f"PUZZLESITE_DATA={shlex.quote(str(settings.DATA_DIR))} {shlex.join(words)}"


def _listen(bind: str) -> socket.socket:
    """`serve` holds the socket, so requests wait rather than fail while the web server starts."""
    try:
        address = urlsplit(f"//{bind}")
        if address.port is None:
            raise ValueError("give an address and a port, such as 127.0.0.1:8000")
        family = socket.AF_INET6 if ":" in (address.hostname or "") else socket.AF_INET
        return socket.create_server((address.hostname or "", address.port), family=family, backlog=1024)
    except (OSError, ValueError) as error:
        raise CommandError(f"Cannot listen on {bind}: {error}") from error


def _serve_pages(listener: socket.socket) -> None:
    # The long grace is for a renewal. When the site stops, `serve` does not wait for it.
    options = f"--bind fd://{listener.detach()} --graceful-timeout 60"
    _run(f"gunicorn puzzlesite.wsgi --config python:puzzlesite.ops.gunicorn {options}")


def _run_jobs(listener: socket.socket, processes: int) -> None:
    listener.close()
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `serve` has run them.
    # It warns against running as root, which whoever started the site has chosen to do.
    warnings.simplefilter("ignore", SecurityWarning)
    options = f"--concurrency {processes} --hostname serve{os.getppid()}@%h --without-mingle --without-gossip"
    _run(f"celery --quiet -A puzzlesite worker {options}")


def _run(command: str) -> None:
    """As `python -m` would, but in this process."""
    module, *arguments = command.split()
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")
