"""Reading the guesses and colours that a player gives, and refusing those that cannot be."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import Language, Wordbook
from solver.messages.octordle import Say
from solver.octordle.colouring import (
    COLOURS,
    SOLVED,
    WORD_LENGTH,
    colour_codes,
    colours,
    from_colours,
    to_colours,
)
from solver.octordle.rules import MAX_TURNS, Rules

MAX_OPENER = 6
LONGEST_QUOTED = 20
# The squares of a share text, light, dark and in high contrast, and the mark that may follow one.
SQUARES = str.maketrans("🟩🟧🟨🟦⬛⬜", "GGYYBB", "\ufe0f")

# Each board's colourings from the first turn on. They stop where it is solved; an unseen board has none.
Rows = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Turn:
    guess: str
    colours: Sequence[str | None]  # For each board; None once it is solved, or while it is unseen.


class ColouringError(PuzzleError):
    """Something is wrong with one row of one board. Both are counted from 1."""

    def __init__(self, turn: int, guess: str, board: int, problem: str) -> None:
        super().__init__("turns", Say.on_board(turn=turn, guess=guess, board=board, problem=problem))
        self.turn, self.board = turn, board


def read_word(book: Wordbook, text: str, field: str) -> str:
    """Five letters of the book's language. The word need not be listed, since the game's list may differ."""
    word = book.read_letters(text, field) if book.language.alphabet else book.language.fold(text.strip())
    shown = word if len(word) <= LONGEST_QUOTED else f"{word[:LONGEST_QUOTED]}…"
    if len(word) != WORD_LENGTH:
        raise PuzzleError(field, Say.not_five_letters(word=shown, count=len(word)))
    if not word.isalpha() and word not in book.lexicon:
        raise PuzzleError(field, Say.not_letters(word=shown))
    return word


def read_words(book: Wordbook, texts: Sequence[str], field: str) -> tuple[str, ...]:
    if len(texts) > MAX_TURNS:
        raise PuzzleError(field, Say.too_many_turns(most=MAX_TURNS, count=len(texts)))
    return tuple(read_word(book, text, field) for text in texts)


def read_distinct(
    book: Wordbook, texts: Sequence[str], field: str, most: int = MAX_OPENER
) -> tuple[str, ...]:
    """The words of an opener, or those banned from one."""
    if len(texts) > most:
        raise PuzzleError(field, Say.too_many_typed(count=len(texts), most=most))
    words = tuple(read_word(book, text, field) for text in texts)
    for word in words:
        if words.count(word) > 1:
            raise PuzzleError(field, Say.repeated_in_opener(word=book.language.capital(word)))
    return words


def read_rows(rules: Rules, guesses: Sequence[str], turns: Sequence[Turn], language: Language) -> Rows:
    """The turns' colours, board by board."""
    for number, (guess, turn) in enumerate(zip(guesses, turns, strict=True), 1):
        if len(turn.colours) != rules.boards:
            raise PuzzleError(
                "turns",
                Say.colours_for_each_board(
                    turn=number, guess=language.capital(guess), boards=rules.boards, count=len(turn.colours)
                ),
            )
    shown = list(map(language.capital, guesses))
    rows: list[tuple[int, ...]] = []
    for board in range(rules.boards):
        column = [text and text.translate(SQUARES) for text in (turn.colours[board] for turn in turns)]
        rows.append(() if _next_is_unseen(rules, rows) else _read_column(shown, column, board + 1))
    return tuple(rows)


def _read_column(guesses: Sequence[str], column: Sequence[str | None], board: int) -> tuple[int, ...]:
    row: list[int] = []
    for turn, (guess, text) in enumerate(zip(guesses, column, strict=True), 1):
        if SOLVED in row:
            if text is not None and text.upper() != colours(guess, guesses[len(row) - 1]):
                problem = Say.colours_after_solved(turn=len(row))
                raise ColouringError(turn, guess, board, problem)
        elif text is None:
            raise ColouringError(turn, guess, board, Say.colours_missing())
        elif len(text) != WORD_LENGTH or not set(text) <= set(COLOURS + COLOURS.lower()):
            raise ColouringError(turn, guess, board, Say.colours_unreadable())
        else:
            row.append(from_colours(text.upper()))
    return tuple(row)


def check_rows(guesses: Sequence[str], rows: Rows, language: Language) -> None:
    """Refuse a colouring that no five letters at all could give."""
    for board, row in enumerate(rows, 1):
        for turn, (guess, colouring) in enumerate(zip(guesses, row, strict=False), 1):
            if colouring not in possible_colourings(guess):
                shown = language.capital(guess)
                raise ColouringError(turn, shown, board, _why_impossible(shown, colouring))


def possible_colourings(guess: str) -> frozenset[int]:
    return _colourings_of_shape(tuple(guess.index(letter) for letter in guess))


@cache
def _colourings_of_shape(shape: tuple[int, ...]) -> frozenset[int]:
    """Only which letters repeat matters, so try every string of the guess's letters and one other."""
    strings = np.indices((WORD_LENGTH + 1,) * WORD_LENGTH, np.uint8).reshape(WORD_LENGTH, -1)
    return frozenset(np.unique(colour_codes(np.array([shape], np.uint8), strings)).tolist())


def _why_impossible(guess: str, colouring: int) -> str:
    tiles = zip(guess, to_colours(colouring), strict=True)
    for (letter, colour), later in itertools.combinations(tiles, 2):
        if colour == "B" and later == (letter, "Y"):
            return Say.yellow_after_grey(letter=letter)
    return Say.yellow_has_no_place()


def write_turns(guesses: Sequence[str], rows: Rows) -> list[Turn]:
    """The turns that `read_rows` reads as these rows."""
    return [
        Turn(guess, [to_colours(row[turn]) if turn < len(row) else None for row in rows])
        for turn, guess in enumerate(guesses)
    ]


def trim_rows(rules: Rules, rows: Iterable[Sequence[int]]) -> Rows:
    """Without what follows a board's solving guess, and with nothing for a board still unseen."""
    trimmed: list[tuple[int, ...]] = []
    for row in rows:
        stop = row.index(SOLVED) + 1 if SOLVED in row else None
        trimmed.append(() if _next_is_unseen(rules, trimmed) else tuple(row[:stop]))
    return tuple(trimmed)


def _next_is_unseen(rules: Rules, earlier: Sequence[Sequence[int]]) -> bool:
    return rules.in_sequence and not all(SOLVED in row for row in earlier)
