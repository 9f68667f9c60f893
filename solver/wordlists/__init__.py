"""Reading the word lists that people bring, and the built-in one."""

from solver.lexicon.finder import warm_up
from solver.wordlists.options import MAX_BYTES, ImportOptions
from solver.wordlists.reading import Imported, read_wordlist
from solver.wordlists.report import Changes
from solver.wordlists.revising import changing, check_revision, compare, revise

__all__ = [
    "MAX_BYTES",
    "Changes",
    "ImportOptions",
    "Imported",
    "changing",
    "check_revision",
    "compare",
    "read_wordlist",
    "revise",
    "warm_up",
]
