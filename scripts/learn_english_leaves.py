"""Remake the shipped English leave values: `python -m scripts.learn_english_leaves [RULESET...]`."""

import json
import sys
from pathlib import Path

from tqdm import trange

from solver.scrabble import RULESETS, LeaveLearning, Leaves, Ruleset
from solver.wordlists.builtin import english

TARGET = Path(__file__).parent.parent / "solver" / "scrabble" / "data" / "english-leaves.json"


def learn(rules: Ruleset) -> Leaves:
    search, so_far = LeaveLearning(english().lexicon, rules), None
    for part in trange(sum(search.plan()), desc=rules.name, disable=None):
        so_far = search.merge(so_far, search.run_part(part, so_far))
    result = search.result(so_far)
    print(*(f"{tile} {worth:+}" for tile, worth in result["worths"].items()), sep=", ")
    return Leaves.from_json(result)


def main() -> None:
    shipped = json.loads(TARGET.read_bytes())
    for code in sys.argv[1:] or RULESETS:
        shipped[code] = learn(Ruleset.named(code)).to_json()
        TARGET.write_text(json.dumps(shipped) + "\n", "utf-8")


if __name__ == "__main__":
    main()
