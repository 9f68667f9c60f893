"""A newcomer's wait, disk and memory: `scripts/run` in a fresh clone, with empty caches.

Name commits to compare them in one run. With none, it measures HEAD.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import requests

from benchmarks.common import reference
from puzzlesite.scrabble import examples
from tests.servers import free_port, wait_until
from tests.sites import ROOT, Client

FIRST_EXAMPLE = "target/solve/?letters=WDPARUPNE&centre=R"
COLOURS = ["BBBBB", "BYBBB", "BBGBB", "BBBYB", "GBBBB", "BBBBG", "BBYBB", "YBBBB"]
MAKE_PLAYER = "from puzzlesite.accounts.models import User; User.objects.create(username='player')"
UNSET = ("NUMBA_CACHE_DIR", "PYTHONPATH")
MB = 1 << 20


class Run:
    """`scripts/run` with one job process."""

    def __init__(self, clone: Path, data: str) -> None:
        self.clone, port = clone, free_port()
        own = {"XDG_CACHE_HOME": str(clone.parent / "cache"), "PUZZLESITE_DATA": str(clone.parent / data)}
        self.environment = {name: value for name, value in os.environ.items() if name not in UNSET} | own
        self.guest, self.began = Client(f"http://127.0.0.1:{port}"), time.perf_counter()
        command = ["scripts/run", f"--bind=127.0.0.1:{port}", "--workers=1"]
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(command, cwd=clone, env=self.environment, stdout=quiet, stderr=quiet)

    def seconds_until(self, path: str) -> float:
        def answers() -> bool:
            assert self.process.poll() is None, "The site did not start."
            try:
                return bool(self.guest.get(path, timeout=600).ok)
            except requests.ConnectionError:
                return False

        wait_until(answers, 900)
        return time.perf_counter() - self.began

    def manage(self, *arguments: str) -> str:
        command = [".venv/bin/python", "manage.py", *arguments]
        return subprocess.check_output(command, cwd=self.clone, env=self.environment, text=True).strip()

    def use_each_helper(self) -> None:
        self.manage("shell", "--command", MAKE_PLAYER)
        player = Client(self.guest.url, token=self.manage("create_token", "player"))
        picture = reference("screenshots/wwf-02.png").read_bytes()
        replies = [
            player.get("/"),
            player.get("scrabble/rack/?rack=retain%3F"),
            player.get("words/?pattern=c%3Ft"),
            player.post("scrabble/plays/", json={"cgp": examples.POSITION}),
            player.post("octordle/advice/", json={"turns": [{"guess": "crane", "colours": COLOURS}]}),
            player.post("octordle/advice/", json={"boards": 1, "turns": []}),
            player.post("screenshots/", files={"file": picture}),
        ]
        assert all(reply.ok for reply in replies), replies
        player.finished(player.post("scrabble/simulations/", json={"cgp": examples.POSITION}))
        player.finished(player.post("scrabble/endgames/", json={"cgp": examples.ENDGAME}))
        player.finished(player.post("octordle/opener-searches/", json={"size": 1}))

    def memory(self) -> int:
        serve = psutil.Process(self.process.pid)
        return sum(each.memory_full_info().pss for each in [serve, *serve.children(recursive=True)])


@contextmanager
def running(clone: Path, data: str) -> Iterator[Run]:
    run = Run(clone, data)
    try:
        yield run
    finally:
        run.process.terminate()
        run.process.wait()


def measure(commit: str, clone: Path) -> None:
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
    with running(clone, "first") as run:
        print(f"{commit}: the README's first example answers after {run.seconds_until(FIRST_EXAMPLE):.1f} s")
        print(f"  Every game answers after {run.seconds_until('daily/'):.1f} s")
        run.use_each_helper()
        print(f"  After one use of each helper, the processes hold {run.memory() / MB:.0f} MB")
    for data, title in ("second", "A second data folder"), ("first", "A second start"):
        with running(clone, data) as run:
            print(f"  {title} answers after {run.seconds_until(FIRST_EXAMPLE):.1f} s")
    megabytes = int(subprocess.check_output(["du", "-sm", ".venv"], cwd=clone).split()[0])
    print(f"  The environment takes {megabytes} MB of disk")


def main() -> None:
    for commit in sys.argv[1:] or ["HEAD"]:
        with tempfile.TemporaryDirectory() as folder:
            measure(commit, Path(folder) / "clone")


if __name__ == "__main__":
    main()
