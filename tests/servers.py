"""Real Redis and PostgreSQL servers on loopback, for tests and benchmarks."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=90, what="the condition"):
    """Poll until `condition` gives something true, and return that. The limit only stops a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return value


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(*names):
    """The first of these programs that is installed; otherwise the test skips and names it."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = os.pathsep.join([*debian, os.environ["PATH"]])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None) or pytest.skip(
        f"{names[0]} is not installed"
    )


class Redis:
    def __init__(self, certificate=None):
        """With a file that holds a certificate and its key, it speaks TLS alone."""
        self.port = free_port()
        self.url = f"{'rediss' if certificate else 'redis'}://127.0.0.1:{self.port}/0"
        self.options = ["--port", str(self.port)]
        if certificate:
            self.options = ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
            self.options += ["--tls-cert-file", certificate, "--tls-key-file", certificate]
        self.start()

    def start(self):
        command = [program("redis-server"), "--bind", "127.0.0.1", "--save", "", *self.options]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        wait_until(lambda: listening(self.port), what="Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()


class Postgres:
    def __init__(self):
        self.bin = Path(program("initdb")).resolve().parent
        self.port, self.numbers = free_port(), itertools.count()
        self.folder = tempfile.mkdtemp(prefix="puzzlesite-postgres-")
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "-o", options, "--log", f"{self.folder}/log")

    def run(self, name, *arguments):
        command = [self.bin / name, "-D", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def new_database(self):
        name, server = f"site{next(self.numbers)}", f"postgresql://postgres@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def stop(self):
        self.run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self.folder)
