"""Short ways for tests to import a file."""

import pytest

from solver.errors import PuzzleError
from solver.wordlists import ImportOptions, read_wordlist


def read(file, lender=None, **options):
    return read_wordlist(file.encode() if isinstance(file, str) else file, ImportOptions(**options), lender)


def words(file, **options):
    return " ".join(read(file, **options).wordbook.lexicon)


def refusal(file, **options):
    with pytest.raises(PuzzleError) as refused:
        read(file, **options)
    return refused.value


def dropped(file, **options):
    """Each reason's examples, as line numbers and entries."""
    report = read(file, **options).report
    return {each.reason: [(shown.line, shown.entry) for shown in each.examples] for each in report.dropped}
