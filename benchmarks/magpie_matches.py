"""Matches against the C engine MAGPIE on TWL06.

docs/how-it-works/looking-ahead.md says what it needs. A long match can be run in parts, side by side or on
different days: give each run other seeds and the same log, and the figures are pooled over the whole log.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from magpie import Magpie, Table

from benchmarks.common import reference, with_margin, word_list
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position, choose_play
from solver.warmup import warm_up

Player = Callable[[str], str]
# For each match: its pairs of games, the seconds for a move, and the share that we must win.
MATCHES = {"static": (10_000, 0.0, 0.515), "preendgames": (600, 0.5, 0.52), "games": (1000, 0.2, 0.5)}


def score(finder: PlayFinder, cgp: str, notation: str) -> int:
    return finder.read_play(Position.from_cgp(cgp), notation).score


def players(finder: PlayFinder, seconds: float) -> tuple[Player, Player]:
    peer = Magpie()
    if not seconds:
        return lambda cgp: finder.best(Position.from_cgp(cgp)).notation, peer.best
    return (
        lambda cgp: choose_play(finder, Position.from_cgp(cgp), seconds).notation,
        partial(peer.strongest, seconds=seconds),
    )


def pairs(finder: PlayFinder, name: str, seeds: list[int]) -> Iterator[dict[str, Any]]:
    """Each deal is played twice, with the seats swapped."""
    sides, referee = players(finder, MATCHES[name][1]), partial(score, finder)
    starts = reference("scrabble/open-preendgames.txt").read_text().splitlines()
    for seed in seeds:
        spreads, seconds, moves = [], [0.0, 0.0], [0, 0]
        for our_seat in range(2):
            is_whole = name != "preendgames"
            table = (
                Table(seed, referee) if is_whole else Table.dealt(starts[seed % len(starts)], seed, referee)
            )
            while not table.over:
                side, started = table.mover ^ our_seat, time.process_time()
                notation = sides[side](table.cgp())
                seconds[side] += time.process_time() - started
                moves[side] += 1
                table.play(notation)
            spreads.append(-table.spread() if our_seat else table.spread())
        yield {"match": name, "seed": seed, "spreads": spreads, "seconds": seconds, "moves": moves}


def report(name: str, played: list[dict[str, Any]]) -> bool:
    """A pair shares its luck, so the margins are over pairs. A draw is half a win."""
    wins = with_margin([sum((each > 0) + (each >= 0) for each in pair["spreads"]) / 4 for pair in played])
    lead = with_margin([statistics.mean(pair["spreads"]) for pair in played])
    ours, theirs = (
        sum(pair["seconds"][side] for pair in played) / sum(pair["moves"][side] for pair in played)
        for side in range(2)
    )
    print(
        f"{name}: we win {wins[0]:.1%} ± {wins[1]:.1%} of {2 * len(played):,} games, by {lead[0]:+.1f} ± "
        f"{lead[1]:.1f} points. A move takes us {ours:.3g} s, and MAGPIE {theirs:.3g} s"
    )
    return wins[0] >= MATCHES[name][2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--seeds", type=int, nargs="+", help="The arguments of a range, as in 0 500.")
    parser.add_argument(
        "--log", type=Path, help="A file that keeps each pair of games. Those in it are skipped."
    )
    asked = parser.parse_args()
    warm_up()
    finder = PlayFinder(Lexicon.build(word_list("twl06")))
    finder.best(Position())  # MAGPIE's word map is made beforehand too.
    played = logged(asked.log, asked.match)
    seeds = [seed for seed in range(*asked.seeds or MATCHES[asked.match][:1]) if seed not in played]
    for pair in pairs(finder, asked.match, seeds):
        played[pair["seed"]] = pair
        if asked.log:
            with asked.log.open("a") as log:
                print(json.dumps(pair), file=log)
    return 0 if report(asked.match, list((played | logged(asked.log, asked.match)).values())) else 1


def logged(log: Path | None, name: str) -> dict[int, dict[str, Any]]:
    lines = log.read_text().splitlines() if log and log.exists() else []
    return {pair["seed"]: pair for pair in map(json.loads, lines) if pair["match"] == name}


if __name__ == "__main__":
    sys.exit(main())
