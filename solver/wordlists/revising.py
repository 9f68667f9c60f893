"""Adding and removing single words, and comparing one version of a dictionary with another."""

from collections.abc import Iterable

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import Language, Lexicon, Wordbook
from solver.lexicon.alphabet import Alphabet
from solver.lexicon.bulk import places, spelled
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.facts import Facts
from solver.messages.wordlists import Say
from solver.wordlists.options import LIMITS
from solver.wordlists.reading import Imported, sample_of
from solver.wordlists.report import Changes, Report

CHANGES_SHOWN = 200


def check_revision(
    wordbook: Wordbook, add: Iterable[str], remove: Iterable[str]
) -> tuple[list[str], list[str]]:
    """The words to add and to remove, folded, without those that would change nothing.

    To add a doubtful word is to make it sure.
    """
    lexicon = wordbook.lexicon
    added, removed = (wordbook.read_words(" ".join(words)) for words in (add, remove))
    for word in added:
        _require_word(word, wordbook)
    if both := set(added).intersection(removed):
        raise PuzzleError("remove", Say.added_and_removed(word=min(both)))
    if not added and not removed:
        raise PuzzleError("add", Say.no_revision())
    new, gone = changing(wordbook, added, removed)
    if not new and not gone:
        if added:
            raise PuzzleError("add", Say.already_listed(word=added[0]))
        raise PuzzleError("remove", Say.not_listed(word=removed[0]))
    if len(gone) == len(lexicon) and not new:
        raise PuzzleError("remove", Say.last_word())
    LIMITS.require(words=len(lexicon) + len(new) - len(gone))
    return new, gone


def changing(wordbook: Wordbook, add: Iterable[str], remove: Iterable[str]) -> tuple[list[str], list[str]]:
    """Of these folded words, those that are not already as asked."""
    return [word for word in add if not wordbook.is_sure(word)], [w for w in remove if w in wordbook.lexicon]


def _require_word(word: str, wordbook: Wordbook) -> None:
    if len(word) > MAX_WORD_LENGTH:
        raise PuzzleError("add", Say.word_too_long(count=len(word), most=MAX_WORD_LENGTH))
    if wordbook.language.letters or not word.isalpha():
        wordbook.read_letters(word, "add")


def revise(
    wordbook: Wordbook, add: Iterable[str], remove: Iterable[str], lender: Wordbook | None = None
) -> Imported:
    """The other words keep all that is known of them. The new ones borrow from `lender`."""
    old = wordbook.lexicon
    made_sure, removed = check_revision(wordbook, add, remove)
    added = [word for word in made_sure if word not in old]
    alphabet = _widened(old.alphabet, added, wordbook.language)
    staying = np.delete(np.arange(len(old)), old.indexes(removed))
    codes = [*spelled(old, staying, alphabet), alphabet.encode_lines("\n".join([*added, ""]))]
    facts = Facts(Lexicon.from_codes(np.concatenate(codes), alphabet))
    facts.inherit(wordbook)
    facts.make_sure(facts.lexicon.indexes(made_sure))
    if lender:
        facts.borrow(lender, only=facts.lexicon.indexes(added))
    revised = Wordbook(facts.lexicon, wordbook.language, facts.glossary())
    return Imported(revised, revision_report(revised))


def revision_report(revised: Wordbook) -> Report:
    lexicon = revised.lexicon
    return Report(
        len(lexicon),
        Say.revised(),
        alphabet=lexicon.alphabet.letters,
        entries=len(lexicon),
        kept=revised.glossary.knows.kinds(),
        sample=sample_of(lexicon),
    )


def _widened(alphabet: Alphabet, added: list[str], language: Language) -> Alphabet:
    return language.alphabet or Alphabet("".join(sorted(set(alphabet.letters).union(*added))))


def compare(old: Lexicon, new: Lexicon, shown: int | None = CHANGES_SHOWN) -> Changes:
    now = places(old, new)
    added, removed = np.delete(np.arange(len(new)), now[now >= 0]), np.flatnonzero(now < 0)
    return Changes(len(added), len(removed), new.words_at(added[:shown]), old.words_at(removed[:shown]))
