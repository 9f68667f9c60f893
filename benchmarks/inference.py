"""What inference is worth, on fresh games between the computer's levels."""

import argparse
import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

import numpy as np

from benchmarks.common import with_margin
from solver.scrabble import Game, PlayFinder, Position, choose_play, simulate
from solver.scrabble.game import dealing
from solver.scrabble.game.levels import Computer
from solver.scrabble.lookahead.inference import ANYTHING, fits_of
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.rollouts import LATE_BAG
from solver.wordlists.builtin import english

FIRST_SEED = 5_000_000  # Far from the games that it was fitted to.
LEAVES, CANDIDATES, ROLLOUTS, SECONDS = 200, 8, 2400, 0.05
Leave = tuple[str, ...]


def seen(game: Game) -> Position:
    return game.seen_by(game.mover).position()


def after_plays(computer: Computer) -> Iterator[tuple[Position, Leave]]:
    """Each position that follows a play which keeps tiles, with those tiles."""
    finder = computer.finder
    for seed in count(FIRST_SEED):
        random = np.random.default_rng([seed, computer.level])
        game = dealing.deal(Game(finder.rules), random)
        while game.bag and not game.is_over:
            play = computer.choose(seen(game), random)
            dealing.move(game, finder, play.notation, random)
            if game.bag and play.laid and play.leave:
                yield seen(game), tuple(play.leave)


def bits_gained(finder: PlayFinder, position: Position, leave: Leave, random: np.random.Generator) -> float:
    """The logarithm of how much likelier than chance the true leave is made."""
    outlook, codes = Outlook(finder, position), finder.rules.tiles.encode_rack(leave)
    hidden, move = outlook.hidden_codes, outlook.last_move
    assert move
    true = [np.searchsorted(hidden, code) + codes[:place].count(code) for place, code in enumerate(codes)]
    others = random.random((LEAVES, len(hidden))).argsort(axis=1)[:, : len(leave)]
    fits = fits_of(outlook, move, np.vstack([true, others]))[1] + ANYTHING.weight_for(move)
    return math.log2(fits[0] / fits.mean())


def chance_gained(finder: PlayFinder, position: Position, leave: Leave) -> float:
    """By the play chosen with inference over the one without, as rollouts judge them that know the leave."""
    told, untold = (
        simulate(finder, each, CANDIDATES, ROLLOUTS)[0].play.notation
        for each in (position, position.with_last_move(""))
    )
    if told == untold:
        return 0
    known = replace(position, racks=(position.rack, leave))
    judged = simulate(finder, known, candidates=0, rollouts=ROLLOUTS, seed=1, plays=[told, untold])
    chances = {each.play.notation: each.win_chance for each in judged}
    return chances[told] - chances[untold]


def margin_with_inference(finder: PlayFinder, seed: int, seat: int) -> int:
    """In a game between two like players, of whom only one is told the last move."""
    random = np.random.default_rng(seed)
    game = dealing.deal(Game(finder.rules), random)
    while not game.is_over:
        position = seen(game) if game.mover == seat else seen(game).with_last_move("")
        dealing.move(game, finder, choose_play(finder, position, SECONDS).notation, random)
    return game.totals[seat] - game.totals[1 - seat]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leaves", type=int, default=2000, help="For each level.")
    parser.add_argument("--choices", type=int, default=600, help="For each level.")
    parser.add_argument("--games", type=int, default=1000)
    asked, book, random, met = parser.parse_args(), english(), np.random.default_rng(0), True
    finder = PlayFinder(book.lexicon)
    for level in (2, 3, 4):
        cases = list(islice(after_plays(Computer(finder, book, level)), asked.leaves))
        bits, margin = with_margin([bits_gained(finder, *case, random) for case in cases])
        print(f"Level {level}: the true leave gains {bits:.2f} ± {margin:.2f} bits", flush=True)
        met &= bits > margin
        if early := [case for case in cases if finder.turn(case[0]).bag >= LATE_BAG][: asked.choices]:
            chance, margin = with_margin([chance_gained(finder, *case) for case in early])
            print(f"Level {level}: a choice gains {chance:+.3%} ± {margin:.3%} of a win", flush=True)
            met &= chance > -margin
    if seeds := range(FIRST_SEED, FIRST_SEED + asked.games // 2):
        pairs = np.array([[margin_with_inference(finder, seed, seat) for seat in range(2)] for seed in seeds])
        wins, margin = with_margin(((np.sign(pairs) + 1) / 2).mean(axis=1).tolist())
        print(f"The player who infers wins {wins:.1%} ± {margin:.1%} of {pairs.size:,} games")
        met &= wins > 0.5 - margin
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
