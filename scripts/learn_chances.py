"""Remake the shipped winning chances: `python -m scripts.learn_chances [RULESET...]`.

They come from games with the shipped leave values, so remake those first.
"""

import json
import sys
from pathlib import Path

from solver.scrabble import RULESETS, PlayFinder, Ruleset
from solver.scrabble.lookahead.chances import learn_chances
from solver.wordlists.builtin import english

TARGET = Path(__file__).parent.parent / "solver" / "scrabble" / "data" / "chances.json"
GAMES = 60_000


def main() -> None:
    tables = json.loads(TARGET.read_bytes())
    for code in sys.argv[1:] or RULESETS:
        tables[code] = learn_chances(PlayFinder(english().lexicon, Ruleset.named(code)), GAMES)
        TARGET.write_text(json.dumps(tables) + "\n", "utf-8")


if __name__ == "__main__":
    main()
