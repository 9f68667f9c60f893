"""One board of the assistant's page: its confirmed rows, and new ones filled in as far as they can be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlesite.octordle.grids import NAMES, Row, Tile
from solver.octordle import Game
from solver.octordle.advice import BoardAdvice, question
from solver.octordle.colouring import SOLVED, to_colours
from solver.octordle.filling import WIN, fill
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
    doubt: str = ""  # What to ask if the word is not unlisted after all.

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
    def words(self) -> list[str]:
        return [word for word in self.advice.candidates if word not in self.advice.offensive]

    @property
    def first_words(self) -> list[str]:
        return self.words[:WORDS_SHOWN]

    @property
    def more_words(self) -> list[str]:
        return self.words[WORDS_SHOWN:]

    @property
    def not_listed(self) -> int:
        return self.advice.count - len(self.advice.candidates)

    @property
    def fix_colour(self) -> str:
        tile = self.advice.suspect or self.advice.doubt
        return str(NAMES[tile.colour]) if tile else ""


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
        rows += _new_rows(game, board, len(draft))
    rows[: len(draft)] = map(_redrafted, rows, draft)
    if refusal and refusal.board == number:
        rows[refusal.turn - 1] = replace(rows[refusal.turn - 1], refused=True)
        return Panel(number, advice, rows, refusal.message, "")
    if suspect := advice.suspect:
        row = rows[suspect.turn - 1]
        tiles = [replace(tile, suspect=place == suspect.place) for place, tile in enumerate(row.tiles, 1)]
        rows[suspect.turn - 1] = replace(row, tiles=tiles)
    return Panel(number, advice, rows, "", fix_url, question(game, advice.doubt) if advice.doubt else "")


def _new_rows(game: Game, board: Board, drafted: int) -> Iterator[Row]:
    """Each tile starts at the dullest colour that it can have. No row that is drafted is left out."""
    asked = 0
    for turn, guess in enumerate(game.guesses[len(board.row) :], len(board.row) + 1):
        possible = fill(game, board.row, guess)
        tiles = [
            Tile(letter, can[0], unsure=len(can) > 1) for letter, can in zip(guess, possible, strict=True)
        ]
        asked += any(tile.unsure for tile in tiles)
        if asked > ROWS_AT_ONCE and turn > drafted:
            return
        yield Row(turn, tiles, new=True)
        if turn >= drafted and game.possible_colours(board, guess) == WIN:
            return


def _redrafted(row: Row, colouring: int) -> Row:
    """A tile that nothing settles stays dashed, unless the player has called its row a win."""
    tiles = [
        replace(tile, colour=colour, unsure=tile.unsure and colouring != SOLVED)
        for tile, colour in zip(row.tiles, to_colours(colouring), strict=True)
    ]
    return replace(row, tiles=tiles)
