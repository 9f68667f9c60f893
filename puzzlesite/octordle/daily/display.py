"""The daily boards, and a keyboard whose every key shows what is known of its letter on each board."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from puzzlesite.core.keyboards import key_rows
from puzzlesite.octordle.daily.attempt import GuessingAttempt
from puzzlesite.octordle.grids import NAMES, STYLES, Row
from solver.octordle.colouring import COLOURS, WORD_LENGTH

GLIMPSED_ROWS = 3


@dataclass(frozen=True)
class Key:
    letter: str
    capital: str
    # The best seen on each board: empty if it is untried, and None if it is solved.
    colours: list[str | None]

    @property
    def is_ruled_out(self) -> bool:
        return set(self.colours) <= {"B", None}

    @property
    def styles(self) -> list[str]:
        return ["solved" if colour is None else STYLES.get(colour, "") for colour in self.colours]

    @property
    def label(self) -> str:
        said = [self.capital]
        if len(self.colours) == 1:
            return " ".join(said + [str(NAMES[colour]) for colour in self.colours if colour])
        for colour in reversed(COLOURS):
            if numbers := [str(board) for board, seen in enumerate(self.colours, 1) if seen == colour]:
                said.append(
                    _("%(colour)s on %(boards)s") % {"colour": NAMES[colour], "boards": " ".join(numbers)}
                )
        return ", ".join(said)


@dataclass(frozen=True)
class DailyBoard:
    rows: list[Row]
    solved_at: int | None
    answer: str
    spare_rows: range  # The turns left, besides the one that is being typed.


def boards(attempt: GuessingAttempt) -> list[DailyBoard]:
    def rows(board: int, solved_at: int | None) -> list[Row]:
        moves = enumerate(attempt.moves[:solved_at], 1)
        return [Row.of(turn, move["guess"], move["colours"][board]) for turn, move in moves]

    later = range(attempt.guesses_left - 1)
    return [
        DailyBoard(rows(board, solved_at), solved_at, answer, later)
        for board, (answer, solved_at) in enumerate(zip(attempt.answers, attempt.solved_at, strict=True))
    ]


def keyboard(attempt: GuessingAttempt) -> list[list[Key]]:
    in_play = [None if board.solved_at else board.rows for board in boards(attempt)]

    def best(letter: str, rows: Sequence[Row]) -> str:
        seen = (tile.colour for row in rows for tile in row.tiles if tile.letter == letter)
        return max(seen, key=COLOURS.index, default="")

    return [
        [
            Key(
                letter,
                attempt.capital(letter),
                [None if rows is None else best(letter, rows) for rows in in_play],
            )
            for letter in row
        ]
        for row in key_rows(attempt.book.lexicon.alphabet.letters)
    ]


def glimpse(attempt: GuessingAttempt) -> list[str]:
    """The styles of the tiles in a Wordle's latest rows, and none for a row that is still to be played."""
    colours = "".join(move["colours"][0] for move in attempt.moves[-GLIMPSED_ROWS:])
    return [STYLES.get(colour, "") for colour in colours.ljust(GLIMPSED_ROWS * WORD_LENGTH)]
