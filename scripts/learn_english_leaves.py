"""Remake the shipped English leave values: `python -m scripts.learn_english_leaves`."""

import json
from pathlib import Path

from tqdm import trange

from solver.scrabble import LeaveLearning, Leaves, Ruleset
from solver.wordlists.builtin import english

TARGET = Path(__file__).parent.parent / "solver" / "scrabble" / "data" / "english-leaves.json"


def main() -> None:
    search, so_far = LeaveLearning(english().lexicon, Ruleset.named()), None
    for part in trange(sum(search.plan()), disable=None):
        so_far = search.merge(so_far, search.run_part(part, so_far))
    result = search.result(so_far)
    TARGET.write_text(json.dumps(Leaves.from_json(result).to_json()) + "\n", "utf-8")
    print(*(f"{tile} {worth:+}" for tile, worth in result["worths"].items()), sep=", ")


if __name__ == "__main__":
    main()
