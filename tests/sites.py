"""The whole site as real processes, reached over HTTP, for tests and benchmarks."""

import itertools
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import requests

from tests.servers import free_port, listening, wait_until

ROOT = Path(__file__).parent.parent
PASSWORD = "nine letters, one centre"

MAKE_USER = """
from django.test import Client
from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import create_token
user = User.objects.create(
    username={name!r}, password=hashed({password!r}), is_staff={staff}, is_superuser={staff}
)
client = Client()
client.force_login(user)
print(create_token(user, "Tests")[1], client.cookies["sessionid"].value)
"""


class Client(requests.Session):
    """An API client. Paths that do not start with a slash are under /api/v1/."""

    def __init__(self, url, name=None, token=None, session_id=None):
        super().__init__()
        self.url, self.name, self.session_id, self.trust_env = url, name, session_id, False
        self.headers["Connection"] = "close"
        if token:
            self.headers["Authorization"] = f"Token {token}"

    def request(self, method, url, **options):
        path = url if url.startswith("/") else f"/api/v1/{url}"
        return super().request(method, self.url + path, **{"timeout": 60} | options)

    def browse(self, method, path):
        """As a browser would: by cookie, with a CSRF token, and following no redirect."""
        cookies = {"csrftoken": "t" * 32} | ({"sessionid": self.session_id} if self.session_id else {})
        headers = {"Authorization": None, "X-CSRFToken": cookies["csrftoken"]}
        self.cookies.clear()
        return self.request(method, path, cookies=cookies, headers=headers, allow_redirects=False)

    def job(self, job):
        return self.get(f"jobs/{job['id']}/").json()

    def finished(self, reply, seconds=300):
        """The job that a 202 started, once it has ended."""
        assert reply.status_code == 202, reply.text
        job = reply.json()
        wait_until(lambda: self.job(job)["state"] not in ("queued", "running"), seconds, "the job to end")
        return self.job(job)

    def upload(self, slug, data, **options):
        """Import a word list, and return the report."""
        job = self.finished(self.post("dictionaries/", data={"slug": slug, **options}, files={"file": data}))
        assert job["state"] == "succeeded", job
        return job["result"]


class Console:
    """A lasting Python process with a site's settings, started when it is first called."""

    def __init__(self, site):
        self.site, self.process = site, None

    def __call__(self, code):
        """What the code prints."""
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-m", "tests.console"],
            cwd=self.site.cwd,
            env=self.site.environment | {"PYTHONPATH": str(ROOT)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        print(json.dumps(code), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        assert "printed" in reply, reply["raised"]
        return reply["printed"]

    def close(self):
        if self.process:
            self.process.communicate()
            self.process = None


class Site:
    """`manage.py serve` with a data folder of its own. Keyword arguments are environment variables."""

    def __init__(self, folder, workers=2, **environment):
        self.folder, self.workers, self.port = Path(folder), workers, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", self.folder / "serve.log"
        self.folder.mkdir(parents=True, exist_ok=True)
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
        }
        own = {"PUZZLESITE_DATA": str(self.folder / "data"), "PUZZLESITE_RATE_LIMITS": "off"}
        self.environment = inherited | own | environment
        self.cwd, self.command = ROOT, [sys.executable, "manage.py"]
        self.guest, self.numbers = Client(self.url), itertools.count(1)
        self.console = Console(self)

    def spawn(self, *arguments, **environment):
        """Another Python process with the site's settings."""
        return self._launch([sys.executable, *arguments], environment)

    def _launch(self, command, environment):
        with self.log.open("a") as log:
            options = {"cwd": self.cwd, "env": self.environment | environment, "stdout": log, "stderr": log}
            return subprocess.Popen(command, **options)

    def start(self, workers=None):
        workers = self.workers if workers is None else workers
        options = [f"--bind=127.0.0.1:{self.port}", f"--workers={workers}"]
        self.process = self._launch([*self.command, "serve", *options], {})
        wait_until(self.healthy, 900, "the site to start")
        return self

    def healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.guest.get("/healthz", timeout=2).ok
        except requests.RequestException:
            return False

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)

    def kill(self):
        """kill -9 of every process of the site."""
        serve = psutil.Process(self.process.pid)
        for process in [serve, *serve.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        wait_until(lambda: not listening(self.port), what="the port to close")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.console.close()
        self.stop()

    def manage(self, *arguments):
        """What a management command prints."""
        command = [*self.command, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.cwd, env=self.environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        """What some code prints when run by the site's own command. `console` is much quicker."""
        return self.manage("shell", "--no-imports", "--command", code)

    def user(self, staff=False):
        """A client for a new user."""
        name = f"{'admin' if staff else 'player'}{next(self.numbers)}"
        credentials = self.console(MAKE_USER.format(name=name, password=PASSWORD, staff=staff))
        return Client(self.url, name, *credentials.split())
