"""Equity against the highest score, in self-play. Each bag is played twice, with the seats swapped."""

import argparse
import math
import os
import statistics
import sys

from benchmarks.common import word_list
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, self_play
from solver.wordlists.builtin import english

TARGET = 0.57
Z_95 = 1.96


def margins(finder: PlayFinder, seed: int) -> tuple[int, int]:
    """By how much equity wins on this bag, going first and going second."""
    first = self_play(finder, seed, (True, False)).final_scores
    second = self_play(finder, seed, (False, True)).final_scores
    return first[0] - first[1], second[1] - second[0]


def report(name: str, lexicon: Lexicon, games: int) -> float:
    finder = PlayFinder(lexicon)
    pairs = [margins(finder, seed) for seed in range(games // 2)]
    # A pair shares its luck, so the interval is over pairs. A draw is half a win.
    wins = [statistics.mean((margin > 0) + (margin == 0) / 2 for margin in pair) for pair in pairs]
    rate, error = statistics.mean(wins), Z_95 * statistics.stdev(wins) / math.sqrt(len(wins))
    print(
        f"{name}: equity wins {rate:.1%} of {2 * len(pairs):,} games (95%: {rate - error:.1%} to "
        f"{rate + error:.1%}), by {statistics.mean(map(statistics.mean, pairs)):.1f} points a game"
    )
    return rate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    rates = [report("english", english().lexicon, games)]
    if "PUZZLESITE_REFERENCE_DATA" in os.environ:
        rates.append(report("ENABLE", Lexicon.build(word_list("enable")), games))
    return 0 if min(rates) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
