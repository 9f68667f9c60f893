"""Sixteen clients on loopback mix helper and daily requests: alone, and during a search."""

import http.client
import json
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.common import reference, word_list
from tests.servers import free_port, listening, wait_until
from tests.sites import Site

CLIENTS = 16
SECONDS = 10
HIGH_LIMITS = {
    "PUZZLESITE_RATE_LIMITS": "on",
    "PUZZLESITE_REQUEST_RATE": "1000000/minute",
    "PUZZLESITE_CPU_SECONDS": "1000",
}
MAKE_TOKENS = f"""
from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import create_token
for number in range({CLIENTS}):
    print(create_token(User.objects.create(username=f"client{{number}}"), "Load")[1])
"""
Request = tuple[str, str, Any]  # A label, a path, and a body to post or None.


def mixer(day: str) -> Callable[[random.Random], Request]:
    words = word_list("enable")
    nines, sevens = ([word for word in words if len(word) == length] for length in (9, 7))
    positions = [json.loads(line)["cgp"] for line in reference("scrabble/positions.jsonl").open()]

    def draw(dice: random.Random) -> Request:
        nine, rack = dice.choice(nines), dice.choice(sevens)[:6] + dice.choice("aeinrst?").replace("?", "%3F")
        daily = dice.choice([("daily/", None), (f"daily/{day}/target/words/", {"word": nine[:5]})])
        return dice.choice(
            [
                ("Target", f"target/solve/?letters={nine}&centre={nine[4]}", None),
                ("rack", f"scrabble/rack/?rack={rack}", None),
                ("board", "scrabble/plays/", {"cgp": dice.choice(positions), "limit": 20}),
                ("daily", *daily),
            ]
        )

    return draw


def client(
    port: int, token: str, draw: Callable[[random.Random], Request], seed: int
) -> list[tuple[str, int, float]]:
    """Asks again as soon as it is answered."""
    dice, timings, end = random.Random(seed), [], time.monotonic() + SECONDS
    headers = {"Authorization": token, "Content-Type": "application/json"}
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as web:
        while time.monotonic() < end:
            label, path, body = draw(dice)
            start = time.perf_counter()
            web.request("POST" if body else "GET", f"/api/v1/{path}", body and json.dumps(body), headers)
            reply = web.getresponse()
            reply.read()
            timings.append((label, reply.status, time.perf_counter() - start))
    return timings


def run(title: str, port: int, tokens: list[str], draw: Callable[[random.Random], Request]) -> float:
    with ThreadPoolExecutor(CLIENTS) as pool:
        runs = pool.map(lambda n: client(port, tokens[n % len(tokens)], draw, n), range(CLIENTS))
        timings = [timing for each in runs for timing in each]
    seconds = defaultdict(list)
    for label, _status, taken in timings:
        seconds["all"].append(taken)
        seconds[label].append(taken)
    slow = ", ".join(f"{k} {statistics.quantiles(v, n=20)[-1] * 1e3:.0f}" for k, v in sorted(seconds.items()))
    statuses = dict(Counter(status for _label, status, _taken in timings))
    print(f"{title}: {len(timings) / SECONDS:.0f} requests a second, statuses {statuses}")
    print(f"  95th percentile in ms: {slow}")
    return len(timings) / SECONDS


def bare_rate(site: Site) -> float:
    port = free_port()
    options = ["--config", "python:puzzlesite.ops.gunicorn", f"--bind=127.0.0.1:{port}"]
    server = site.spawn("-m", "gunicorn", "benchmarks.bare_site", *options)
    try:
        wait_until(lambda: listening(port))
        return run("A bare Django view, during the search", port, [""], lambda _dice: ("bare", "", None))
    finally:
        server.terminate()
        server.wait()


def tokens_for(site: Site) -> list[str]:
    return [f"Token {key}" for key in site.python(MAKE_TOKENS).split()]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), **HIGH_LIMITS) as site:
        tokens, draw = tokens_for(site), mixer(site.guest.get("daily/").json()["date"])
        run("The mix", site.port, tokens, draw)
        searcher = site.user()
        search = searcher.post(
            "octordle/opener-searches/", json={"size": 2, "objective": "words_left"}
        ).json()
        wait_until(lambda: searcher.job(search)["progress"])
        ours = run("The mix, during a pair search", site.port, tokens, draw)
        print(f"The mix runs at {ours / bare_rate(site):.1%} of the bare view's rate.")
        assert searcher.job(search)["state"] == "running", "The search ended too soon to be a load."


if __name__ == "__main__":
    main()
