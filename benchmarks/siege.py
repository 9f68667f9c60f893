"""A Target while 200 connections stall and a guest repeats a dear request; and what revisions cost."""

import socket
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.common import race
from benchmarks.dearest import RICH_RACK
from tests.sites import Client, Site

STALLED = 200
STALLS = [
    b"POST /api/v1/octordle/advice/ HTTP/1.1\r\nHost: localhost\r\n",
    b"POST /api/v1/octordle/advice/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{",
]
# Less than the time after which the site drops a stalled connection.
SECONDS = 8
FLOODING_CONNECTIONS = 8
ANSWERS = """abbey acorn baker blade cabin candy dairy delta eagle elbow fable flame giant grape habit honey
    igloo ivory jewel joker knife koala lemon lunar mango medal night novel ocean olive pearl piano"""
DEAR = {
    "a rack of 15": ("/api/v1/scrabble/rack/", {"rack": RICH_RACK}),
    "a review of 32 boards": ("/octordle/review/", {"answers": ANSWERS, "guesses": "qajaq " * 60}),
}
REVISIONS = 200


def flood(site: Site, path: str, query: dict[str, str], statuses: list[int], end: float) -> None:
    guest = Client(site.url)
    while time.monotonic() < end:
        statuses.append(guest.get(path, params=query).status_code)


def siege(site: Site, player: Client, name: str) -> None:
    def target() -> None:
        player.get("target/solve/?letters=wdparupne&centre=r").raise_for_status()

    statuses: list[int] = []
    with ExitStack() as stack:
        for number in range(STALLED):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            connection.sendall(STALLS[number % len(STALLS)])
        end = time.monotonic() + SECONDS
        for _connection in range(FLOODING_CONNECTIONS):
            guest = threading.Thread(target=flood, args=[site, *DEAR[name], statuses, end])
            guest.start()
            stack.callback(guest.join)
        waits = []
        while time.monotonic() < end:
            waits += race(target, rounds=1)
            time.sleep(0.1)
    print(f"Beside {name}: {len(waits)} Targets, the slowest in {max(waits):.2f} s.")
    print(f"  The guest had {statuses.count(200)} answers and {statuses.count(429)} refusals.")


def megabytes(folder: Path, pattern: str) -> float:
    return sum(file.stat().st_size for file in folder.glob(pattern)) / 1e6


def revisions(site: Site, admin: Client) -> None:
    data = site.folder / "data"
    before = megabytes(data, "puzzlesite.sqlite3*")
    words = [f"zq{'a' * (number // 20)}{'b' * (number % 20)}" for number in range(REVISIONS)]
    for word in words:
        admin.post("dictionaries/english/versions/", json={"add": [word]}).raise_for_status()
    for number, word in enumerate(words, 2):
        for version, known in ((number - 1, False), (number, True)):
            verdict = admin.get("word-judge/", params={"words": word, "dictionary": f"english@{version}"})
            assert verdict.json()["valid"] == known, (version, word)
    grown, cached = megabytes(data, "puzzlesite.sqlite3*") - before, megabytes(data, "cache/files/*")
    print(f"{REVISIONS} revisions, each answering: {grown:.1f} MB more database, {cached:.0f} MB of cache.")


def main() -> None:
    for name in DEAR:
        with tempfile.TemporaryDirectory() as folder, Site(Path(folder), PUZZLESITE_RATE_LIMITS="on") as site:
            siege(site, site.user(), name)
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        revisions(site, site.user(staff=True))


if __name__ == "__main__":
    main()
