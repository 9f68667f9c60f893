"""Short definitions, fit to be clues, from WordNet's glosses."""

import re

from scripts.build_english.wordnet import Part, WordNet


def define(word: str, wordnet: WordNet, offensive: set[str]) -> str:
    for part in sorted(Part, key=lambda part: -wordnet.uses(word, part)):
        for sense in wordnet.senses(word, part):
            text = sense.gloss.partition('"')[0].partition(";")[0].strip(" :,")
            if not sense.offensive and offensive.isdisjoint(re.findall("[a-z]+", text.lower())):
                return text
    return ""
