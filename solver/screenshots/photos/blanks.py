"""The letter that a real blank stands for, which only its words can tell."""

from collections.abc import Sequence
from itertools import product

from solver.lexicon import BLANK
from solver.scrabble.placement import run_through
from solver.scrabble.tiles import TileSet
from solver.screenshots.spelling import Speller

MOST_IN_A_WORD = 2


def runs_through(board: Sequence[str], square: int) -> list[range]:
    return [run for down in (False, True) if len(run := run_through(tuple(board), square, down)) > 1]


def spellings(faces: Sequence[str], speller: Speller, tiles: TileSet) -> list[str]:
    """The words that these faces can make, where a blank is any letter."""
    if speller.book is None or faces.count(BLANK) > MOST_IN_A_WORD:
        return []
    choices = product(*(tiles.faces if face == BLANK else [face] for face in faces))
    return [word for word in map(speller.spell, choices) if word in speller.book.lexicon]


def letters_for(
    board: Sequence[str], square: int, speller: Speller, tiles: TileSet
) -> tuple[list[str], bool]:
    """The faces that make the most of the blank's words, likeliest first, and whether they make them all."""
    runs = runs_through(board, square)

    def words_with(face: str) -> list[list[str]]:
        return [
            spellings([face if at == square else board[at] for at in run], speller, tiles) for run in runs
        ]

    def use(words: list[str]) -> float:
        return max(entry.zipf for entry in speller.book.entries(words)) if speller.book and words else 0

    made = {face: words_with(face) for face in tiles.faces}
    most = max(sum(map(bool, words)) for words in made.values())
    best = [face for face, words in made.items() if sum(map(bool, words)) == most]
    best.sort(key=lambda face: (sum(map(use, made[face])), tiles.counts[face]), reverse=True)
    return best, bool(runs) and most == len(runs)
