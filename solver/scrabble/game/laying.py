"""Reading a turn as a player makes it: in notation, or tile by tile."""

from collections import Counter

from solver.errors import PuzzleError, require_range
from solver.lexicon import BLANK
from solver.messages.scrabble import Say
from solver.scrabble.game.turn import ACTIONS, Kind, Turn, kind_of
from solver.scrabble.placement import FIELD, Board, Placement, marks_blanks, read_placement
from solver.scrabble.position import Position, read_square, square_name
from solver.scrabble.rules import SIZE, Ruleset
from solver.scrabble.tiles import RACK_SIZE, TileSet

ON = ":"
MOST_POINTS = 9999
CHALLENGE_BONUS = 5
TIME_PENALTY = 10


def read_turn(text: str, seat: int, position: Position, rules: Ruleset, score: int | None = None) -> Turn:
    """The position has that seat's rack first. A penalty is taken away, whichever sign it is given."""
    require_range("score", Say.score_range, score or 0, -MOST_POINTS, MOST_POINTS)
    kind, rack = kind_of(text.strip()), position.rack
    match kind:
        case Kind.PLAY:
            return Turn(seat, read_laying(text, position, rules).dotted, rack, score)
        case Kind.EXCHANGE:
            return Turn(seat, rules.tiles.capital("".join(text.split())), rack)
        case Kind.PASS | Kind.WITHDRAWAL:
            return Turn(seat, ACTIONS[kind], rack)
        case Kind.CHALLENGE:
            return Turn(seat, ACTIONS[kind], rack, CHALLENGE_BONUS if score is None else score)
        case Kind.TIME:
            return Turn(seat, ACTIONS[kind], rack, -abs(TIME_PENALTY if score is None else score))
    raise PuzzleError(FIELD, Say.how_to_write_a_move())


def read_laying(text: str, position: Position, rules: Ruleset) -> Placement:
    """From `8G CaT`, or from `G8:C H8:a I8:T` in any order. It is in a legal place, whatever it spells."""
    loose = ON in text
    placement = (_read_loose if loose else read_placement)(text, position.board, rules.tiles)
    placement.require_connected()
    as_written = loose or marks_blanks(text, placement, position.rack)
    return placement if as_written else placement.from_rack(position.rack, rules)


def _read_loose(text: str, board: Board, tiles: TileSet) -> Placement:
    pairs = (pair.partition(ON) for pair in text.split())
    laid = sorted((read_square(square, FIELD)[0], tile) for square, _on, tile in pairs)
    _require_room(laid, board, tiles)
    squares = [square for square, _tile in laid]
    down = len({square // SIZE for square in squares}) > 1
    if down and len({square % SIZE for square in squares}) > 1:
        raise PuzzleError(FIELD, Say.not_in_line())
    placement = Placement.of(board, laid, down)
    if squares[-1] not in placement.squares:
        gap = placement.squares[-1] + placement.squares.step
        raise PuzzleError(FIELD, Say.gap(square=square_name(gap)))
    return placement


def _require_room(laid: list[tuple[int, str]], board: Board, tiles: TileSet) -> None:
    if len(laid) > RACK_SIZE:
        raise PuzzleError(FIELD, Say.too_many_laid(count=len(laid), most=RACK_SIZE))
    uses = Counter(square for square, _tile in laid)
    for square, tile in laid:
        if tile in ("", BLANK):
            raise PuzzleError(FIELD, Say.square_needs_letter(square=square_name(square)))
        tiles.require([tile], FIELD, Say.the_play())
        if board[square] or uses[square] > 1:
            raise PuzzleError(FIELD, Say.square_taken(square=square_name(square)))
