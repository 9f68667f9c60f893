"""python -m scripts.build_english"""

import argparse
import lzma
from pathlib import Path

from scripts.build_english.recipe import rows

SHIPPED = Path(__file__).parents[2] / "solver/wordlists/english/english.tsv.xz"


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.build_english", description="Make the dictionary.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"), metavar="FOLDER")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), metavar="FOLDER")
    parser.add_argument("--output", type=Path, default=SHIPPED, metavar="FILE")
    options = parser.parse_args()
    for sample, package in (
        (options.scowl / "english-words.10", "scowl"),
        (options.wordnet / "cntlist.rev", "wordnet-base"),
    ):
        if not sample.is_file():
            parser.error(f"{sample} is missing. It comes with Debian's {package} package.")
    lines = ["\t".join(row) + "\n" for row in rows(options.scowl, options.wordnet)]
    options.output.write_bytes(lzma.compress("".join(lines).encode()))
    print(f"Wrote {len(lines) - 1:,} words to {options.output}")


if __name__ == "__main__":
    main()
