"""The guesses and colours of Wordle and its kin."""

from collections.abc import Iterable, Iterator
from itertools import combinations, count, takewhile

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.messages.screenshots import Say
from solver.octordle.assistant.reasons import boards_named
from solver.octordle.colouring import from_colours
from solver.octordle.deduction import deduce
from solver.octordle.rules import MAX_BOARDS, PRESETS
from solver.octordle.turns import Turn
from solver.screenshots.files import FIELD
from solver.screenshots.guesses import TOO_LARGE, Piece, order_guesses
from solver.screenshots.readings import Doubt, GridsReading
from solver.screenshots.rows import Band, Line, SeenGrids
from solver.screenshots.shades import Shade, is_ambiguous, meanings, shade_of
from solver.screenshots.spelling import Letter, Speller
from solver.screenshots.stitching import SOLVED, Board, Rows, are_twins, stitch

SAME_GREY = 8
MOST_SIGHTINGS = 4 * MAX_BOARDS  # Of boards, in all the pictures. It bounds the work of joining them.


def read_grids(pictures: list[SeenGrids], book: Wordbook | None) -> GridsReading:
    lines = [line for picture in pictures for band in picture.bands for line in band]
    shades = {shade_of(colour) for line in lines for colour in _colours(line)}
    pieces = _pieces(pictures, meanings(shades), _greys(filter(_is_coloured, lines)))
    chances, starts = order_guesses(pieces)
    boards = stitch(pieces, starts)
    speller = Speller.for_letters(book)
    words = [_settled([speller.letter(letter) for letter in guess], speller) for guess in chances]
    guesses = [speller.spell([letter.face for letter in word]) for word in words]
    in_view = [board for board in boards if _whole(board.rows, len(guesses))]
    whole = [_whole(board.rows, len(guesses)) for board in in_view]
    if not whole:
        raise PuzzleError(FIELD, Say.no_whole_board())
    if len(whole) > MAX_BOARDS:
        raise PuzzleError(FIELD, TOO_LARGE)
    _require_one_game(pieces, starts, in_view)
    doubts = [*_letter_doubts(words), *_colour_doubts(guesses, whole), *_overlap_doubts(in_view)]
    if is_ambiguous(shades):
        doubts.append(Doubt(Say.orange()))
    if any(picture.is_crowded for picture in pictures):
        doubts.append(Doubt(Say.boards_missing()))
    if left_out := len(boards) - len(whole):
        doubts.append(Doubt(Say.boards_left_out(left_out=left_out, count=len(boards))))
    turns = [
        Turn(guess, [rows[turn] if turn < len(rows) else None for rows in whole])
        for turn, guess in enumerate(guesses[: max(map(len, whole))])
    ]
    excerpts = tuple(picture.excerpt for picture in pictures)
    return GridsReading(len(whole), tuple(turns), doubts=tuple(doubts), excerpts=excerpts)


def _pieces(pictures: list[SeenGrids], meaning: dict[Shade, str], greys: list[np.ndarray]) -> list[Piece]:
    pieces = []
    for number, picture in enumerate(pictures):
        for band in filter(None, (_entered(band, greys) for band in picture.bands)):
            guesses = [np.mean([row.faces for row in line.values()], 0) for line in band]
            colours = {
                (index, column): "".join(meaning[shade_of(colour)] for colour in row.colours)
                for index, line in enumerate(band)
                for column, row in line.items()
            }
            pieces.append(Piece(number, guesses, colours))
    if not pieces:
        raise PuzzleError(FIELD, Say.no_guess())
    if sum(len({column for _, column in piece.colours}) for piece in pieces) > MOST_SIGHTINGS:
        raise PuzzleError(FIELD, TOO_LARGE)
    return pieces


def _require_one_game(pieces: list[Piece], starts: list[int], in_view: list[Board]) -> None:
    """A stray picture's guesses would pass for later turns, which makes every unsolved board seem cut off."""
    used = {picture for board in in_view for picture in board.sightings}
    turns: dict[bool, set[int]] = {True: set(), False: set()}
    for piece, start in zip(pieces, starts, strict=True):
        turns[piece.picture in used].update(range(start, start + len(piece.guesses)))
    if turns[False] and turns[False].isdisjoint(turns[True]):
        raise PuzzleError(FIELD, Say.different_games())


def _colours(line: Line) -> np.ndarray:
    return np.concatenate([row.colours for row in line.values()])


def _greys(lines: Iterable[Line]) -> list[np.ndarray]:
    return [colour for line in lines for colour in _colours(line) if shade_of(colour) == Shade.GREY]


def _is_coloured(line: Line) -> bool:
    return any(shade_of(colour) != Shade.GREY for colour in _colours(line))


def _entered(band: Band, greys: list[np.ndarray]) -> Band:
    """Without a last guess that is only typed: not in the grey of a miss, or as plain as the row under it."""
    last = band[-1]
    if _is_coloured(last):
        return band
    face = np.median(_colours(last), 0)
    greys = greys or _greys(band[:-1])
    if greys:
        is_typed = np.abs(np.median(greys, 0) - face).max() > SAME_GREY
    else:
        is_typed = all(np.abs(row.below - face).max() <= SAME_GREY / 2 for row in last.values())
    return band[:-1] if is_typed else band


def _settled(word: list[Letter], speller: Speller) -> list[Letter]:
    faces = [letter.face for letter in word]

    def settle(place: int) -> Letter:
        return word[place].settled(lambda face: speller.is_word([*faces[:place], face, *faces[place + 1 :]]))

    return [settle(place) for place in range(len(word))]


def _whole(board: Rows, turns: int) -> list[str]:
    """Its rows up to the one that solves it. None at all if some of those are out of view."""
    rows = [board[turn] for turn in takewhile(board.__contains__, count())]
    if SOLVED in rows:
        return rows[: rows.index(SOLVED) + 1]
    return rows if len(rows) == turns else []


def _letter_doubts(words: list[list[Letter]]) -> Iterator[Doubt]:
    for turn, word in enumerate(words, 1):
        for place, letter in enumerate(word, 1):
            if doubt := letter.doubt(Say.letter_of_guess(place=place, turn=turn)):
                yield Doubt(doubt, turn=turn, place=place)


def _colour_doubts(guesses: list[str], boards: list[list[str]]) -> Iterator[Doubt]:
    for board, rows in enumerate(boards, 1):
        colourings = list(map(from_colours, rows))
        for turn in range(1, len(rows) + 1):
            if not deduce(guesses, colourings[:turn]):
                message = Say.impossible_colours(board=board, turn=turn)
                yield Doubt(message, board=board, turn=turn)
                break


def _overlap_doubts(boards: list[Board]) -> Iterator[Doubt]:
    """Two answers can give the same colours, so pictures that seem to overlap may not."""
    numbered = list(enumerate(boards, 1))
    if blind := [number for number, board in numbered if board.is_joined_blind]:
        yield Doubt(Say.joined_blind(boards=boards_named(blind)))
    merged = [number for number, board in numbered if _may_be_two(board)]
    if merged and not _is_a_whole_game(boards):
        yield Doubt(Say.taken_to_overlap(boards=boards_named(merged)))
    pairs = combinations(numbered, 2)
    twins = [[first, second] for (first, one), (second, other) in pairs if are_twins(one, other)]
    # Among as many boards as an Octordle has, some are often alike.
    if twins and len(boards) not in (size for size in PRESETS.values() if size >= PRESETS["octordle"]):
        yield Doubt(Say.twins(first=twins[0][0], second=twins[0][1]))


def _may_be_two(board: Board) -> bool:
    solvings = sum(SOLVED in rows.values() for rows in board.sightings.values())
    return len(board.sightings) > max(solvings, 1) and not board.is_joined_blind


def _is_a_whole_game(boards: list[Board]) -> bool:
    """Whether there are as many as a game has, and too few were seen twice for it to be a larger game."""
    sightings = sum(max(list(board.sightings.values()).count(board.rows), 1) for board in boards)
    possible = [size for size in PRESETS.values() if len(boards) <= size <= sightings]
    return possible == [len(boards)] and len(boards) >= PRESETS["quordle"]
