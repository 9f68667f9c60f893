"""Puts the sources together, as the rows of the data file."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

from wordfreq import zipf_frequency

from scripts.build_english import labels
from scripts.build_english.certainty import sure_words
from scripts.build_english.conjugation import Conjugator
from scripts.build_english.definitions import Definer
from scripts.build_english.inflection import Ending, Inflections
from scripts.build_english.newer import newer_levels
from scripts.build_english.offence import offensive_words, sensitive_words
from scripts.build_english.scowl import read_levels, read_names, read_spelled_elsewhere
from scripts.build_english.wordnet import WordNet

HEADER = ("word", "flags", "zipf", "level", "base", "definition")
COMMON_LEVEL = 50
COMMON_ZIPF = 2.0
OBSCURE_LEVEL = 70
NAME_ZIPF = 2.5


def rows(scowl_folder: Path, wordnet_folder: Path) -> Iterator[tuple[str, ...]]:
    levels = read_levels(scowl_folder)
    levels = dict(sorted((levels | newer_levels(levels.keys())).items()))
    zipfs = _frequencies(levels, read_names(scowl_folder))
    wordnet = WordNet(wordnet_folder)
    inflections = Inflections(levels, zipfs, wordnet)
    forms = {word: inflections.of(word) for word in levels}
    offensive = offensive_words(forms, wordnet, _profanities())
    unfit = offensive | sensitive_words(forms) | labels.words("names") | labels.words("unfamiliar")
    definer = Definer(wordnet, offensive, Conjugator(forms, zipfs, wordnet))
    sure = sure_words(levels, forms, read_spelled_elsewhere(scowl_folder), wordnet)
    yield HEADER
    for word, form in forms.items():
        base, ending = (form.base, form.ending) if form else ("", None)
        flags = {
            "c": levels[word] <= COMMON_LEVEL and zipfs[word] >= COMMON_ZIPF and word not in unfit,
            "s": ending is Ending.S,
            "p": ending is Ending.PAST,
            "o": word in offensive,
            "d": word not in sure,
        }
        letters = "".join(letter for letter, holds in flags.items() if holds)
        # A hint names the base word, so an innocent form does without an offensive one.
        base = "" if base in offensive and word not in offensive else base
        yield word, letters, f"{zipfs[word]:g}", str(levels[word]), base, definer.define(word, form)


def _frequencies(levels: Mapping[str, int], name_levels: Mapping[str, int]) -> dict[str, float]:
    """wordfreq ignores capitals, and credits JAMES, a crowbar, with every James. Such words are capped."""
    zipfs = {word: zipf_frequency(word, "en") for word in levels}
    names = {name for name, level in name_levels.items() if level <= COMMON_LEVEL}
    borrowed = {name for name in names if levels.get(name, 0) >= OBSCURE_LEVEL} | labels.words("names")
    return {word: min(zipf, NAME_ZIPF) if word in borrowed else zipf for word, zipf in zipfs.items()}


def _profanities() -> list[str]:
    return (files("better_profanity") / "profanity_wordlist.txt").read_text(encoding="utf-8").splitlines()
