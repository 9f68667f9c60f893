"""`choose_play` on the published pre-endgames: its play, and how much of its time it uses."""

import argparse
import json
import sys
import time

from benchmarks.common import reference, word_list
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position, choose_play, simulate
from solver.warmup import warm_up


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    asked, met = parser.parse_args(), True
    warm_up()
    finder = PlayFinder(Lexicon.build(map(str.lower, word_list("nwl20"))))
    for case in map(json.loads, reference("scrabble/preendgames.jsonl").read_text().splitlines()):
        position, start = Position.from_cgp(case["cgp"]), time.process_time()
        notation = choose_play(finder, position, asked.seconds, asked.seed).notation
        verdict, seconds = "a published play", time.process_time() - start
        if notation not in case["best"]:
            [found] = simulate(finder, position, candidates=0, plays=[notation])
            is_as_good = found.proven and found.win_chance >= case["win_chance"]
            verdict = f"{'proven' if is_as_good else 'NOT proven'} to win as often as {case['best'][0]}"
            met &= is_as_good
        print(f"{case['id']}: {notation}, {verdict}, in {seconds:.1f} s", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
