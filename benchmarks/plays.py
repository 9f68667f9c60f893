"""From CGP text to every play sorted by score, beside a plain-Python generator, on ENABLE."""

import json
import sys
from collections.abc import Callable

from benchmarks.common import race, reference, word_list
from benchmarks.plain_plays import make_trie, plain_plays
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position

TARGET = 120


def each(solve: Callable[[str], object], positions: list[str]) -> Callable[[], None]:
    def run() -> None:
        for cgp in positions:
            solve(cgp)

    return run


def main() -> int:
    words, lines = word_list("enable"), reference("scrabble/positions.jsonl").read_text().splitlines()
    positions = [json.loads(line)["cgp"] for line in lines]
    finder, trie = PlayFinder(Lexicon.build(words)), make_trie(words)
    for cgp in positions[::10]:
        ours = [(play.notation, play.score) for play in finder.plays(Position.from_cgp(cgp))]
        if sorted(ours) != sorted(plain_plays(trie, finder.rules, cgp)):
            raise AssertionError(f"The two generators disagree on {cgp}")

    rows = []
    for blanks in range(3):
        chosen = [cgp for cgp in positions if Position.from_cgp(cgp).rack.count("?") == blanks]
        kernel, plain = race(
            each(lambda cgp: finder.plays(Position.from_cgp(cgp)), chosen),
            each(lambda cgp: plain_plays(trie, finder.rules, cgp), chosen),
            rounds=3,
        )
        rows.append((str(blanks), len(chosen), kernel, plain))
    rows.append(("any", len(positions), sum(row[2] for row in rows), sum(row[3] for row in rows)))

    print("blanks  positions  kernel (ms)  plain Python (ms)  ratio")
    for label, count, kernel, plain in rows:
        times = f"{1e3 * kernel / count:12.3f} {1e3 * plain / count:18.1f}"
        print(f"{label:>6} {count:10} {times} {plain / kernel:6.0f}")
    return 0 if rows[-1][3] / rows[-1][2] >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
