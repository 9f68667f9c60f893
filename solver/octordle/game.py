"""A game in progress: what the colours so far say about each board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from solver.octordle.colouring import COLOURINGS, COLOURS, SOLVED, WORD_LENGTH, colouring_table
from solver.octordle.lists import WordLists
from solver.octordle.rules import Rules
from solver.octordle.turns import Rows, Turn, check_rows, read_rows, read_words, trim_rows
from solver.octordle.vocabulary import Vocabulary, vocabulary_of

# Each colouring's five colours, as places in COLOURS.
TILES = (np.arange(COLOURINGS)[:, None] // 3 ** np.arange(WORD_LENGTH) % 3).astype(np.uint8)
# How much less likely it is that an answer is missing from the answer list than that it is there.
UNLISTED = 0.02


@dataclass(frozen=True, eq=False)
class Board:
    row: tuple[int, ...]
    candidates: np.ndarray  # Word numbers, likeliest first. Empty if solved, or if nothing fits.
    widened: bool = False  # No listed answer fits, so the candidates are from the guess list.
    solved_at: int | None = None
    unseen: bool = False

    @property
    def open(self) -> bool:
        """Whether there is still help to give."""
        return len(self.candidates) > 0 and not self.unseen


@dataclass(frozen=True)
class Suspect:
    """The tile most likely mistyped, and the colour that it would have. Counted from 1."""

    turn: int
    place: int
    colour: str


@dataclass(frozen=True, eq=False)
class Game:
    vocabulary: Vocabulary
    rules: Rules
    guesses: tuple[str, ...] = ()
    rows: Rows = ()

    @classmethod
    def read(cls, lists: WordLists, rules: Rules, turns: Sequence[Turn]) -> "Game":
        """From a player's input, checked."""
        typed = [turn.guess for turn in turns]
        guesses = read_words(lists.book_for(*typed), typed, "turns")
        rows = read_rows(rules, guesses, turns, lists.language)
        check_rows(guesses, rows, lists.language)
        return cls(vocabulary_of(lists), rules, guesses, rows)

    @classmethod
    def against(
        cls, vocabulary: Vocabulary, rules: Rules, guesses: Sequence[str], answers: Sequence[str]
    ) -> "Game":
        """As it stands after these guesses, if these are the answers."""
        rows = trim_rows(rules, colouring_table(guesses, answers).T.tolist())
        return cls(vocabulary, rules, tuple(guesses), rows)

    def capital(self, text: str) -> str:
        return self.vocabulary.language.capital(text)

    @property
    def turns_left(self) -> int:
        return self.rules.turn_limit - len(self.guesses)

    @property
    def solved_at(self) -> list[int | None]:
        return [board.solved_at for board in self.boards]

    @property
    def finished(self) -> bool:
        return None not in self.solved_at

    @property
    def won(self) -> bool:
        """Whether every board is solved within the turn limit."""
        return self.rules.won(self.solved_at)

    @property
    def score(self) -> int | None:
        """Once every board is solved or the turns have run out."""
        return self.rules.score(self.solved_at) if self.finished or self.turns_left <= 0 else None

    @cached_property
    def shown(self) -> np.ndarray:
        """What each guess would have shown against each word."""
        return self.vocabulary.colourings(self.guesses)

    @cached_property
    def boards(self) -> list[Board]:
        """Those that have shown the same colours are one object, so that work on them can be shared."""
        boards: list[Board] = []
        unsolved = cache(self.board_after)
        for row in self.rows or ((),) * self.rules.boards:
            seen_at = boards[-1].solved_at if boards and self.rules.in_sequence else 0
            if seen_at is None:
                boards.append(Board((), np.arange(self.vocabulary.answer_count), unseen=True))
            elif SOLVED in row:
                boards.append(Board(row, np.arange(0), solved_at=max(len(row), seen_at)))
            else:
                boards.append(unsolved(tuple(row)))
        return boards

    def board_after(self, colourings: Sequence[int]) -> Board:
        """An unsolved board on which the first guesses showed these."""
        row = tuple(colourings)
        fitting = np.flatnonzero((self.shown[: len(row)] == np.array(row, np.uint8)[:, None]).all(axis=0))
        listed = fitting[fitting < self.vocabulary.answer_count]
        return Board(row, listed) if len(listed) else Board(row, fitting, widened=True)

    def chances(self, board: Board) -> np.ndarray:
        """The chance that each candidate is the answer."""
        weights = self.vocabulary.weights[board.candidates]
        return weights / (weights.sum() or 1)

    def suspect(self, board: Board) -> Suspect | None:
        """For a board that no listed answer fits, or whose solving word does not fit its earlier rows."""
        turns = len(board.row)
        if board.solved_at:
            shown = colouring_table(self.guesses[:turns], [self.guesses[turns - 1]])
            return _suspect(board.row, shown, np.ones(1))
        if not board.widened:
            return None
        count = self.vocabulary.answer_count if board.open else None
        weights = self.vocabulary.weights.copy()
        weights[self.vocabulary.answer_count :] *= UNLISTED
        return _suspect(board.row, self.shown[:turns, :count], weights[:count])

    def possible_colours(self, board: Board, guess: str) -> list[str]:
        """For each tile of a guess, the colours that it can have on the board. One means it is settled.

        Once no listed answer fits, the lists have proved wrong for this board, and settle nothing.
        """
        if board.widened or not len(board.candidates):
            return [COLOURS] * WORD_LENGTH
        tiles = TILES[np.unique(self.vocabulary.colourings([guess], board.candidates))]
        return ["".join(COLOURS[colour] for colour in np.unique(place)) for place in tiles.T]


def _suspect(row: Sequence[int], shown: np.ndarray, weights: np.ndarray) -> Suspect | None:
    """Of the words that need the fewest tiles changed, the change that most of their weight agrees on."""
    differences = (TILES[list(row)][:, None] != TILES).sum(axis=2, dtype=np.uint8)
    wrong = np.take_along_axis(differences, shown, axis=1).sum(axis=0, dtype=np.uint16)
    if not wrong.min():
        return None
    nearest = np.flatnonzero(wrong == wrong.min())
    tiles = TILES[shown[:, nearest]]
    turns, words, places = np.nonzero(tiles != TILES[list(row)][:, None])
    votes = np.zeros((len(row), WORD_LENGTH, len(COLOURS)))
    np.add.at(votes, (turns, places, tiles[turns, words, places]), weights[nearest][words])
    turn, place, colour = map(int, np.unravel_index(votes.argmax(), votes.shape))
    return Suspect(turn + 1, place + 1, COLOURS[colour])
