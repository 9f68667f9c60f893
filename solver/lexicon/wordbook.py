"""`Wordbook`: a lexicon with its language and glossary, which is what the games are played with."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon.alphabet import BLANK
from solver.lexicon.bulk import spelled
from solver.lexicon.glossary import Entry, Flag, Glossary
from solver.lexicon.graph import Lexicon
from solver.lexicon.language import LANGUAGES, Language
from solver.lexicon.punctuation import bare, unquoted
from solver.messages.lexicon import Say

FAMILIAR_ZIPF = 2.6
SEPARATORS = re.compile(r"[\s,;]+")


@dataclass(frozen=True, eq=False)
class Wordbook:
    lexicon: Lexicon
    language: Language
    glossary: Glossary

    @classmethod
    def build(cls, words: Iterable[str | Entry], language: Language = LANGUAGES["english"]) -> "Wordbook":
        """From folded words, each bare or with what is known about it."""
        listed = list(words)
        lexicon = Lexicon.build([w if isinstance(w, str) else w.word for w in listed], language.alphabet)
        return cls(lexicon, language, Glossary.build(lexicon, [w for w in listed if isinstance(w, Entry)]))

    def read_letters(self, text: str, field: str, *, blanks: bool = False) -> str:
        """The letters that a player typed, folded, without the spaces and commas between them."""
        letters = SEPARATORS.sub("", self.language.fold(text))
        for letter in letters:
            if letter not in self.lexicon.alphabet and not (blanks and letter == BLANK):
                raise PuzzleError(field, self._not_a_letter(letter))
        return letters

    def _not_a_letter(self, character: str) -> str:
        if character.isdigit():
            return Say.digit(character=character)
        if character.isalpha():
            return Say.foreign_letter(character=character)
        return Say.not_a_letter(character=f"“{character}”" if character.isprintable() else ascii(character))

    def read_words(self, text: str) -> list[str]:
        """The words that a player typed, folded, each once."""
        return list(dict.fromkeys(filter(None, SEPARATORS.split(self.language.fold(text)))))

    def pick_word(self, text: str) -> str:
        """One word, folded, out of the punctuation around it. DOG HOUSE and DON'T stay as they are."""
        return bare(unquoted(self.language.fold(text)))

    def pick_words(self, text: str) -> list[str]:
        """The same for each word of a list, once each."""
        return list(dict.fromkeys(filter(None, map(self.pick_word, self.read_words(unquoted(text))))))

    def entries(self, words: Sequence[str]) -> list[Entry]:
        """What is known about each word. All must be in the lexicon."""
        indexes = self.lexicon.indexes(words)
        if (indexes < 0).any():
            raise KeyError(words[int(indexes.argmin())])
        glossary = self.glossary
        base_indexes = glossary.base[indexes]
        bases = iter(self.lexicon.words_at(base_indexes[base_indexes >= 0]))
        columns = (indexes, glossary.flags[indexes], glossary.zipf[indexes], glossary.level[indexes])
        common, s_form, inflected, offensive, doubtful = map(int, Flag)
        return [
            Entry(
                word,
                common=bool(flags & common),
                s_form=bool(flags & s_form),
                inflected=bool(flags & inflected),
                offensive=bool(flags & offensive),
                zipf=round(zipf, 2),
                level=level,
                base=next(bases) if base >= 0 else "",
                definition=glossary.definition(index),
                doubtful=bool(flags & doubtful),
            )
            for word, base, index, flags, zipf, level in zip(
                words, base_indexes.tolist(), *(column.tolist() for column in columns), strict=True
            )
        ]

    def entry(self, word: str) -> Entry | None:
        return self.entries([word])[0] if word in self.lexicon else None

    def flagged(self, words: Sequence[str], flag: Flag) -> np.ndarray:
        """Whether each word has the flag; a word outside the lexicon has none. Quicker than `entries`."""
        indexes = self.lexicon.indexes(words)
        known = indexes >= 0
        known[known] = self.glossary.flags[indexes[known]] & int(flag) != 0
        return known

    def doubtful_among(self, words: Sequence[str]) -> list[str]:
        return list(compress(words, self.flagged(words, Flag.DOUBTFUL)))

    def is_sure(self, word: str) -> bool:
        return word in self.lexicon and not self.doubtful_among([word])

    @cached_property
    def sure(self) -> Lexicon:
        """Without the doubtful words."""
        return self.only(~self.glossary.having(Flag.DOUBTFUL))

    def only(self, kept: np.ndarray) -> Lexicon:
        """The words for which `kept` is true."""
        lexicon = self.lexicon
        if kept.all():
            return lexicon
        codes = [np.empty(0, np.uint8), *spelled(lexicon, np.flatnonzero(kept), lexicon.alphabet)]
        return Lexicon.from_codes(np.concatenate(codes), lexicon.alphabet)

    @cached_property
    def familiar(self) -> np.ndarray:
        """Whether each word is common, and used often enough that a puzzle can expect a player to know it."""
        glossary = self.glossary
        often = glossary.zipf >= (FAMILIAR_ZIPF if glossary.knows.frequencies else 0)
        return often & glossary.having(Flag.COMMON) & ~glossary.having(Flag.OFFENSIVE)

    def answer_words(self, length: int, barred: Collection[str] = ()) -> list[str]:
        """The words of that length that make fair answers: familiar, and not inflected."""
        fair = (
            self.familiar
            & (self.lexicon.lengths == length)
            & ~self.glossary.having(Flag.S_FORM | Flag.INFLECTED)
        )
        return [word for word in self.lexicon.words_at(np.flatnonzero(fair)) if word not in barred]

    def meaning(self, entry: Entry) -> str:
        """The word's definition, or else its base word's. Empty if neither has one."""
        base = self.entry(entry.base) if entry.base and not entry.definition else None
        return (base or entry).definition
