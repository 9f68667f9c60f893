"""The daily boards, and a keyboard whose every key shows what is known of its letter on each board."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from puzzlesite.core.keyboards import key_rows
from puzzlesite.octordle.daily.attempt import OctordleAttempt
from puzzlesite.octordle.grids import NAMES, STYLES, Row
from solver.octordle.colouring import COLOURS


@dataclass(frozen=True)
class Key:
    letter: str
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
        said = [self.letter.upper()]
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


def boards(attempt: OctordleAttempt) -> list[DailyBoard]:
    def rows(board: int, solved_at: int | None) -> list[Row]:
        moves = enumerate(attempt.moves[:solved_at], 1)
        return [Row.of(turn, move["guess"], move["colours"][board]) for turn, move in moves]

    return [
        DailyBoard(rows(board, solved_at), solved_at, answer)
        for board, (answer, solved_at) in enumerate(zip(attempt.answers, attempt.solved_at, strict=True))
    ]


def keyboard(attempt: OctordleAttempt) -> list[list[Key]]:
    in_play = [None if board.solved_at else board.rows for board in boards(attempt)]

    def best(letter: str, rows: Sequence[Row]) -> str:
        seen = (tile.colour for row in rows for tile in row.tiles if tile.letter == letter)
        return max(seen, key=COLOURS.index, default="")

    return [
        [Key(letter, [None if rows is None else best(letter, rows) for rows in in_play]) for letter in row]
        for row in key_rows(attempt.book.lexicon.alphabet.letters)
    ]
