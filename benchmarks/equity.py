"""Equity against the highest score, and each rule set's own leave values against Scrabble's, in self-play.

Each bag is played twice, with the seats swapped.
"""

import argparse
import os
import statistics
import sys
from collections.abc import Sequence
from copy import copy

import numpy as np

from benchmarks.common import with_margin, word_list
from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, Game, PlayFinder, Ruleset
from solver.scrabble.equity import NO_NETWORK, english_leaves
from solver.scrabble.game import dealing
from solver.scrabble.selfplay import play_out, self_play
from solver.wordlists.builtin import english

TARGET = 0.57


def against_top_score(finder: PlayFinder, seed: int) -> tuple[int, int]:
    """By how much equity wins on this bag, going first and going second."""
    first, second = (
        self_play(finder, seed, by_equity).totals for by_equity in ((True, False), (False, True))
    )
    return first[0] - first[1], second[1] - second[0]


def against_no_board_sense(finder: PlayFinder, seed: int) -> tuple[int, int]:
    blind = copy(finder)
    blind.network, margins = NO_NETWORK, []
    for seat in range(2):
        random = np.random.default_rng(seed)
        game = dealing.deal(Game(finder.rules), random)
        while not game.is_over:
            play = (finder if game.mover == seat else blind).best(game.position())
            dealing.move(game, finder, play.notation, random)
        margins.append(game.totals[seat] - game.totals[1 - seat])
    return margins[0], margins[1]


def against_scrabbles_leaves(finder: PlayFinder, seed: int) -> tuple[int, int]:
    own, other = finder.weights, english_leaves("scrabble").weights(finder.rules.tiles)
    first, second = (play_out(finder, seed, weights=weights) for weights in ((own, other), (other, own)))
    return first.margin, -second.margin


def report(name: str, pairs: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """Print and return the share of games won, and its 95% margin."""
    # A pair shares its luck, so the intervals are over pairs. A draw is half a win.
    wins = [statistics.mean((margin > 0) + (margin == 0) / 2 for margin in pair) for pair in pairs]
    rate, error = with_margin(wins)
    points, points_error = with_margin([sum(pair) / 2 for pair in pairs])
    print(
        f"{name}: {rate:.1%} ± {error:.1%} of {2 * len(pairs):,} games, "
        f"by {points:+.1f} ± {points_error:.1f} points a game",
        flush=True,
    )
    return rate, error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    seeds, met = range(parser.parse_args().games // 2), True
    lexicons = {"english": english().lexicon}
    if "PUZZLESITE_REFERENCE_DATA" in os.environ:
        lexicons["ENABLE"] = Lexicon.build(word_list("enable"))
    for name, lexicon in lexicons.items():
        finder = PlayFinder(lexicon)
        rate, _error = report(f"Equity with {name}", [against_top_score(finder, seed) for seed in seeds])
        met &= rate >= TARGET
    for code in RULESETS:
        finder = PlayFinder(english().lexicon, Ruleset.named(code))
        pairs = [against_no_board_sense(finder, seed) for seed in seeds]
        rate, error = report(f"Board sense in {RULESETS[code]}", pairs)
        met &= rate + error >= 0.5
    for code in (code for code in RULESETS if code != "scrabble"):
        finder = PlayFinder(english().lexicon, Ruleset.named(code))
        pairs = [against_scrabbles_leaves(finder, seed) for seed in seeds]
        rate, error = report(f"The leaves of {RULESETS[code]}", pairs)
        met &= rate + error >= 0.5
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
