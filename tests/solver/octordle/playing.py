"""Small word lists and plain-Python colouring for the tests of the Octordle assistant."""

from collections import Counter, defaultdict
from functools import cache

from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.octordle import Game, Rules, Turn, WordLists, advise
from solver.wordlists import ImportOptions, read_wordlist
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
    chosen = [e for e in entries if e.common and not e.s_form and not e.inflected and e.zipf >= 4]
    return WordLists(Wordbook.build(chosen), Wordbook.build(chosen))


def advice_on(lists, guesses, answers, opener=(), **rules):
    return advise(Game.read(lists, Rules(len(answers), **rules), turns_of(guesses, answers)), opener)


def suggested(advice):
    return [suggestion.word for suggestion in advice.suggestions]


def are_common(words):
    return english().flagged(words, Flag.COMMON).all()


def uploaded(folder, name):
    """A game's own lists as an upload has them, with what the built-in dictionary knows of their words."""
    files = (folder / f"{name}-{role}.txt" for role in ("answers", "all"))
    return WordLists(
        *(read_wordlist(file.read_bytes(), ImportOptions(), english()).wordbook for file in files)
    )


def keeps_hints(word, guess, colours):
    hinted = Counter(letter for letter, colour in zip(guess, colours, strict=True) if colour != "B")
    greens = all(a == b for a, b, colour in zip(word, guess, colours, strict=True) if colour == "G")
    return greens and hinted <= Counter(word)


def turns_taken(lists, hard, turns=(), answers=None):
    """For each answer of one board, by a player who follows the advice. Games share their first turns."""
    guess = suggested(advise(Game.read(lists, Rules(1, hard=hard), turns)))[0]
    assert lists.has(guess)
    assert not hard or all(keeps_hints(guess, turn.guess, turn.colours[0]) for turn in turns)
    parts = defaultdict(list)
    for answer in answers or lists.answers:
        parts[plain_colours(guess, answer)].append(answer)
    solved = [len(turns) + 1 for _answer in parts.pop("GGGGG", ())]
    later = (turns_taken(lists, hard, [*turns, Turn(guess, [shown])], part) for shown, part in parts.items())
    return solved + [taken for each in later for taken in each]
