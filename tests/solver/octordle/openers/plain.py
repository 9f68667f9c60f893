"""Plain-Python twins of the opener searches, and small word lists to hold the two together."""

import json
import math
import random
from collections import Counter
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from solver.lexicon import Wordbook
from solver.octordle.lists import WordLists
from solver.octordle.openers import Criteria, opener_search


@cache
def colours(guess, answer):
    spare = Counter(held for tried, held in zip(guess, answer, strict=True) if tried != held)
    shown = ""
    for tried, held in zip(guess, answer, strict=True):
        shown += "G" if tried == held else "Y" if spare[tried] > 0 else "B"
        spare[tried] -= tried != held
    return shown


def group_sizes(words, answers):
    return list(Counter(tuple(colours(word, answer) for word in words) for answer in answers).values())


def words_left(words, answers):
    return sum(size**2 for size in group_sizes(words, answers)) / len(answers)


def entropy(words, answers):
    return sum(size / len(answers) * math.log2(len(answers) / size) for size in group_sizes(words, answers))


def coverage(words, answers):
    return sum(any(word[at] == answer[at] for word in words) for answer in answers for at in range(5))


def best_splits(answers, guesses, size, objective, fixed=()):
    """Every opener, best first. The product of nⁿ orders them as entropy does, with no rounding."""

    def cost(words):
        sizes = group_sizes(words, answers)
        return math.prod(n**n for n in sizes) if objective == "entropy" else sum(n * n for n in sizes)

    chosen = combinations(set(guesses) - set(fixed), size - len(fixed))
    return sorted((sorted([*fixed, *words]) for words in chosen), key=lambda words: (cost(words), words))


def covers(letters, guesses):
    if not letters:
        return [[]]
    usable = [word for word in guesses if len(set(word) & letters) == 5]
    firsts = [word for word in usable if min(letters) in word]
    return [sorted([word, *rest]) for word in firsts for rest in covers(letters - set(word), usable)]


def best_covers(answers, guesses, size):
    counts = Counter("".join(answers))
    letters = sorted(counts, key=lambda letter: (-counts[letter], letter))[: 5 * size]
    found = covers(set(letters), guesses)
    return "".join(letters), sorted(found, key=lambda words: (-coverage(words, answers), words))


def word_lists(letters, least=1, most=25):
    words = st.text(letters, min_size=5, max_size=5)
    return st.lists(words, min_size=least, max_size=most, unique=True).map(sorted)


def made_up(count, letters="abcdefghijklmnopqrst", seed=0, repeats=True):
    chance = random.Random(seed)
    draw = chance.choices if repeats else chance.sample
    return sorted({"".join(draw(letters, k=5)) for _ in range(count)})


def lists_of(answers, guesses):
    return WordLists(Wordbook.build(answers), Wordbook.build(guesses))


def search(answers, guesses, size, objective="coverage", **criteria):
    return opener_search(lists_of(answers, guesses), Criteria(size, objective, **criteria))


def words_of(result):
    return [opener["words"] for opener in result["openers"]]


def run_scrambled(search, seed):
    """As several workers would: in any order, each part seeing some earlier state, all through JSON."""
    chance, so_far, first = random.Random(seed), None, 0
    for parts in search.plan():
        states = [so_far]
        for part in chance.sample(range(first, first + parts), parts):
            outcome = json.loads(json.dumps(search.run_part(part, chance.choice(states))))
            so_far = json.loads(json.dumps(search.merge(so_far, outcome)))
            states.append(so_far)
        first += parts
    return search.result(so_far)
