"""Reading the word lists that people bring, and the built-in one."""

from solver.wordlists.options import MAX_BYTES, MAX_WORDS, ImportOptions
from solver.wordlists.reading import Imported, read_wordlist

__all__ = ["MAX_BYTES", "MAX_WORDS", "ImportOptions", "Imported", "read_wordlist"]
