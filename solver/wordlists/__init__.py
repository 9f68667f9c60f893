"""Reading the word lists that people bring, and the built-in one."""

from solver.lexicon.finder import warm_up
from solver.wordlists.options import MAX_BYTES, MAX_WORDS, ImportOptions
from solver.wordlists.reading import Imported, read_wordlist
from solver.wordlists.report import Changes, Report
from solver.wordlists.revising import check_revision, compare, revise

__all__ = [
    "MAX_BYTES",
    "MAX_WORDS",
    "Changes",
    "ImportOptions",
    "Imported",
    "Report",
    "check_revision",
    "compare",
    "read_wordlist",
    "revise",
    "warm_up",
]
