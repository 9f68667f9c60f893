"""Setting a Target."""

from collections.abc import Collection, Iterator
from random import Random

from solver.lexicon import Wordbook
from solver.target.grid import SIZE, Grid
from solver.target.solution import Solution, solve

COMMON_WORDS = range(20, 61)
SHUFFLES = 20


def draw_targets(
    book: Wordbook, random: Random, barred: Collection[str] = ()
) -> Iterator[tuple[Solution, str]]:
    """Fair grids in random order, each with the common word that it was made from."""
    words = book.answer_words(SIZE, barred)
    for word in random.sample(words, len(words)):
        made = book.entries(book.lexicon.subanagrams(word))
        if any(entry.offensive and len(entry.word) == SIZE for entry in made):
            continue
        for centre in random.sample(letters := sorted(set(word)), len(letters)):
            solution = solve(book, _scrambled(word, centre, [entry.word for entry in made], random))
            common = solution.common
            if len(common) in COMMON_WORDS and not any(e.offensive or e.word in barred for e in common):
                yield solution, word
                break


def _scrambled(word: str, centre: str, made: list[str], random: Random) -> Grid:
    """The centre letter in the middle, and if possible no word to be read straight off."""
    ring = list(word.replace(centre, "", 1))
    for _shuffle in range(SHUFFLES):
        random.shuffle(ring)
        grid = Grid("".join([*ring[: SIZE // 2], centre, *ring[SIZE // 2 :]]), centre)
        if not any(len(each) >= grid.min_length and each in grid.letters for each in made):
            break
    return grid
