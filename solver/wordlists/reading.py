"""From a file's bytes to a wordbook and a report."""

from collections.abc import Callable
from dataclasses import dataclass

from solver.errors import PuzzleError
from solver.lexicon import Glossary, Language, Lexicon, Wordbook
from solver.wordlists.options import ImportOptions


@dataclass(frozen=True)
class Report:
    word_count: int


@dataclass(frozen=True)
class Imported:
    wordbook: Wordbook
    report: Report


def read_wordlist(
    data: bytes,
    options: ImportOptions,
    lender: Wordbook | None = None,
    progress: Callable[[float], None] = lambda _done: None,
) -> Imported:
    language = Language.named(options.language)
    entries = data.decode(options.encoding or "utf-8-sig", "replace").split()
    words = [
        word
        for word in map(language.fold, entries)
        if word.isalpha()
        and options.min_length <= len(word) <= (options.max_length or 255)
        and not (language.letters and word.strip(language.letters))
    ]
    if not words:
        raise PuzzleError("file", "The file holds no words.")
    lexicon = Lexicon.build(words, language.alphabet)
    progress(1.0)
    return Imported(Wordbook(lexicon, language, Glossary.blank(len(lexicon))), Report(len(lexicon)))
