"""Chooses each word's everyday sense."""

import re
from collections.abc import Sequence, Set

from scripts.build_english import labels
from scripts.build_english.clues import clue
from scripts.build_english.inflection import Ending, Inflection
from scripts.build_english.wordnet import Part, Sense, WordNet

ANIMAL, FOOD, PERSON, PLANT = 5, 13, 18, 20  # WordNet's topics.
FEW_USES = 5  # With fewer, WordNet's counts say little.

UNFIT = re.compile(
    r"(?:offensive|derogatory|disparaging|pejorative|vulgar|obscene) (?:terms?|names?|words?|slang) (?:for|used)"
    r"|\((?:[a-z ]+ )?(?:offensive|derogatory|disparaging|pejorative|vulgar|ethnic slur)"
    r"|subnormal|mentally deficient|feebleminded|(?:primitive|uncivilized|savage) (?:people|tribe|race)"
    r"|colored person|half-breed|mixed breed person",
    re.IGNORECASE,
)
SEXUAL = re.compile(r"sexual intercourse|homosexual|prostitut|penis|genitals|promiscu|effeminate|have sex")
# WordNet's spelling is American.
RESPELLINGS = [
    (re.compile(r"(?<=..[iy])s(?=e|ing|ation|able)"), "z"),
    (re.compile(r"(?<=...o)u(?=r)"), ""),
    (re.compile(r"(?<=..[tb])re$"), "er"),
    (re.compile(r"(?<=.)[ao](?=e...)"), ""),
]


class Definer:
    def __init__(self, wordnet: WordNet, offensive: Set[str]) -> None:
        self.wordnet, self.offensive = wordnet, offensive

    def define(self, word: str, form: Inflection | None) -> str:
        """The word's own definition. Empty if it has none, or if its base word's serves."""
        if word in self.offensive:
            return ""
        if written := labels.table("definitions").get(word):
            return written
        if form and form.base and self._is_mainly(word, form):
            return self._define_form(word, form)
        return self._best(self._senses(word, self._parts(word)) or self._borrowed_senses(word), {word})

    def _is_mainly(self, word: str, form: Inflection) -> bool:
        """EYES is mainly the plural of EYE, whatever else it means; BUILDING has a life of its own."""
        if not self.wordnet.senses(word):
            return True
        own = sum(self.wordnet.uses(word, part) for part in Part)
        borrowed = sum(self.wordnet.uses(form.base, part) for part in form.parts)
        return borrowed >= FEW_USES and own * (5 if form.ending is Ending.S else 20) < borrowed

    def _define_form(self, word: str, form: Inflection) -> str:
        """PARK is explained as a noun, so PARKED needs the verb's meaning for itself."""
        parts = self._parts(form.base)
        if not parts or parts[0] in form.parts or form.base in self.offensive:
            return ""
        senses = self._senses(form.base, [part for part in parts if part in form.parts])
        return self._best(senses, {word, form.base})

    def _parts(self, word: str) -> list[Part]:
        """The word's parts of speech, the most used first."""
        parts = [part for part in Part if self.wordnet.senses(word, part)]
        return sorted(parts, key=lambda part: (-self.wordnet.uses(word, part), part is Part.VERB))

    def _senses(self, word: str, parts: Sequence[Part]) -> list[Sense]:
        senses = [sense for part in parts for sense in self.wordnet.senses(word, part)]
        if senses and senses[0].topic == PERSON and self.wordnet.uses(word, Part.NOUN) < FEW_USES:
            # A TIGER is a big cat before it is a fierce person.
            senses.sort(key=lambda sense: sense.topic not in (ANIMAL, FOOD, PLANT))
        return senses

    def _borrowed_senses(self, word: str) -> list[Sense]:
        """The senses of another way to write the word."""
        for pattern, replacement in RESPELLINGS:
            respelt = pattern.sub(replacement, word)
            if len(word) > 5 and (senses := self._senses(respelt, self._parts(respelt))):
                return senses
        return self.wordnet.near_senses(word)

    def _best(self, senses: Sequence[Sense], answers: Set[str]) -> str:
        decent = sorted(filter(self._is_decent, senses), key=lambda sense: bool(SEXUAL.search(sense.gloss)))
        return next(filter(None, (clue(sense.gloss, answers) for sense in decent)), "")

    def _is_decent(self, sense: Sense) -> bool:
        gloss = sense.gloss.partition('"')[0]
        # Jew is a name, and only the verb in lower case is a slur.
        words = {
            word.lower() for word in re.findall("[A-Za-z]+", gloss) if word not in ("Jew", "Jews", "Homo")
        }
        return not sense.offensive and not UNFIT.search(gloss) and self.offensive.isdisjoint(words)
