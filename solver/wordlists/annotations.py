"""What a file says about its words: counts become Zipf values, and definitions lose their markup."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from solver.lexicon import Language, Lexicon
from solver.lexicon.facts import Facts
from solver.lexicon.glossary import SENSE_BREAK
from solver.storable import storable
from solver.wordlists.batches import Batch

COMMON_ZIPF = 2.0
MOST_COMMON_WORDS = 45_000
LEAST_ZIPF = 0.01  # 0 would mean unknown.
# Zyzzyva's markup: <base=v> marks an inflection, and {word=n} a cross-reference.
INFLECTION = re.compile(r"<([^\s<>=]+)=\w+>")
ONLY_INFLECTION = re.compile(rf"{INFLECTION.pattern}(?: \[[^\]]*\])?")
REFERENCE = re.compile(r"\{([^\s{}=]+)=\w+\}")
LONGEST_DEFINITION = 2000


def learn_counts(facts: Facts, indexes: np.ndarray, counts: np.ndarray, *, are_zipf: bool) -> None:
    """`counts` may be uses or shares of all uses. A word listed twice has their sum."""
    words = len(facts.lexicon)
    if not _are_frequencies(counts, words):
        return
    if are_zipf:
        zipf = np.zeros(words)
        np.maximum.at(zipf, indexes, np.minimum(counts, 9))
    else:
        scale = 1.0 if counts.sum() <= 1 else counts.sum()
        shares = np.bincount(indexes, counts / scale, words)
        zipf = np.where(shares > 0, np.maximum(np.log10(shares + 1e-300) + 9, LEAST_ZIPF), 0)
    # In a small corpus even a word seen once has a high value, so the rank counts too.
    first_rare = (
        np.partition(zipf, -MOST_COMMON_WORDS)[-MOST_COMMON_WORDS] if words > MOST_COMMON_WORDS else 0
    )
    facts.set_frequencies(zipf, common=(zipf >= COMMON_ZIPF) & (zipf > first_rare))


def _are_frequencies(counts: np.ndarray, words: int) -> bool:
    """Not a constant that only marks a word as present, nor ranks, nor logarithms."""
    if 2 * len(counts) < words or counts.min() < 0 or not counts.min() < counts.max() < 1e100:
        return False
    whole = bool((counts == counts.round()).all())
    return not (whole and counts.max() <= 1.5 * len(counts) and len(np.unique(counts)) == len(counts))


class Inflections:
    """Gathers what each word is a form of, from a file that gives every row a base."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self._lexicon, self._language = lexicon, language
        self._bases = np.full(len(lexicon), -1, np.int32)
        self._headwords = np.zeros(len(lexicon), np.bool_)
        self._in_s = np.zeros(len(lexicon), np.bool_)

    def add(self, batch: Batch, indexes: np.ndarray) -> None:
        """`indexes` gives the word of each of the batch's entries, or -1."""
        kept = indexes >= 0
        words = indexes[kept]
        bases = self._lexicon.indexes(self._language.fold(batch.definitions).split("\n"))[kept]
        self._bases[words[bases >= 0]] = bases[bases >= 0]
        self._headwords[words[bases == words]] = True
        in_s = np.array(list(map(self._language.ends_like_a_plural, batch.folded.listed())))
        self._in_s[words] = in_s[kept]

    def teach(self, facts: Facts) -> None:
        """A word with an entry of its own is no mere form: French cours is a noun, and also from courir."""
        forms = np.flatnonzero((self._bases >= 0) & ~self._headwords)
        facts.set_forms(forms, self._bases[forms], self._in_s[forms])


def learn_definitions(facts: Facts, batch: Batch, indexes: np.ndarray, language: Language) -> None:
    """`indexes` gives the word of each of the batch's entries, or -1."""
    if not batch.definitions:
        return
    text = unicodedata.normalize("NFC", storable(batch.definitions)).replace("\t", " ")
    text = REFERENCE.sub(r"\1", text)
    definitions = [definition.strip()[:LONGEST_DEFINITION] for definition in text.split("\n")]
    if INFLECTION.search(text):
        definitions = _learn_bases(facts, batch.folded.listed(), definitions, indexes, language)
    facts.define(indexes, definitions)


def _learn_bases(
    facts: Facts, words: Sequence[str], definitions: Sequence[str], indexes: np.ndarray, language: Language
) -> list[str]:
    """A mere form of a listed word is left undefined, so that its base explains it."""
    lexicon: Lexicon = facts.lexicon
    names = [language.fold(found[1]) if (found := INFLECTION.search(text)) else "" for text in definitions]
    bases = lexicon.indexes(names)
    forms = np.array([bool(name) for name in names]) & (indexes >= 0)
    in_s = np.array([word.endswith("s") for word in words])
    facts.set_forms(indexes[forms], bases[forms], in_s[forms])
    return [
        ""
        if base >= 0 and all(map(ONLY_INFLECTION.fullmatch, text.split(SENSE_BREAK)))
        else INFLECTION.sub(r"a form of \1", text)
        for text, base in zip(definitions, bases.tolist(), strict=True)
    ]
