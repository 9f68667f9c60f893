"""Small word lists and plain-Python colouring for the tests of the Octordle assistant."""

from functools import cache

from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.octordle import Game, Rules, Turn, WordLists, advise
from solver.wordlists.builtin import english

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


def plain_colours(guess, answer):
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    colours = ""
    for g, a in zip(guess, answer, strict=True):
        colours += "G" if g == a else "Y" if g in spare else "B"
        if colours[-1] == "Y":
            spare.remove(g)
    return colours


def turns_of(guesses, answers):
    return [
        Turn(guess, [None if answer in guesses[:n] else plain_colours(guess, answer) for answer in answers])
        for n, guess in enumerate(guesses)
    ]


def lists_of(answers, guesses=()):
    return WordLists(Wordbook.build(answers), Wordbook.build([*answers, *guesses]))


@cache
def builtin():
    return WordLists(english(), english())


@cache
def everyday():
    """Like a game's own answer list: a few hundred familiar words, with frequencies and no plurals."""
    entries = english().entries(english().lexicon.words_of_length(5))
    chosen = [e for e in entries if e.common and not e.s_form and not e.past and e.zipf >= 4]
    return WordLists(Wordbook.build(chosen), Wordbook.build(chosen))


def advice_on(lists, guesses, answers, opener=(), **rules):
    return advise(Game.read(lists, Rules(len(answers), **rules), turns_of(guesses, answers)), opener)


def suggested(advice):
    return [suggestion.word for suggestion in advice.suggestions]


def are_common(words):
    return english().flagged(words, Flag.COMMON).all()
