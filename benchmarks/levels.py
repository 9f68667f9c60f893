"""Each of the computer's levels against the one below. Each deal is played twice, with the seats swapped."""

import argparse
import sys
from dataclasses import replace

import numpy as np

from benchmarks.common import with_margin
from solver.scrabble import Game, PlayFinder
from solver.scrabble.game import dealing
from solver.scrabble.game.levels import LOOKS_AHEAD, Computer
from solver.wordlists.builtin import english

LOWEST_LEVEL_SCORES = range(200, 281)
UPPER_LEVELS = range(2, LOOKS_AHEAD + 1)


def final_scores(players: tuple[Computer, Computer], seed: int) -> tuple[int, ...]:
    finder, luck, bag = players[0].finder, np.random.default_rng([seed, 1]), np.random.default_rng(seed)
    game = dealing.deal(Game(finder.rules, ("First", "Second")), bag)
    while not game.is_over:
        position = game.position()
        play = players[game.mover].choose(replace(position, racks=(position.rack, ())), luck)
        dealing.move(game, finder, play.notation, bag)
    return game.totals


def report(upper: Computer, lower: Computer, games: int) -> bool:
    pairs = np.array(
        [
            [final_scores((upper, lower), seed), final_scores((lower, upper), seed)[::-1]]
            for seed in range(games // 2)
        ]
    )
    margins = pairs[:, :, 0] - pairs[:, :, 1]
    # A pair shares its luck, so the interval is over pairs. A draw is half a win.
    _lead, error = with_margin(margins.mean(axis=1).tolist())
    wins, (upper_mean, lower_mean) = (np.sign(margins).mean() + 1) / 2, pairs.mean(axis=(0, 1))
    print(
        f"Level {upper.level} wins {wins:.1%} of {margins.size} games against level {lower.level}, "
        f"{upper_mean:.0f} to {lower_mean:.0f}: by {margins.mean():.1f} ± {error:.1f}",
        flush=True,
    )
    return margins.mean() > 0 and (lower.level > 1 or round(lower_mean) in LOWEST_LEVEL_SCORES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--levels", type=int, nargs="+", choices=UPPER_LEVELS, default=UPPER_LEVELS)
    parser.add_argument("--seconds", type=float, default=0.1, help="For each move of the top level.")
    asked, book = parser.parse_args(), english()
    computer = Computer(PlayFinder(book.lexicon, sure=book.sure), book, seconds=asked.seconds)
    met = [
        report(replace(computer, level=n), replace(computer, level=n - 1), asked.games) for n in asked.levels
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
