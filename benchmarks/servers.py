"""The site under three web servers: the load mix's rate, and whether stalled clients stop it.

It needs `pip install granian waitress`.
"""

import socket
import tempfile
from contextlib import ExitStack
from pathlib import Path

import requests

from benchmarks.load import HIGH_LIMITS, mixer, run, tokens_for
from benchmarks.siege import STALLED, STALLS
from tests.servers import free_port, wait_until
from tests.sites import Client, Site

SITE = "puzzlesite.wsgi:application"
# Two processes of four threads, but for Waitress, which has only one process.
SERVERS = {
    "Uvicorn": f"gunicorn {SITE} --config python:puzzlesite.ops.gunicorn --bind 127.0.0.1:{{port}}",
    "Granian": f"granian {SITE} --interface wsgi --workers 2 --blocking-threads 4 --port {{port}}",
    "Waitress": "waitress --threads 8 --connection-limit 1000 --listen 127.0.0.1:{port} " + SITE,
}


def answers(port: int) -> bool:
    try:
        return Client(f"http://127.0.0.1:{port}").get("/healthz", timeout=3).ok
    except requests.RequestException:
        return False


def answers_beside(port: int, stall: bytes) -> bool:
    with ExitStack() as stack:
        for _connection in range(STALLED):
            stack.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(stall)
        return answers(port)


def measure(site: Site, name: str, tokens: list[str], day: str) -> None:
    port = free_port()
    server = site.spawn("-m", *SERVERS[name].format(port=port).split())
    try:
        wait_until(lambda: answers(port), 120)
        run(name, port, tokens, mixer(day))
        head, body = (answers_beside(port, stall) for stall in STALLS)
        print(f"  It answers beside {STALLED} half-sent heads: {head}. Beside as many bodies: {body}.")
    finally:
        server.terminate()
        server.wait()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), workers=0, **HIGH_LIMITS) as site:
        tokens, day = tokens_for(site), site.guest.get("daily/").json()["date"]
        for name in [*SERVERS] * 2:
            measure(site, name, tokens, day)


if __name__ == "__main__":
    main()
