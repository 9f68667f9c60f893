"""Deciding which entries are words, and recording why the others are not."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from operator import itemgetter

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon.alphabet import MAX_LETTERS, Alphabet
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.language import Language
from solver.messages.wordlists import Say
from solver.storable import storable
from solver.wordlists.batches import Batch
from solver.wordlists.options import ImportOptions, Limits
from solver.wordlists.report import EXAMPLE_LENGTH, EXAMPLES, Dropped, Example, Reason
from solver.wordlists.source import Row

ROWS_AT_A_TIME = 1 << 13
# Spreadsheets and data frames rewrite these words in capitals.
RECASED = frozenset(("TRUE", "FALSE", "NULL", "NAN", "NaN"))
FEWEST_TO_JUDGE = 20


class Tally:
    """The entries dropped so far, by reason."""

    def __init__(self) -> None:
        self._dropped = {reason: Dropped(reason.name.lower(), reason.value) for reason in Reason}

    def __getitem__(self, reason: Reason) -> Dropped:
        return self._dropped[reason]

    def add(self, reason: Reason, line: int, entry: str) -> None:
        self[reason].count += 1
        if len(self[reason].examples) < EXAMPLES:
            self[reason].examples.append(Example(line or None, storable(entry.strip()[:EXAMPLE_LENGTH])))

    def drop(self, reason: Reason, batch: Batch, failing: np.ndarray) -> None:
        places = np.flatnonzero(failing & batch.kept)
        batch.kept[places] = False
        shown = places[: EXAMPLES - len(self[reason].examples)]
        written = batch.written.listed() if len(shown) else []
        for place in shown:
            self.add(reason, int(batch.lines[place]), written[place])
        self[reason].count += len(places) - len(shown)

    def dropped(self) -> list[Dropped]:
        return [dropped for dropped in self._dropped.values() if dropped.count]


class Sieve:
    def __init__(self, options: ImportOptions, limits: Limits) -> None:
        self.options, self.limits = options, limits
        self.language = Language.named(options.language)
        self.tally = Tally()
        self.notes: list[str] = []
        self.doubts: list[str] = []  # Notes that are reasons not to publish the list unseen.
        self.batches: list[Batch] = []
        self.entries = 0

    def pour(self, rows: Iterable[Row]) -> Iterator[int]:
        """Take in the rows that are not empty, yielding how many so far."""
        unread, size = filter(itemgetter(1), rows), 0
        while chunk := list(islice(unread, ROWS_AT_A_TIME)):
            self.entries += len(chunk)
            size += sum(len(row[1]) for row in chunk)
            self.limits.require(self.entries, size)
            batch = Batch.of(chunk, self.language)
            self.tally.drop(Reason.PHRASE, batch, batch.folded.holding(str.isspace))
            self.tally.drop(Reason.DIGITS, batch, batch.folded.holding(str.isdigit))
            marked = batch.folded.holding(lambda character: not is_letter(character, self.language))
            self.tally.drop(Reason.PUNCTUATION, batch, marked | ~batch.folded.holding(str.isalpha))
            self.batches.append(batch)
            yield self.entries

    def shake(self) -> Alphabet:
        """Apply the rules that depend on the whole list. Returns the alphabet of the words that are left."""
        self._require_words()
        if self._drops_capitalised():
            self._drop(Reason.CAPITALISED, _names)
        elif self._drops_abbreviations():
            self._drop(Reason.CAPITALISED, _abbreviations)
        if alphabet := self.language.alphabet:
            self._drop_foreign(alphabet)
        shortest, longest = self.options.min_length, self.options.max_length or MAX_WORD_LENGTH
        self._drop(Reason.TOO_SHORT, lambda batch: batch.folded.lengths < shortest)
        self._drop(Reason.TOO_LONG, lambda batch: batch.folded.lengths > longest)
        return alphabet or self._own_alphabet()

    def doubt_losses(self, entries: int) -> None:
        """If most entries were dropped. One that is listed twice, or that an option bars, is no loss."""
        options, usual = self.options, ImportOptions()
        expected = {
            Reason.HEADING: True,
            Reason.REPEATED: True,
            Reason.CAPITALISED: options.capitalised == "drop",
            Reason.TOO_SHORT: options.min_length > usual.min_length,
            Reason.TOO_LONG: options.max_length is not None,
        }
        losses = [self.tally[reason] for reason in Reason if not expected.get(reason)]
        lost, entries = sum(each.count for each in losses), entries - self.tally[Reason.HEADING].count
        if 2 * lost > entries:
            worst = max(losses, key=lambda each: each.count)
            example, reason = worst.examples[0].entry, worst.description
            self.doubts.append(Say.most_dropped(lost=lost, entries=entries, example=example, reason=reason))

    def _drop(self, reason: Reason, failing: Callable[[Batch], np.ndarray]) -> None:
        for batch in self.batches:
            self.tally.drop(reason, batch, failing(batch))

    def _count(self, passing: Callable[[Batch], np.ndarray] = lambda batch: batch.kept) -> int:
        """Among the entries that are still kept."""
        return sum(int(np.count_nonzero(passing(batch) & batch.kept)) for batch in self.batches)

    def _require_words(self) -> None:
        if self.entries >= FEWEST_TO_JUDGE and (words := self._count()) < 0.2 * self.entries:
            worst = max(self.tally.dropped(), key=lambda dropped: dropped.count)
            raise PuzzleError(
                "file",
                Say.not_a_word_list(words=words, entries=self.entries, example=worst.examples[0].entry),
            )

    def _drops_capitalised(self) -> bool:
        if self.options.capitalised != "auto":
            return self.options.capitalised == "drop"
        words, capitalised = self._count(), self._count(_capitalised)
        if self.language.capitalises_nouns:
            # Far more of a language's words are nouns, so this list gives a capital to names alone.
            return words >= 100 and capitalised < 0.05 * words
        if capitalised >= 0.95 * words:
            if capitalised < words:
                self.notes.append(Say.nearly_all_capitalised())
            return False
        if capitalised > words / 2 and words >= 100 and self._count(_in_capitals) > 0.6 * words:
            raise PuzzleError("capitalised", Say.many_capitalised(capitalised=capitalised, words=words))
        if capitalised > words / 4:
            self.notes.append(Say.many_names())
        return True

    def _drops_abbreviations(self) -> bool:
        """Where nouns have a capital, BMW and GmbH still stand out, as long as few entries are like them."""
        if self.options.capitalised != "auto" or not self.language.capitalises_nouns:
            return False
        return self._count(_abbreviations) <= 0.1 * self._count()

    def _own_alphabet(self) -> Alphabet:
        """The list's letters, less the rarest if there are too many."""
        uses: Counter[str] = Counter()
        for batch in self.batches:
            uses.update(batch.folded.letter_uses(batch.kept))
        alphabet = Alphabet("".join(sorted(letter for letter, _ in uses.most_common(MAX_LETTERS))))
        self._drop(Reason.ALPHABET, lambda batch: batch.folded.holding(lambda c: c not in alphabet))
        if self.tally[Reason.ALPHABET].count > 0.1 * self._count():
            raise PuzzleError("file", Say.too_many_letters(count=len(uses), most=MAX_LETTERS))
        return alphabet

    def _drop_foreign(self, alphabet: Alphabet) -> None:
        words = self._count()
        self._drop(Reason.ALPHABET, lambda batch: batch.folded.holding(lambda c: c not in alphabet))
        foreign = self.tally[Reason.ALPHABET]
        # Another language's accents would fold away unseen, so they count against a list that is in doubt.
        in_doubt = words >= FEWEST_TO_JUDGE and foreign.count > 0.1 * words
        accented = 0
        if in_doubt or self.language.code == "english":
            accented = self._count(lambda batch: batch.written.holding(lambda c: c.lower() not in alphabet))
        if foreign.count + accented * in_doubt > words / 2:
            raise PuzzleError(
                "language", Say.other_alphabet(language=self.language.name, example=foreign.examples[0].entry)
            )
        if foreign.count + accented > max(0.02 * words, 2):
            losing_many = foreign.count > max(0.02 * words, FEWEST_TO_JUDGE)
            (self.doubts if losing_many else self.notes).append(Say.many_foreign())


def is_letter(character: str, language: Language) -> bool:
    """Marks that no letter absorbs, as in Hindi, count; so does Catalan's middle dot."""
    return character in language.letters or unicodedata.category(character)[0] in "LM"


def _capitalised(batch: Batch) -> np.ndarray:
    return batch.written.holding(lambda character: character != character.lower())


def _in_capitals(batch: Batch) -> np.ndarray:
    return _capitalised(batch) & ~batch.written.holding(str.islower)


def _names(batch: Batch) -> np.ndarray:
    names, text = _capitalised(batch), batch.written.text
    if any(word in text for word in RECASED):
        names &= [entry not in RECASED for entry in batch.written.listed()]
    return names


def _abbreviations(batch: Batch) -> np.ndarray:
    return _names(batch) & [entry[1:] != entry[1:].lower() for entry in batch.written.listed()]
