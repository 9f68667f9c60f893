"""Which words a game is sure to accept."""

from collections.abc import Mapping, Set

from scripts.build_english import labels
from scripts.build_english.inflection import Inflection
from scripts.build_english.wordnet import WordNet

USUAL_LEVEL = 70
LONGEST_LABELLED = 8
LONGEST_FORM_LABELLED = 4


def sure_words(
    levels: Mapping[str, int], forms: Mapping[str, Inflection | None], elsewhere: Set[str], wordnet: WordNet
) -> set[str]:
    """`elsewhere` has the spellings that are not North American."""
    usual = {word for word, level in levels.items() if level <= USUAL_LEVEL and word not in elsewhere}
    unusual = levels.keys() - usual

    def is_sure(word: str) -> bool:
        form = forms[word]
        if word in labels.words("doubtful"):
            return False
        if word in usual or len(word) == 2 or word in labels.words("sure"):
            return True
        # The labels pass over a form of a word that they judge.
        if form and form.base in unusual and len(word) > LONGEST_FORM_LABELLED:
            return is_sure(form.base)
        return len(word) > LONGEST_LABELLED and bool(
            wordnet.senses(word) or (form and wordnet.senses(form.base))
        )

    return set(filter(is_sure, levels))
