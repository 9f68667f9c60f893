"""Deciding which entries are words, a batch at a time, and recording why the others are not."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, islice

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon.alphabet import MAX_LETTERS, Alphabet
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.language import Language
from solver.wordlists.options import MAX_WORDS, ImportOptions, too_many_words
from solver.wordlists.report import EXAMPLE_LENGTH, EXAMPLES, Dropped, Example, Reason
from solver.wordlists.source import Row

ROWS_AT_A_TIME = 1 << 15
# Spreadsheets and data frames rewrite these words in capitals.
RECASED = frozenset(("TRUE", "FALSE", "NULL", "NAN", "NaN"))
FEWEST_TO_JUDGE = 20


@dataclass(frozen=True)
class Batch:
    """Entries made of letters. Held as text and arrays, since millions of small objects would not fit."""

    written: str  # As in the file, a line each.
    folded: str
    lines: np.ndarray
    counts: np.ndarray
    definitions: str  # A line each, or empty if there are none.
    kept: np.ndarray

    def words(self) -> list[str]:
        return self.folded.split("\n")

    def having(self, test: Callable[[str], object]) -> np.ndarray:
        return _test(test, self.words())


def _test(test: Callable[[str], object], words: Sequence[str]) -> np.ndarray:
    return np.fromiter(map(bool, map(test, words)), np.bool_, len(words))


class Tally:
    """The entries dropped so far, by reason."""

    def __init__(self) -> None:
        self._dropped = {reason: Dropped(reason.name.lower(), reason.value) for reason in Reason}

    def __getitem__(self, reason: Reason) -> int:
        return self._dropped[reason].count

    def add(self, reason: Reason, line: int, entry: str) -> None:
        dropped = self._dropped[reason]
        dropped.count += 1
        if len(dropped.examples) < EXAMPLES:
            printable = entry.strip()[:EXAMPLE_LENGTH].encode(errors="replace").decode().replace("\0", "")
            dropped.examples.append(Example(line or None, printable))

    def drop(self, reason: Reason, batch: Batch, failing: np.ndarray) -> None:
        places = np.flatnonzero(failing & batch.kept)
        batch.kept[places] = False
        shown = places[: EXAMPLES - len(self._dropped[reason].examples)]
        written = batch.written.split("\n") if len(shown) else []
        for place in shown:
            self.add(reason, int(batch.lines[place]), written[place])
        self._dropped[reason].count += len(places) - len(shown)

    def dropped(self) -> list[Dropped]:
        return [dropped for dropped in self._dropped.values() if dropped.count]


class Sieve:
    def __init__(self, options: ImportOptions) -> None:
        self.options = options
        self.language = Language.named(options.language)
        self.tally = Tally()
        self.notes: list[str] = []
        self.batches: list[Batch] = []
        self.entries = 0

    def pour(self, rows: Iterable[Row]) -> Iterator[int]:
        """Take in the rows, yielding how many so far."""
        unread = (row for row in rows if row[1])
        while chunk := list(islice(unread, ROWS_AT_A_TIME)):
            self.entries += len(chunk)
            if self.entries > MAX_WORDS:
                raise too_many_words()
            self._take(chunk)
            yield self.entries

    def _take(self, rows: list[Row]) -> None:
        folded = self.language.fold("\n".join([row[1].replace("\n", " ") for row in rows])).split("\n")
        lettered = _test(str.isalpha, folded)
        for place in np.flatnonzero(~lettered).tolist():
            if reason := self._fault(folded[place]):
                self.tally.add(reason, *rows[place][:2])
            else:
                lettered[place] = True
        if lettered.any():
            flags = lettered.tolist()
            lines, written, counts, definitions = zip(*compress(rows, flags), strict=True)
            self.batches.append(
                Batch(
                    "\n".join(written),
                    "\n".join(compress(folded, flags)),
                    np.array(lines, np.int32),
                    np.array(counts, np.float64),
                    "\n".join(definitions) if any(definitions) else "",
                    np.ones(len(lines), np.bool_),
                )
            )

    def _fault(self, entry: str) -> Reason | None:
        """Marks that no letter absorbs, as in Hindi, and Catalan's middle dot are parts of words."""
        if " " in entry or "\t" in entry:
            return Reason.PHRASE
        if any(map(str.isdigit, entry)):
            return Reason.DIGITS
        inner = all(
            c.isalpha() or c in self.language.letters or unicodedata.category(c)[0] == "M" for c in entry
        )
        return None if inner and entry[:1].isalpha() else Reason.PUNCTUATION

    def shake(self) -> Alphabet:
        """Apply the rules that depend on the whole list. Returns the alphabet of the words that are left."""
        self._require_words()
        if self._drops_capitalised():
            for batch in self.batches:
                self.tally.drop(Reason.CAPITALISED, batch, _capitalised(batch, spare=RECASED))
        if alphabet := self.language.alphabet:
            self._drop_foreign(alphabet)
        for batch in self.batches:
            lengths = np.fromiter(map(len, batch.words()), np.int64)
            self.tally.drop(Reason.TOO_SHORT, batch, lengths < self.options.min_length)
            self.tally.drop(Reason.TOO_LONG, batch, lengths > (self.options.max_length or MAX_WORD_LENGTH))
        if not alphabet:
            self._drop_foreign(alphabet := self._commonest_letters())
        return alphabet

    def _kept(self) -> int:
        return sum(int(batch.kept.sum()) for batch in self.batches)

    def _require_words(self) -> None:
        if self.entries >= FEWEST_TO_JUDGE and self._kept() < 0.2 * self.entries:
            worst = max(self.tally.dropped(), key=lambda dropped: dropped.count)
            raise PuzzleError(
                "file",
                f"This is not a word list: only {self._kept():,} of its {self.entries:,} entries are words. "
                f"Most are like “{worst.examples[0].entry}”. For a table, set the column option.",
            )

    def _drops_capitalised(self) -> bool:
        if self.options.capitalised != "auto" or self.language.capitalises_nouns:
            return self.options.capitalised == "drop"
        words = self._kept()
        capitalised = sum(int(_capitalised(batch).sum()) for batch in self.batches)
        if capitalised >= 0.95 * words:
            if capitalised < words:
                self.notes.append(
                    "Nearly the whole list is capitalised, so capitals were not taken to mark names."
                )
            return False
        if capitalised > words / 2 and words >= 5 * FEWEST_TO_JUDGE:
            if sum(sum(map(str.isupper, batch.written.split("\n"))) for batch in self.batches) > 0.6 * words:
                raise PuzzleError(
                    "capitalised",
                    f"{capitalised:,} of the {words:,} words are capitalised, most of them throughout. "
                    "Set the capitalised option to keep if they are ordinary words, or to drop if they are not.",
                )
        if capitalised > words / 4:
            self.notes.append(
                "Many entries were left out as names. If they are ordinary words, set capitalised to keep."
            )
        return True

    def _commonest_letters(self) -> Alphabet:
        uses: Counter[int] = Counter()
        for batch in self.batches:
            text = "".join(compress(batch.words(), batch.kept.tolist()))
            counts = np.bincount(np.frombuffer(text.encode("utf-32-le"), np.uint32))
            uses.update({point: int(counts[point]) for point in np.flatnonzero(counts).tolist()})
        return Alphabet("".join(sorted(chr(point) for point, _ in uses.most_common(MAX_LETTERS))))

    def _drop_foreign(self, alphabet: Alphabet) -> None:
        words = self._kept()
        outside = re.compile(f"[^\n{re.escape(alphabet.letters)}]")
        for batch in self.batches:
            if outside.search(batch.folded):
                self.tally.drop(Reason.ALPHABET, batch, batch.having(outside.search))
        foreign = self.tally[Reason.ALPHABET]
        if not self.language.letters and foreign > 0.1 * words:
            raise PuzzleError(
                "file", f"The list needs an alphabet of more than {MAX_LETTERS} letters, which is the limit."
            )
        if foreign > 0.1 * words >= 0.1 * FEWEST_TO_JUDGE:
            # Another language's accents fold away unseen, so here they count against the list too.
            foreign += sum(int((_test(outside.search, _lowered(b)) & b.kept).sum()) for b in self.batches)
        if foreign > words / 2:
            example = next(d for d in self.tally.dropped() if d.reason == "alphabet").examples[0].entry
            raise PuzzleError(
                "language",
                f"Most of the list is outside the {self.language.name} alphabet, like “{example}”. "
                "Set the language option to its language, or to other; or set the encoding if the letters look wrong.",
            )
        if foreign > 0.02 * words:
            self.notes.append(
                "Many words have letters outside the alphabet. Check the language and the encoding."
            )


def _lowered(batch: Batch) -> list[str]:
    return unicodedata.normalize("NFC", batch.written.lower()).split("\n")


def _capitalised(batch: Batch, spare: frozenset[str] = frozenset()) -> np.ndarray:
    if batch.written == batch.written.lower():
        return np.zeros_like(batch.kept)
    return np.array([word != word.lower() and word not in spare for word in batch.written.split("\n")])
