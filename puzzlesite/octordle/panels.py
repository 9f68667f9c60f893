"""One board of the assistant's page: its confirmed rows, and new ones filled in as far as they can be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlesite.octordle.grids import NAMES, Row, Tile
from solver.octordle import Game
from solver.octordle.advice import BoardAdvice
from solver.octordle.colouring import to_colours
from solver.octordle.game import Board
from solver.octordle.turns import ColouringError

# Of rows that need the player's eye, so many are asked for at once. They settle most of those that follow.
ROWS_AT_ONCE = 4
WORDS_SHOWN = 4
NEARLY_SURE = 0.9


@dataclass(frozen=True)
class Panel:
    number: int
    advice: BoardAdvice
    rows: list[Row]
    refusal: str
    fix_url: str

    @property
    def chance(self) -> float:
        """That the likeliest candidate solves the board now."""
        playing = self.advice.count and not (self.advice.solved_at or self.advice.unseen)
        return self.advice.chances[0] if playing else 0

    @property
    def percent(self) -> int:
        return min(max(round(100 * self.chance), 1), 99)

    @property
    def sure(self) -> bool:
        return self.chance >= NEARLY_SURE

    @property
    def new_rows(self) -> int:
        return sum(row.new for row in self.rows)

    @property
    def first_words(self) -> list[str]:
        return self.advice.hints[:WORDS_SHOWN]

    @property
    def more_words(self) -> list[str]:
        return self.advice.hints[WORDS_SHOWN:]

    @property
    def fix_colour(self) -> str:
        return str(NAMES[self.advice.suspect.colour]) if self.advice.suspect else ""


def make_panel(
    game: Game,
    number: int,
    advice: BoardAdvice,
    draft: Sequence[int],
    refusal: ColouringError | None,
    fix_url: str,
) -> Panel:
    board = game.boards[number - 1]
    rows = [Row.of(turn + 1, game.guesses[turn], to_colours(shown)) for turn, shown in enumerate(board.row)]
    if not (board.solved_at or board.unseen):
        rows += _new_rows(game, board)
    rows[: len(draft)] = map(_redrafted, rows, draft)
    if refusal and refusal.board == number:
        rows[refusal.turn - 1] = replace(rows[refusal.turn - 1], refused=True)
        return Panel(number, advice, rows, refusal.message, "")
    if suspect := advice.suspect:
        row = rows[suspect.turn - 1]
        tiles = [replace(tile, suspect=place == suspect.place) for place, tile in enumerate(row.tiles, 1)]
        rows[suspect.turn - 1] = replace(row, tiles=tiles)
    return Panel(number, advice, rows, "", fix_url)


def _new_rows(game: Game, board: Board) -> Iterator[Row]:
    """Each tile starts at the dullest colour that it can have."""
    asked = 0
    for turn, guess in enumerate(game.guesses[len(board.row) :], len(board.row) + 1):
        possible = game.possible_colours(board, guess)
        tiles = [
            Tile(letter, can[0], unsure=len(can) > 1) for letter, can in zip(guess, possible, strict=True)
        ]
        asked += any(tile.unsure for tile in tiles)
        if asked > ROWS_AT_ONCE:
            return
        yield Row(turn, tiles, new=True)
        if possible == ["G"] * len(guess):
            return


def _redrafted(row: Row, colouring: int) -> Row:
    tiles = [
        tile if colour == tile.colour else Tile(tile.letter, colour)
        for tile, colour in zip(row.tiles, to_colours(colouring), strict=True)
    ]
    return replace(row, tiles=tiles)
