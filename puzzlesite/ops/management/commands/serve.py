import http.client
import os
import shlex
import signal
import socket
import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from puzzlesite.core.logs import redact
from puzzlesite.jobs import sweeper
from puzzlesite.jobs.worker import worker_name
from puzzlesite.ops import gunicorn
from puzzlesite.ops.children import Child, stop_all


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
        _listen(bind).close()  # A port in use is reported before the slow steps.
        self.say(f"Database: {connection.display_name}, {connection.settings_dict['NAME']}")
        broker = f"{redact(settings.REDIS_URL)} (Redis)" if settings.REDIS_URL else "filesystem"
        self.say(f"Broker:   {broker}")
        self.say(f"Data:     {settings.DATA_DIR}")
        stop = threading.Event()
        try:
            call_command("prepare", stdout=self.stdout)
        except KeyboardInterrupt:
            return
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: stop.set())
        with _listen(bind) as listener:
            children = [_web_server(listener), *([_job_worker(workers)] if workers else [])]
            try:
                threading.Thread(target=self.announce, args=[listener], daemon=True).start()
                for _sweep in sweeper.sweeps(stop):
                    self.revive(children)
            finally:
                stop_all(children)
                sweeper.forget_workers(worker_name(children[-1].process.pid, ""), blame=False)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def announce(self, listener: socket.socket) -> None:
        host, port = listener.getsockname()[:2]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        with closing(http.client.HTTPConnection(host, port)) as web:
            web.request("GET", "/healthz", headers={"Host": "localhost"})
            web.getresponse()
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
                self.say(f"The {child.name} ended with status {child.process.returncode}; starting it again.")
                child.kill()
                sweeper.forget_workers(worker_name(child.process.pid, ""), blame=True)
                child.start()


def _own_command() -> str:
    """As it must be typed in another terminal, in any folder, to reach this site's data."""
    script = Path(sys.argv[0]).absolute()
    words = [sys.executable, str(script)] if script.suffix == ".py" else [str(script)]
    return f"PUZZLESITE_DATA={shlex.quote(str(settings.DATA_DIR))} {shlex.join(words)}"


def _listen(bind: str) -> socket.socket:
    """`serve` holds the socket, so requests wait rather than fail while the web server restarts."""
    try:
        address = urlsplit(f"//{bind}")
        if address.port is None:
            raise ValueError("give an address and a port, such as 127.0.0.1:8000")
        family = socket.AF_INET6 if ":" in (address.hostname or "") else socket.AF_INET
        return socket.create_server((address.hostname or "", address.port), family=family, backlog=1024)
    except (OSError, ValueError) as error:
        raise CommandError(f"Cannot listen on {bind}: {error}") from error


def _web_server(listener: socket.socket) -> Child:
    options = f"--config python:puzzlesite.ops.gunicorn --bind fd://{listener.fileno()}"
    return Child("web server", f"gunicorn puzzlesite.wsgi {options}".split(), [listener.fileno()])


def _job_worker(processes: int) -> Child:
    options = f"--concurrency {processes} --hostname serve{os.getpid()}@%h --without-mingle --without-gossip"
    return Child("job worker", f"celery --quiet -A puzzlesite worker {options}".split())
