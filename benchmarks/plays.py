"""From CGP text to every play sorted by score, beside a plain-Python generator, on ENABLE."""

import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks.plain_plays import make_trie, plain_plays
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position

TARGET = 120
PASSES = 10


def seconds(solve: Callable[[str], object], positions: Sequence[str], passes: int) -> float:
    """CPU time for one pass over the positions."""
    start = time.process_time()
    for cgp in [*positions] * passes:
        solve(cgp)
    return (time.process_time() - start) / passes


def main() -> int:
    data = Path(os.environ["PUZZLESITE_REFERENCE_DATA"])
    words = (data / "words" / "enable.txt").read_text().split()
    lines = (data / "scrabble" / "positions.jsonl").read_text().splitlines()
    positions = [json.loads(line)["cgp"] for line in lines]
    finder, trie = PlayFinder(Lexicon.build(words)), make_trie(words)
    for cgp in positions[::10]:
        ours = [(play.notation, play.score) for play in finder.plays(Position.from_cgp(cgp))]
        if sorted(ours) != sorted(plain_plays(trie, finder.rules, cgp)):
            raise AssertionError(f"The two generators disagree on {cgp}")

    rows = []
    for blanks in range(3):
        chosen = [cgp for cgp in positions if Position.from_cgp(cgp).rack.count("?") == blanks]
        kernel = seconds(lambda cgp: finder.plays(Position.from_cgp(cgp)), chosen, PASSES)
        plain = seconds(lambda cgp: plain_plays(trie, finder.rules, cgp), chosen, 1)
        rows.append((str(blanks), len(chosen), kernel, plain))
    rows.append(("any", len(positions), sum(row[2] for row in rows), sum(row[3] for row in rows)))

    print("blanks  positions  kernel (ms)  plain Python (ms)  ratio")
    for label, count, kernel, plain in rows:
        times = f"{1e3 * kernel / count:12.3f} {1e3 * plain / count:18.1f}"
        print(f"{label:>6} {count:10} {times} {plain / kernel:6.0f}")
    return 0 if rows[-1][3] / rows[-1][2] >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
