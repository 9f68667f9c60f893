"""Looking ahead, beside the C engine MAGPIE on TWL06.

docs/how-it-works/looking-ahead.md says what it needs.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from magpie import Magpie, Table

from benchmarks.common import reference, with_margin, word_list
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position, simulate, solve_endgame
from solver.warmup import warm_up

ROLLOUTS = 6000


def cases(name: str) -> list[Any]:
    return [json.loads(line) for line in reference(f"scrabble/{name}.jsonl").read_text().splitlines()]


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def score(finder: PlayFinder, cgp: str, notation: str) -> int:
    return finder.read_play(Position.from_cgp(cgp), notation).score


def proofs(finder: PlayFinder) -> bool:
    peer, ours, theirs, right = Magpie(), 0.0, 0.0, 0
    known = cases("endgames")
    peer.endgame(known[0]["cgp"])
    for case in known:
        ending, seconds = timed(solve_endgame, finder, Position.from_cgp(case["cgp"]))
        right += ending.proven and ending.value == case["value"]
        ours += seconds
        theirs += timed(peer.endgame, case["cgp"], 600)[1]
    print(f"Endgames: {right} of {len(known)} proven right in {ours:.2f} s; MAGPIE takes {theirs:.1f} s")
    return right == len(known) and ours < theirs


def duels(finder: PlayFinder) -> bool:
    """Each open endgame from both seats, with a second a move."""
    peer, gains, proven = Magpie(), [], 0

    def ours(cgp: str) -> str:
        return solve_endgame(finder, Position.from_cgp(cgp), 1).line[0].notation

    for cgp in reference("scrabble/open-endgames.txt").read_text().splitlines():
        proven += solve_endgame(finder, Position.from_cgp(cgp), 1).proven
        for players, sign in (((ours, peer.endgame), 1), ((peer.endgame, ours), -1)):
            table = Table.at(cgp, partial(score, finder))
            while not table.over:
                table.play(players[table.mover](table.cgp()))
            gains.append(sign * table.spread())
    pairs = [(first + second) / 2 for first, second in zip(gains[::2], gains[1::2], strict=True)]
    better, worse = sum(pair > 0 for pair in pairs), sum(pair < 0 for pair in pairs)
    print(
        f"Open endgames: {statistics.mean(gains):+.2f} points a game; ahead in {better} of {len(pairs)} "
        f"and behind in {worse}; {proven} proven in a second"
    )
    return statistics.mean(gains) >= -0.2


def simulations(finder: PlayFinder) -> bool:
    peer, ours, theirs, count = Magpie(), 0.0, 0.0, 0
    regrets, errors, ratios = [], [], []
    known = cases("simulations")
    peer.simulate(known[0]["cgp"], 120)
    for case in known:
        chances = case["win_chances"]
        ranked, seconds = timed(partial(simulate, rollouts=ROLLOUTS), finder, Position.from_cgp(case["cgp"]))
        made, peer_seconds = (
            sum(each.rollouts for each in ranked),
            timed(peer.simulate, case["cgp"], ROLLOUTS)[1],
        )
        ours, theirs, count = ours + seconds, theirs + peer_seconds, count + made
        ratios.append(made / seconds * peer_seconds / ROLLOUTS)
        picked = chances.get(ranked[0].play.notation, statistics.median(chances.values()))
        regrets.append(max(chances.values()) - picked)
        listed = (each for each in ranked if each.play.notation in chances)
        errors += [abs(each.win_chance - chances[each.play.notation]) for each in listed]
    rate, peer_rate = count / ours, ROLLOUTS * len(known) / theirs
    (regret, regret_margin), (_ratio, ratio_margin) = with_margin(regrets), with_margin(ratios)
    print(
        f"Simulations: the pick gives up {regret:.4f} ± {regret_margin:.4f}, and chances differ by "
        f"{statistics.mean(errors):.4f}; {rate:,.0f} rollouts a second, "
        f"{rate / peer_rate:.2f} ± {ratio_margin:.2f} times MAGPIE's"
    )
    return regret < 0.0025 and statistics.mean(errors) <= 0.03 and rate >= 2 * peer_rate


def main() -> int:
    trials = {trial.__name__: trial for trial in (proofs, duels, simulations)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=trials)
    only = parser.parse_args().only
    warm_up()
    finder = PlayFinder(Lexicon.build(word_list("twl06")))
    finder.best(Position())  # MAGPIE's word map is made beforehand too.
    passed = [trial(finder) for name, trial in trials.items() if only in (None, name)]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
