"""The model-labelled lists in `lists/`, which correct the sources and fill their gaps."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("lists")


def _lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def words(name: str) -> frozenset[str]:
    """A list of words with white space between them."""
    return frozenset(word for line in _lines(name) for word in line.split())


@cache
def table(name: str) -> dict[str, str]:
    """A list whose lines read `word word: text`, as the text of each word."""
    rows = (line.split(":", 1) for line in _lines(name))
    return {word: text.strip() for heads, text in rows for word in heads.split()}
