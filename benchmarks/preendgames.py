"""`choose_play` on the published pre-endgames: its play, and how much of its time it uses.

It needs MAGPIE with the NWL20 list, to rate any play that is neither published nor proven.
"""

import argparse
import json
import re
import sys
import time

from magpie import Magpie

from benchmarks.common import reference, word_list
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position, choose_play, simulate
from solver.warmup import warm_up


def rated_as_highly(cgp: str, notation: str, published: str) -> bool:
    """By MAGPIE's `peg`, at the deepest stage that it finishes in 15 seconds."""
    peer = Magpie()
    peer.run("set -lex NWL20")
    peer.run(f"cgp {cgp}")
    table = peer.run(f"peg -pegonly {f'{notation},{published}'.replace(' ', '.')} -tlim 15")
    rows = re.findall(r"^ +\d+ +(\w+ \S+) +(\d+) +(\d+) ", table, re.MULTILINE)
    halves = {re.sub("[()]", "", play): 2 * int(wins) + int(ties) for play, wins, ties in rows}
    return halves[notation] >= halves[published]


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
            if found.proven and found.win_chance >= case["win_chance"]:
                verdict = f"proven to win as often as {case['best'][0]}"
            elif rated_as_highly(case["cgp"], notation, case["best"][0]):
                verdict = f"rated by MAGPIE as highly as {case['best'][0]}"
            else:
                verdict, met = f"WORSE than {case['best'][0]}", False
        print(f"{case['id']}: {notation}, {verdict}, in {seconds:.1f} s", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
