"""Remake the shipped network of board sense: `python -m scripts.learn_board_sense`.

It learns what the leave values and the winning chances miss, so remake those first.
"""

from pathlib import Path

import numpy as np
from tqdm import tqdm

from scripts.learn_board_sense.examples import EXAMPLE, examples_from
from scripts.learn_board_sense.fitting import Fitting
from scripts.learn_board_sense.sheets import sheet_of
from solver.arrayfile import frozen
from solver.scrabble import RULESETS, PlayFinder, Ruleset
from solver.scrabble._kernels.engine import RULES, rules_record
from solver.scrabble.equity import NO_NETWORK
from solver.wordlists.builtin import english

TARGET = Path(__file__).parent.parent.parent / "solver" / "scrabble" / "data" / "english-board-sense.npy"
# The games of each round. Its rollouts end with the judgement of the round before.
ROUNDS = (1500, 3000, 6500)
# Of each eight games, five are of Scrabble.
MIX = (0, 1, 0, 2, 0, 3, 0, 0)
FIRST_SEED = 1_000_000_000  # Well clear of the benchmarks' games.
HELD_OUT = 0.05


def main() -> None:
    finders = [PlayFinder(english().lexicon, Ruleset.named(code)) for code in RULESETS]
    rules = np.array([rules_record(finder.rules) for finder in finders], RULES)
    network, games = NO_NETWORK, list[np.ndarray]()
    for count in ROUNDS:
        for finder in finders:
            finder.network = network
        for number in tqdm(range(len(games), len(games) + count), disable=None):
            games.append(
                np.array(examples_from(finders[MIX[number % len(MIX)]], FIRST_SEED + number), EXAMPLE)
            )
        examples = np.concatenate(games)
        fitting = Fitting(examples, sheet_of(examples, finders[0].cells, rules))
        learned, held_out = np.split(np.arange(len(examples)), [round(len(examples) * (1 - HELD_OUT))])
        network = frozen(fitting.fit(learned, np.random.default_rng(0)))
        print(f"{len(examples):,} positions explain {fitting.explained(network, held_out):.2f} square points")
    np.save(TARGET, network.astype(np.float16))


if __name__ == "__main__":
    main()
