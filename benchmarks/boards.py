"""500 open boards on loopback: how soon a move reaches the other player, and what the boards cost the site.

It runs on the embedded default, and then with PostgreSQL and Redis. The rate limits are as a new
site has them, and each player has an address of their own.
"""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from solver.scrabble import PlayFinder, Position
from solver.wordlists.builtin import english
from tests.servers import Postgres, Redis
from tests.sites import Site

KINDS = ["embedded", "servers"]
GAMES = 250
# In each game. A tournament's 25 minutes each allow about two minutes a move.
SECONDS_A_MOVE = 60
ROUNDS = 3
QUIET_SECONDS, PLAYING_SECONDS = 2, 10
TARGETS_A_SECOND = 25
TARGET = "target/solve/?letters=wdparupne"
REVISION = re.compile(rb'id="revision"[^>]* value="([0-9]+)"')
# So many that they cannot fit in memory that the site has freed.
FURTHER_BOARDS = 1000
MAKE_PLAYERS = f"""
from django.test import Client
from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import create_token
for number in range({2 * GAMES}):
    user, browser = User.objects.create(username=f"player{{number}}"), Client()
    browser.force_login(user)
    print(create_token(user, "Boards")[1], browser.cookies["sessionid"].value)
"""
# A request plays its game out, so a long game costs more than a new one.
PLAY_INTO_THE_GAMES = """
from puzzlesite.scrabble.games.services import matches, stored, uptime
from puzzlesite.scrabble.models import Seat
from solver.scrabble.game import dealing
for number, seat in enumerate(Seat.objects.filter(number=0)):
    view = stored.view_for(seat)
    game, finder = view.game, view.engine.finder
    for _turn in range(2 + number % 14):
        dealing.move(game, finder, finder.best(game.position()).notation, matches.luck())
    dealing.start_clock(game, uptime.now(), is_timed=True)
    stored.save(view)
"""
dice = random.Random(0)


@dataclass
class Visitor:
    port: int
    token: str = ""
    session: str = ""
    address: str = field(default_factory=lambda: f"10.{'.'.join(map(str, dice.randbytes(3)))}")

    @asynccontextmanager
    async def asking(self, path: str, body: Any = None) -> AsyncIterator[asyncio.StreamReader]:
        """The reply's body. A request with a body is a POST."""
        data = json.dumps(body) if body else ""
        head = [
            f"{'POST' if body else 'GET'} {path} HTTP/1.1",
            "Host: localhost",
            "Connection: close",
            "Content-Type: application/json",
            f"Content-Length: {len(data)}",
            f"X-Forwarded-For: {self.address}",
            *(
                [f"Authorization: Token {self.token}", f"Cookie: sessionid={self.session}"]
                if self.token
                else []
            ),
        ]
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write("\r\n".join([*head, "", data]).encode())
            status = int((await reader.readuntil(b"\r\n\r\n")).split()[1])
            assert status < 300, (path, status, await reader.read())
            yield reader
        finally:
            writer.close()

    async def ask(self, path: str, body: Any = None) -> Any:
        async with self.asking(f"/api/v1/{path}", body) as reply:
            return json.loads(await reply.read())


@dataclass
class Board:
    """One player's. Like the site's own, it gets the game's page whenever it hears of a new revision."""

    player: Visitor
    pk: int
    revision: int = 0
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def path(self) -> str:
        return f"scrabble/matches/{self.pk}/"

    async def listen(self) -> None:
        async with self.player.asking(f"/api/v1/{self.path}events/") as stream:
            await stream.readuntil(b"data:")  # A page that has just opened is up to date.
            self.changed.set()
            async for line in stream:
                if line.startswith(b"data:"):
                    await self.draw()
                    self.changed.set()
        raise AssertionError("The site did not keep a stream open.")

    async def draw(self) -> None:
        async with self.player.asking(f"/scrabble/games/{self.pk}/") as page:
            [self.revision] = map(int, REVISION.findall(await page.read()))


Pair = tuple[Board, Board]
Plan = tuple[Board, Board, dict[str, Any]]  # The mover, the other player and the request.


async def start_game(maker: Visitor, friend: Visitor) -> Pair:
    made = await maker.ask("scrabble/matches/", {"seats": ["open"], "clock": {"minutes": 25}})
    joined = await friend.ask("scrabble/matches/join/", {"invitation": made["invitation"]})
    return Board(maker, made["id"]), Board(friend, joined["id"])


@asynccontextmanager
async def opened(boards: list[Board]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        for board in boards:
            board.changed.clear()
        listeners = [group.create_task(board.listen()) for board in boards]
        for board in boards:
            await board.changed.wait()
        yield
        for listener in listeners:
            listener.cancel()


def moments(rate: float, seconds: float) -> list[float]:
    """People do not wait for each other, so some requests come together."""
    return [dice.uniform(0, seconds) for _request in range(round(rate * seconds))]


async def time_targets(port: int, seconds: float) -> list[float]:
    async def one(delay: float) -> float:
        await asyncio.sleep(delay)
        start = time.perf_counter()
        await Visitor(port).ask(TARGET)
        return time.perf_counter() - start

    return await asyncio.gather(*map(one, moments(TARGETS_A_SECOND, seconds)))


async def time_move(plan: Plan, delay: float) -> float:
    """From sending a move until the other player has heard of it and got the new page."""
    mover, other, move = plan
    await asyncio.sleep(delay)
    other.changed.clear()
    start = time.perf_counter()
    async with asyncio.timeout(30), asyncio.TaskGroup() as group:
        sending = group.create_task(mover.player.ask(f"{mover.path}moves/", move))
        await other.changed.wait()
        taken = time.perf_counter() - start
    assert other.revision == sending.result()["revision"]
    return taken


async def plan_move(pair: Pair, finder: PlayFinder) -> Plan:
    """Beforehand, so that the players' thinking takes none of the site's cores."""
    for mover, other in (pair, pair[::-1]):
        game = await mover.player.ask(mover.path)
        if game["mover"] == game["seat"]:
            play = finder.best(Position.from_cgp(game["cgp"]))
            return mover, other, {"notation": play.notation, "revision": game["revision"]}
    raise AssertionError("It is nobody's turn.")


class Meter:
    """Reads all of a site's processes together."""

    def __init__(self, site: Site) -> None:
        self.processes = psutil.Process(site.process.pid).children(recursive=True)

    def memory(self) -> int:
        return sum(each.memory_full_info().pss for each in self.processes)

    def threads(self) -> int:
        return sum(each.num_threads() for each in self.processes)

    def seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self.processes)


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


FIGURES: dict[str, Callable[[list[float]], float]] = {
    "median": statistics.median,
    "mean": statistics.mean,
    "95th": percentile_95,
}


async def measure(site: Site, finder: PlayFinder, pace: float) -> None:
    players = [Visitor(site.port, *line.split()) for line in site.console(MAKE_PLAYERS).splitlines()]
    pairs = await asyncio.gather(*map(start_game, players[::2], players[1::2]))
    site.console(PLAY_INTO_THE_GAMES)
    boards, meter = [board for pair in pairs for board in pair], Meter(site)
    await time_targets(site.port, 1)  # Each process loads the dictionary.

    targets: dict[str, list[float]] = defaultdict(list)
    moves, openings, busy = [], [], 0.0
    for _round in range(ROUNDS):
        targets["no boards"] += await time_targets(site.port, QUIET_SECONDS)
        start = time.perf_counter()
        async with opened(boards):
            openings.append(time.perf_counter() - start)
            targets["boards open"] += await time_targets(site.port, QUIET_SECONDS)
            delays = moments(GAMES / pace, PLAYING_SECONDS)
            planned = await asyncio.gather(
                *(plan_move(pair, finder) for pair in dice.sample(pairs, len(delays)))
            )
            before, playing = meter.seconds(), asyncio.gather(*map(time_move, planned, delays))
            targets["boards in play"] += await time_targets(site.port, PLAYING_SECONDS)
            moves += await playing
            busy += meter.seconds() - before
        await asyncio.sleep(0.5)  # For the site to close their connections.

    print(
        f"  {len(moves)} moves reach the other player in {statistics.median(moves):.3f} s at the median, "
        f"{percentile_95(moves):.3f} s at the 95th percentile (target 0.5 s) and {max(moves):.3f} s at worst"
    )
    for name, figure in FIGURES.items():
        alone = figure(targets["no boards"])
        each = (f"{k} {figure(v) * 1e3:.1f} ms ({figure(v) / alone:.2f} times)" for k, v in targets.items())
        print(f"  Target, {name}: {', '.join(each)}")
    print(f"  The moves and Targets ask for {busy / (ROUNDS * PLAYING_SECONDS):.0%} of a core")
    print(f"  All {len(boards)} connect at once in {statistics.median(openings):.1f} s")
    await weigh(boards, meter)


async def weigh(boards: list[Board], meter: Meter) -> None:
    async with opened(boards):
        memory, threads, seconds = meter.memory(), meter.threads(), meter.seconds()
        await asyncio.sleep(QUIET_SECONDS)
        print(
            f"  With nobody moving, the site uses {(meter.seconds() - seconds) / QUIET_SECONDS:.1%} of a core"
        )
        further = [Board(board.player, board.pk) for board in boards * (FURTHER_BOARDS // len(boards))]
        async with opened(further):
            print(f"  A board takes {(meter.memory() - memory) / len(further) / 1024:.1f} kB")
            print(f"  With {len(further)} more boards, the threads go from {threads} to {meter.threads()}")


@contextmanager
def running(kind: str) -> Iterator[Site]:
    with ExitStack() as stack:
        environment = {"PUZZLESITE_RATE_LIMITS": "on", "NUM_PROXIES": "1"}
        if kind == "servers":
            stack.callback((postgres := Postgres()).stop)
            stack.callback((redis := Redis()).stop)
            environment |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        yield stack.enter_context(Site(folder, **environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=KINDS)
    parser.add_argument("--pace", type=float, default=SECONDS_A_MOVE, help="Seconds between a game's moves.")
    options = parser.parse_args()
    _usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    finder = PlayFinder(english().sure)
    for kind in [options.only] if options.only else KINDS:
        print(f"{kind}, from a load average of {os.getloadavg()[0]:.1f}:")
        with running(kind) as site:
            asyncio.run(measure(site, finder, options.pace))


if __name__ == "__main__":
    main()
