"""A glossary in the making: facts from a file, an earlier version or another dictionary."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solver.arrayfile import frozen
from solver.kernel import kernel
from solver.lexicon.bulk import places
from solver.lexicon.glossary import SENSE_BREAK, Flag, Glossary, Knowledge
from solver.lexicon.graph import WORDS_AT_A_TIME, Lexicon
from solver.lexicon.wordbook import Wordbook

# An English form's ending and its stem's, likeliest first.
S_ENDINGS = (("s", ""), ("ies", "y"), *((f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")))
FORMS = int(Flag.S_FORM | Flag.INFLECTED)
BREAK = np.frombuffer(SENSE_BREAK.encode(), np.uint8)


class Facts:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.knows = Knowledge()
        blank = Glossary.blank(len(lexicon))
        self.flags, self.zipf, self.level, self.base = blank.flags, blank.zipf, blank.level, blank.base
        self._defined = np.zeros(len(lexicon), np.bool_)
        self._texts: list[np.ndarray] = []
        self._senses: list[np.ndarray] = []  # Rows of a word's index, and its start and end in the texts.

    def kinds(self) -> list[str]:
        return self.knows.kinds()

    def set_frequencies(self, zipf: np.ndarray, common: np.ndarray) -> None:
        self.zipf[:] = zipf
        self._set(Flag.COMMON, slice(None), common)
        self.knows = replace(self.knows, frequencies=True)

    def set_forms(self, words: np.ndarray, bases: np.ndarray, in_s: np.ndarray) -> None:
        self.base[words] = np.where(bases == words, -1, bases)
        self._set(Flag.S_FORM, words, in_s)
        self.knows = replace(self.knows, inflections=self.knows.inflections or bool(in_s.any()))

    def mark_inflected(self, words: np.ndarray) -> None:
        """These, whose bases may not be listed, and every other word that has a base."""
        self.flags[np.r_[words, np.flatnonzero(self.base >= 0)]] |= np.uint8(Flag.INFLECTED)

    def mark_offensive(self, words: np.ndarray) -> None:
        """With their forms. Such a word is never common."""
        offends = np.zeros(len(self.lexicon) + 1, np.bool_)  # The last is for the base -1.
        offends[words] = True
        offends = offends[:-1] | offends[self.base]
        self.flags[offends] = self.flags[offends] & ~np.uint8(Flag.COMMON) | np.uint8(Flag.OFFENSIVE)

    def define(self, words: np.ndarray, definitions: Sequence[str]) -> None:
        """Add a sense to each word. An empty one, or one for word -1, is passed over."""
        encoded = [definition.encode(errors="replace") for definition in definitions]
        edges = np.cumsum([0, *map(len, encoded)])
        self._add_senses(words, np.frombuffer(b"".join(encoded), np.uint8), edges[:-1], edges[1:])

    def inherit(self, earlier: Wordbook) -> None:
        """Take over all that an earlier version knew. Its successor's new words are rare, if any are."""
        glossary = earlier.glossary
        here = places(earlier.lexicon, self.lexicon)
        theirs = np.flatnonzero(here >= 0)
        ours = here[theirs]
        self.flags[:] = 0 if glossary.knows.frequencies else Flag.COMMON
        self.flags[ours], self.zipf[ours], self.level[ours] = (
            column[theirs] for column in (glossary.flags, glossary.zipf, glossary.level)
        )
        self.base[ours] = _bases(glossary, theirs, here)
        self._copy_definitions(glossary, theirs, ours)
        self.knows = glossary.knows

    def make_sure(self, words: np.ndarray) -> None:
        self.flags[words] &= ~np.uint8(Flag.DOUBTFUL)

    def borrow(self, lender: Wordbook, only: np.ndarray | None = None) -> list[str]:
        """Fill in and name the kinds of fact that are lacking, or else every kind for `only` these words.

        A word that the lender lacks is rare, and is a form in s if the usual endings say so.
        """
        glossary, had = lender.glossary, self.knows if only is None else Knowledge()
        wanted = np.arange(len(self.lexicon)) if only is None else only
        here = places(lender.lexicon, self.lexicon)
        theirs = np.flatnonzero(np.isin(here, wanted, kind="table"))
        ours = here[theirs]
        self.level[ours] = glossary.level[theirs]
        self._set(Flag.OFFENSIVE, ours, glossary.having(Flag.OFFENSIVE)[theirs])
        if glossary.knows.frequencies and not had.frequencies:
            self._set(Flag.COMMON, wanted, np.zeros(len(wanted), np.bool_))
            self._set(Flag.COMMON, ours, glossary.having(Flag.COMMON)[theirs])
            self.zipf[ours] = glossary.zipf[theirs]
        self.flags[self.flags & int(Flag.OFFENSIVE) != 0] &= ~np.uint8(Flag.COMMON)
        explained = self._defined[ours] | (self.base[ours] >= 0)
        if glossary.knows.inflections:
            self.flags[ours] |= glossary.flags[theirs] & FORMS
            self.base[ours] = np.where(self.base[ours] < 0, _bases(glossary, theirs, here), self.base[ours])
            self._guess_s_forms(np.setdiff1d(wanted, ours, assume_unique=True), lender.lexicon)
        self._copy_definitions(glossary, theirs[~explained], ours[~explained])
        lacked = [kind for kind in glossary.knows.kinds() if kind not in had.kinds()]
        self.knows = replace(self.knows, **dict.fromkeys(lacked, True))
        return lacked

    def glossary(self) -> Glossary:
        senses = np.concatenate([np.empty((0, 3), np.int64), *self._senses])
        senses = senses[np.argsort(senses[:, 0], kind="stable")]
        source = np.concatenate([np.empty(0, np.uint8), *self._texts])
        starts, text = _join_senses(senses, frozen(source), BREAK, len(self.lexicon))
        arrays = {"flags": self.flags, "zipf": self.zipf, "level": self.level, "base": self.base}
        return Glossary(self.knows, arrays | {"starts": starts, "text": text})

    def _set(self, flag: Flag, words: np.ndarray | slice, values: np.ndarray) -> None:
        self.flags[words] = self.flags[words] & ~np.uint8(flag) | values * np.uint8(flag)

    def _add_senses(self, words: np.ndarray, text: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> None:
        offset = sum(map(len, self._texts))
        senses = np.column_stack([words, starts, ends]).astype(np.int64)[(words >= 0) & (ends > starts)]
        senses[:, 1:] += offset
        self._texts.append(text)
        self._senses.append(senses)
        self._defined[senses[:, 0]] = True
        self.knows = replace(self.knows, definitions=self.knows.definitions or len(senses) > 0)

    def _copy_definitions(self, glossary: Glossary, theirs: np.ndarray, ours: np.ndarray) -> None:
        """A form whose base word is not in this lexicon takes the base's definition as its own."""
        starts = glossary.arrays["starts"]
        orphaned = (
            (starts[theirs] == starts[theirs + 1]) & (glossary.base[theirs] >= 0) & (self.base[ours] < 0)
        )
        sources = np.where(orphaned, glossary.base[theirs], theirs)
        self._add_senses(ours, glossary.arrays["text"], starts[sources], starts[sources + 1])

    def _guess_s_forms(self, unknown: np.ndarray, others: Lexicon) -> None:
        for start in range(0, len(unknown), WORDS_AT_A_TIME):
            indexes = unknown[start : start + WORDS_AT_A_TIME]
            words = self.lexicon.words_at(indexes)
            for ending, stem_ending in reversed(S_ENDINGS):
                forms = [at for at, word in enumerate(words) if word.endswith(ending) and word[-2:] != "ss"]
                stems = [words[at].removesuffix(ending) + stem_ending for at in forms]
                bases = self.lexicon.indexes(stems)
                listed = (bases >= 0) | (others.indexes(stems) >= 0)
                found = indexes[forms][listed]
                self.flags[found] |= np.uint8(Flag.S_FORM)
                self.base[found] = np.where(bases[listed] >= 0, bases[listed], self.base[found])


def _bases(glossary: Glossary, theirs: np.ndarray, here: np.ndarray) -> np.ndarray:
    return np.where(glossary.base[theirs] >= 0, here[glossary.base[theirs]], -1)


@kernel
def _join_senses(
    senses: np.ndarray, source: np.ndarray, glue: np.ndarray, words: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each word's senses in a row, glued, less any that repeats the one before. They come sorted by word."""
    room = 0
    for sense in range(len(senses)):
        room += senses[sense, 2] - senses[sense, 1] + len(glue)
    starts, text, used = np.zeros(words + 1, np.uint32), np.empty(room, np.uint8), 0
    for sense in range(len(senses)):
        word, start, end = senses[sense, 0], senses[sense, 1], senses[sense, 2]
        if sense and senses[sense - 1, 0] == word:
            before, same = senses[sense - 1, 1], 0
            if senses[sense - 1, 2] - before == end - start:
                while same < end - start and source[before + same] == source[start + same]:
                    same += 1
            if same == end - start:
                continue
            for byte in glue:
                text[used] = byte
                used += 1
        for at in range(start, end):
            text[used] = source[at]
            used += 1
        starts[word + 1] = used
    for word in range(words):
        starts[word + 1] = max(starts[word + 1], starts[word])
    return starts, text[:used]
