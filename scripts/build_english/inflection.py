"""Which words are forms of others: plurals, tenses and comparatives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from scripts.build_english import labels
from scripts.build_english.wordnet import Part, WordNet


class Ending(Enum):
    S = auto()
    PAST = auto()
    ING = auto()
    DEGREE = auto()
    IRREGULAR = auto()


@dataclass(frozen=True)
class Inflection:
    base: str  # Empty for a plural with no singular.
    ending: Ending
    parts: tuple[Part, ...]  # What the base may be, for the form to be made from it.


def _rules(*rules: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), stem) for pattern, stem in rules]


def _vowel_suffix(suffix: str) -> list[tuple[re.Pattern[str], str]]:
    return _rules(
        (rf"(.+){suffix}", r"\1e"),
        (rf"(.{{2,}}){suffix}", r"\1"),
        (rf"(.+)i{suffix}", r"\1y"),
        (rf"(.*[aeiouy]([^aeiou]))\2{suffix}", r"\1"),
        (rf"(.{{2,}}[ia]c)k{suffix}", r"\1"),
    )


# For each ending, how to get from a form to the stems that it might have.
STEMS = {
    Ending.S: _rules(
        (r"(.+[^s])s", r"\1"),
        (r"(.+(?:[sxzoi]|[cs]h))es", r"\1"),
        (r"(.+)ies", r"\1y"),
        (r"(.+([sz]))\2es", r"\1"),
        (r"(.+)ves", r"\1f"),
        (r"(.+)ves", r"\1fe"),
        (r"(.+[sx])es", r"\1is"),
        (r"(.{2,})ices", r"\1ex"),
        (r"(.{2,})ces", r"\1x"),
        (r"(.{3,})ges", r"\1x"),
        (r"(.{2,}[ti])ides", r"\1is"),
    ),
    Ending.PAST: _vowel_suffix("ed"),
    Ending.ING: [*_vowel_suffix("ing"), *_rules((r"(.+)ying", r"\1ie"))],
    Ending.DEGREE: _vowel_suffix("e(?:r|st)"),
    Ending.IRREGULAR: _rules((r"(.{3,})men", r"\1man")),
}
PARTS = {
    Ending.S: (Part.NOUN, Part.VERB),
    Ending.PAST: (Part.VERB,),
    Ending.ING: (Part.VERB,),
    Ending.DEGREE: (Part.ADJECTIVE,),
    Ending.IRREGULAR: (Part.NOUN,),
}
# How singulars end: DRESS, CACTUS, BASIS, CHAOS, ATLAS, PHYSICS. Such a word needs a stem to be a plural.
SINGULAR = re.compile(r".*(?:[saiou]|ic)s")
DIRECTION = re.compile(r".{2,}(?:ward|way)s")
# One short syllable doubles its last letter, so HOPED is not from HOP.
DOUBLES = re.compile(r"(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]")


class Inflections:
    def __init__(self, levels: Mapping[str, int], zipfs: Mapping[str, float], wordnet: WordNet) -> None:
        self.levels, self.zipfs, self.wordnet = levels, zipfs, wordnet

    def of(self, word: str) -> Inflection | None:
        """How the word is made from another, if it is."""
        if word in labels.words("not_forms"):
            return None
        if word.endswith("s"):
            return self._s_form(word)
        form = self._irregular(word) or self._regular(word)
        # A FLIPPER is not more flip.
        return None if form and form.ending is Ending.DEGREE and self._is_noun_or_verb(word) else form

    def _s_form(self, word: str) -> Inflection | None:
        base = labels.table("bases").get(word) or self._likeliest(word, Ending.S)
        return Inflection(base, Ending.S, PARTS[Ending.S]) if self._is_s_form(word, base) else None

    def _is_s_form(self, word: str, base: str) -> bool:
        if word in labels.words("plurals") or word in labels.table("bases"):
            return True
        if DIRECTION.fullmatch(word):
            return self._is_plural_direction(word, base)
        if not SINGULAR.fullmatch(word):
            return True
        if not base or not self.wordnet.senses(word):
            return bool(base)
        return self._is_a(base, Ending.S) and self.levels[base] <= self.levels[word]

    def _is_plural_direction(self, word: str, base: str) -> bool:
        """HIGHWAYS and REWARDS are plurals; SIDEWAYS and UPWARDS are adverbs."""
        if not base or self.wordnet.senses(word, Part.ADVERB):
            return False
        return self._is_a(base, Ending.S) or (word.endswith("ways") and not self.wordnet.senses(base))

    def _irregular(self, word: str) -> Inflection | None:
        for part in Part:
            for base in self._listed_bases(word, part):
                if base != word and base in self.levels and self.wordnet.senses(base, part):
                    regular = (ending for ending in STEMS if base in self._stems(word, ending))
                    ending = next(regular, Ending.IRREGULAR)
                    return Inflection(base, ending, (part,) if ending is Ending.IRREGULAR else PARTS[ending])
        return None

    def _listed_bases(self, word: str, part: Part) -> list[str]:
        labelled = labels.table("bases").get(word)
        return [labelled] if labelled else self.wordnet.irregular_bases(word, part)

    def _regular(self, word: str) -> Inflection | None:
        for ending in (Ending.PAST, Ending.ING, Ending.DEGREE, Ending.IRREGULAR):
            base = self._likeliest(word, ending)
            if base and self._inflects(base, ending, word):
                return Inflection(base, ending, PARTS[ending])
        return None

    def _inflects(self, base: str, ending: Ending, word: str) -> bool:
        if ending is Ending.DEGREE:
            # A comparative has a superlative beside it; a noun such as OWNER has none.
            stem = word.removesuffix("r").removesuffix("st")
            return {stem + "r", stem + "st"} <= self.levels.keys() and not self._is_only(base, Part.VERB)
        if ending is Ending.IRREGULAR or self._is_a(base, ending):
            return True
        # A verb that WordNet lacks shows itself by having both forms.
        stem = word.removesuffix("ed").removesuffix("ing")
        return not self.wordnet.senses(word) or {stem + "ed", stem + "ing"} <= self.levels.keys()

    def _likeliest(self, word: str, ending: Ending) -> str:
        def rank(stem: str) -> tuple[bool, bool, int, float]:
            far_fetched = ending is Ending.S and stem.endswith("i")  # PIES is not from PI.
            return not self._is_a(stem, ending), far_fetched, self.levels[stem], -self.zipfs[stem]

        stems = list(self._stems(word, ending))
        if ending is Ending.S:
            stems += [base for part in PARTS[ending] for base in self.wordnet.irregular_bases(word, part)]
        return min((stem for stem in stems if stem != word and stem in self.levels), key=rank, default="")

    def _stems(self, word: str, ending: Ending) -> Iterator[str]:
        for pattern, template in STEMS[ending]:
            if match := pattern.fullmatch(word):
                stem = match.expand(template)
                undoubled = word.removeprefix(stem) in ("ed", "ing", "er", "est") and DOUBLES.fullmatch(stem)
                if not undoubled:
                    yield stem

    def _is_a(self, stem: str, ending: Ending) -> bool:
        return any(self.wordnet.senses(stem, part) for part in PARTS[ending])

    def _is_noun_or_verb(self, word: str) -> bool:
        parts = {sense.part for sense in self.wordnet.senses(word)}
        return bool(parts) and parts <= {Part.NOUN, Part.VERB}

    def _is_only(self, word: str, part: Part) -> bool:
        return {sense.part for sense in self.wordnet.senses(word)} == {part}
