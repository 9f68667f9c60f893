"""The rows of coloured squares under a share text's heading, and whether they bear it out."""

import re
from collections.abc import Sequence

from solver.messages.octordle import Say
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.turns import SQUARES
from solver.patterns import possessive

# Chat programs leave a name such as :large_green_square: in a square's place when it is copied.
NAMED = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦", "black": "⬛", "white": "⬜"}
NAME = re.compile(rf":(?:large_)?({'|'.join(NAMED)})(?:_large)?_square:", re.IGNORECASE)
SQUARE = "".join(NAMED.values())
ROW = re.compile(f"[{SQUARE}]{{{WORD_LENGTH}}}")
GAP = r"[\s>*_|]{0,40}"
REST_OF_LINE = rf"[^\n{SQUARE}]{{0,100}}\n"
LINK = r"[\w:/.-]{1,40}\.com[\w/#-]{0,40}"
# A remark may follow the heading or a row, on the same line.
ROWS = possessive(f"{GAP} {ROW.pattern} (?:{REST_OF_LINE})?", "+")
GRID = re.compile(rf"(?:{REST_OF_LINE})? (?:{GAP}{LINK})? {ROWS}", re.VERBOSE)
WIN = "G" * WORD_LENGTH


def restore_squares(text: str) -> str:
    return NAME.sub(lambda name: NAMED[name[1].lower()], text)


def rows_after(text: str, start: int, stop: int) -> list[str]:
    """The colours of the rows that follow a heading directly. A text may leave them out."""
    grid = GRID.match(text, start, stop)
    return [row.translate(SQUARES) for row in ROW.findall(grid[0])] if grid else []


def fault_of_one_board(name: str, rows: Sequence[str], solved_at: int | None, turn_limit: int) -> str:
    """What is wrong with Wordle's rows, if anything."""
    if not rows:
        return ""
    result, won_at = f"{solved_at or 'X'}/{turn_limit}", _won_at(rows)
    if len(rows) != (solved_at or turn_limit):
        return Say.other_rows(name=name, result=result, count=len(rows))
    if won_at == solved_at:
        return ""
    if won_at:
        return Say.other_row_green(name=name, result=result, row=won_at)
    return Say.no_row_green(name=name, result=result)


def fault_of_pairs(name: str, rows: Sequence[str], solved_at: Sequence[int | None], turn_limit: int) -> str:
    """The same for boards two to a line. A pair's lines go on until both its boards are solved.

    Players often keep only some of the lines, so those that are missing are no fault.
    """
    for first in range(0, len(solved_at), 2):
        pair = solved_at[first : first + 2]
        lines = max(turn or turn_limit for turn in pair)
        for side, turn in enumerate(pair):
            column = rows[side : 2 * lines : 2]
            won_at = _won_at(column)
            cut_off = won_at is None and len(column) < (turn or 0)
            if won_at != turn and not cut_off:
                return _fault_of_board(name, first + side + 1, turn, won_at)
        rows = rows[2 * lines :]
    return ""


def _won_at(rows: Sequence[str]) -> int | None:
    return rows.index(WIN) + 1 if WIN in rows else None


def _fault_of_board(name: str, board: int, turn: int | None, row: int | None) -> str:
    if not turn:
        return Say.unsolved_board_green(name=name, board=board, row=row)
    if not row:
        return Say.solved_board_not_green(name=name, board=board, turn=turn)
    return Say.board_green_elsewhere(name=name, board=board, turn=turn, row=row)
