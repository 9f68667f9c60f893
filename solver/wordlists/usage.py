"""`Usage`: what open data says of a language's words, for a list that does not say it.

docs/how-it-works/word-data.md has the rules.
"""

from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from solver.lexicon import Language
from solver.lexicon.facts import Facts
from solver.lexicon.wordbook import FAMILIAR_ZIPF
from solver.messages.wordlists import Say
from solver.wordlists.annotations import COMMON_ZIPF, MOST_COMMON_WORDS
from solver.wordlists.report import Credit

OFFENSIVE = files("solver.wordlists") / "offensive"
CREDITS = [
    Credit("Robyn Speer (wordfreq)", Say.gives_frequencies(), "CC BY-SA 4.0"),
    Credit("Adrien Barbaresi (simplemma)", Say.gives_bases(), "MIT, ODbL, Creative Commons"),
]
# wordfreq lists its words in steps of a hundredth, from a Zipf frequency of 9 downwards.
TOP_ZIPF, STEPS = 9, 100
UNFAMILIAR_ZIPF, EVERYDAY_ZIPF, NEARLY = FAMILIAR_ZIPF - 0.1, 5.3, 0.3


@dataclass(frozen=True)
class Usage:
    language: Language

    @classmethod
    def of(cls, language: Language) -> "Usage | None":
        """None for English, which has the built-in dictionary, and for a language that is not named."""
        return cls(language) if language.tag not in ("", "en") else None

    @property
    def credits(self) -> list[Credit]:
        own = Credit(Say.model_labelled(), Say.gives_offensive(), "MIT")
        return [*CREDITS, own] if self._offensive() else CREDITS

    def lend(self, facts: Facts) -> list[str]:
        """Fill in what the list lacks, and name the kinds of fact that it has gained."""
        had = facts.kinds()
        words, spellings, zipf = self._frequent(facts)
        lemmas = self._lemmas(spellings)
        if not facts.knows.frequencies:
            # A list of frequencies has many names and foreign words, which have no lemma.
            common = words[np.array(list(map(bool, lemmas)), np.bool_)][:MOST_COMMON_WORDS]
            facts.set_frequencies(zipf, np.isin(np.arange(len(zipf)), common, kind="table"))
        self._add_forms(facts, words, lemmas)
        offensive = facts.lexicon.indexes(self._offensive())
        facts.mark_offensive(offensive[offensive >= 0])
        return [kind for kind in facts.kinds() if kind not in had]

    def _frequent(self, facts: Facts) -> tuple[np.ndarray, list[str], np.ndarray]:
        """The frequent words, most used first, and their usual spellings. Then every word's frequency."""
        frequencies, english = _frequencies(self.language.tag, "best"), _frequencies("en", "small")
        spellings = list(frequencies)
        uses = 10 ** np.array([_trusted(zipf, english.get(each, 0)) for each, zipf in frequencies.items()])
        words = facts.lexicon.indexes(self.language.fold("\n".join(spellings)).split("\n"))
        listed = np.flatnonzero(words >= 0)
        # Spellings that differ only in an accent are one word.
        zipf = np.log10(np.maximum(np.bincount(words[listed], uses[listed], len(facts.lexicon)), 1))
        firsts = listed[np.sort(np.unique(words[listed], return_index=True)[1])]
        return words[firsts], [spellings[at] for at in firsts], zipf

    def _lemmas(self, spellings: list[str]) -> list[str]:
        """Each one's base form, folded. Empty for one that is unknown, or is known only as a name."""
        from simplemma.strategies import DefaultDictionaryFactory

        lemmas = DefaultDictionaryFactory().get_dictionary(self.language.tag)

        def lemma(spelling: str) -> str:
            noun = spelling.capitalize()
            if not self.language.capitalises_nouns:
                return lemmas.get(spelling) or ""
            return noun if lemmas.get(noun) == noun else lemmas.get(spelling) or lemmas.get(noun) or ""

        return [self.language.fold(lemma(spelling)) for spelling in spellings]

    def _add_forms(self, facts: Facts, words: np.ndarray, lemmas: list[str]) -> None:
        """What the list itself says of a word's base stands."""
        folded, bases = facts.lexicon.words_at(words), facts.lexicon.indexes(lemmas)
        pairs = zip(folded, lemmas, strict=True)
        is_form = np.array([lemma not in ("", word) for word, lemma in pairs], bool)
        in_s = np.array(list(map(self.language.ends_like_a_plural, folded)), bool)
        new = is_form & (facts.base[words] < 0)
        facts.set_forms(words[new], bases[new], in_s[new])
        facts.mark_inflected(words[is_form])

    def _offensive(self) -> list[str]:
        listed = OFFENSIVE / f"{self.language.code}.txt"
        lines = listed.read_text("utf-8").splitlines() if listed.is_file() else []
        return self.language.fold(" ".join(line for line in lines if not line.startswith("#"))).split()


def _frequencies(tag: str, size: str) -> dict[str, float]:
    """Most used first, down to the rarest that can be common."""
    import wordfreq  # Only an import needs it, and it is large.

    steps = wordfreq.read_cBpack(wordfreq.available_languages(size)[tag])
    steps = steps[: round((TOP_ZIPF - COMMON_ZIPF) * STEPS) + 1]
    return {spelling: TOP_ZIPF - place / STEPS for place, step in enumerate(steps) for spelling in step}


def _trusted(zipf: float, in_english: float) -> float:
    """A word that is about as frequent in English may owe that to a name or to English quotations."""
    is_shared = zipf - NEARLY < in_english and zipf < EVERYDAY_ZIPF
    return min(zipf, UNFAMILIAR_ZIPF) if is_shared else zipf
