"""A 15 by 15 board and its rack."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solver.lexicon import BLANK, Wordbook
from solver.messages.screenshots import Say
from solver.scrabble.placement import run_through
from solver.scrabble.position import Position
from solver.scrabble.rules import PLAIN, SQUARES, write_premiums
from solver.scrabble.tiles import RACK_SIZE, TileSet
from solver.screenshots.counting import Tile, held_to_set, set_for
from solver.screenshots.glyphs import Glyphs, name_cells
from solver.screenshots.ink import TEN, find_tens
from solver.screenshots.lattice import find_lattices
from solver.screenshots.layouts import Layout, find_layout
from solver.screenshots.pictures import Box, Picture
from solver.screenshots.rack import Rack, find_rack
from solver.screenshots.readings import BoardReading, Doubt
from solver.screenshots.scores import Figures, see_figures
from solver.screenshots.second_look import look_again
from solver.screenshots.spelling import SURE, Letter, Speller
from solver.screenshots.tile_doubts import TileDoubts

PATCH = 12
EVEN = 2.5  # Shades out of 255.
MOST_UNCLEAR = 20  # Squares.
LEAST_NOUGHT = 0.1
TEN_ODDS = 200  # How much likelier a letter is for being worth the 10 that its tile shows.
PRINTS_NOUGHTS = ("crossplay",)
NOUGHT_DOUBT = 8
UNDECIDED = 0.6  # The most that a blank's chance can be if it seems to show a 10, on a letter that has none.
# The scores together are between these many times the worth of the tiles on the board.
LEAST_EARNED, MOST_EARNED = 0.8, 12
MARGIN = 1.06  # Some apps print a tile's value on its very edge.


@dataclass(frozen=True)
class SeenBoard:
    glyphs: Glyphs
    layout: Layout
    tens: set[int]  # The squares whose tiles show a 10.
    rack: Rack | None
    figures: Figures
    excerpt: bytes
    is_evenly_lit: bool

    @property
    def is_clear(self) -> bool:
        is_unclear = (self.glyphs.lettered > 1 - SURE) & (self.glyphs.faces.max(1) < SURE)
        return bool(is_unclear.sum() <= MOST_UNCLEAR)


def see_board(picture: Picture) -> SeenBoard | None:
    for lattice in find_lattices(picture):
        squares = lattice.squares()
        tiles = [square.times(MARGIN) for square in squares]
        glyphs = name_cells(picture.cells(tiles))
        colours = np.median(picture.patches((square.times(0.8) for square in squares), PATCH), (1, 2))
        if layout := find_layout(colours, glyphs):
            glyphs = look_again(picture, tiles, glyphs)
            rack = find_rack(picture, Box.around(squares), lattice.down.pitch)
            slots = rack.slots if rack else []
            is_screen, figures = _is_evenly_lit(colours, layout, glyphs), Figures()
            if is_screen:
                figures = see_figures(picture, Box.around(squares), slots, lattice.down.pitch, layout.ruleset)
            # A score that is pinned on a tile can pass for a 10, so the network must see a nought too.
            tens = find_tens(picture, tiles, (glyphs.nought > LEAST_NOUGHT) & (glyphs.lettered > 0.5))
            excerpt = picture.excerpt(Box.around(squares + slots))
            return SeenBoard(glyphs, layout, tens, rack, figures, excerpt, is_screen)
    return None


def _is_evenly_lit(colours: np.ndarray, layout: Layout, glyphs: Glyphs) -> bool:
    """An app paints all its plain squares alike, which no lamp does."""
    plain = colours[(np.array(list(layout.premiums)) == PLAIN) & (glyphs.lettered < 0.5)]
    return len(plain) > 0 and bool(np.median(np.abs(plain - np.median(plain, 0)).max(1)) <= EVEN)


def read_board(seen: SeenBoard, book: Wordbook | None) -> BoardReading:
    code = seen.layout.ruleset
    tile_set, counts = set_for(code, book)
    speller = Speller.for_tiles(book, tile_set)
    played = _played(seen, speller, tile_set)
    tiles = held_to_set([*played.values(), *_racked(seen.rack, speller, tile_set)], counts)
    played, rack = dict(zip(played, tiles, strict=False)), tiles[len(played) :]

    spare_blanks = (counts[BLANK] or SQUARES) - sum(tile.is_blank for tile in rack)
    likeliest = sorted(played, key=lambda square: -played[square].blank_chance)[: max(spare_blanks, 0)]
    board = [""] * SQUARES
    for square, tile in played.items():
        is_blank = tile.is_blank and square in likeliest
        board[square] = speller.spell([tile.letter.face]) if is_blank else tile.letter.face
    scores = tuple(score.value for score in seen.figures.scores)
    position = Position(tuple(board), (tuple(tile.kind for tile in rack), ()), scores or (0, 0))

    doubts = list(TileDoubts(position, played, rack, tile_set, counts).all(seen.glyphs.lettered))
    if not _has_values(seen.glyphs, list(played)):
        doubts.append(Doubt(Say.no_values()))
    if not seen.layout.is_usual:
        doubts.append(Doubt(Say.random_board()))
    doubts += map(Doubt, _figure_doubts(seen.figures, position, tile_set))
    premiums = write_premiums(seen.layout.premiums)
    return BoardReading(
        position, code, premiums, scores or None, doubts=tuple(doubts), excerpts=(seen.excerpt,)
    )


def _figure_doubts(figures: Figures, position: Position, tile_set: TileSet) -> Iterator[str]:
    on_board = list(filter(None, position.board))
    if figures.scores:
        worth = sum(tile_set.values.get(tile, 0) for tile in on_board)
        fewest, most = worth * LEAST_EARNED, (worth + RACK_SIZE) * MOST_EARNED * bool(on_board)
        is_clear = min(score.chance for score in figures.scores) > SURE
        if not (is_clear and (fewest <= sum(position.scores) <= most or not tile_set.is_known)):
            yield Say.check_scores(own=position.scores[0], other=position.scores[1])
    if (printed := figures.tiles_left) and printed.chance > SURE and position.rack and tile_set.is_known:
        left = max(tile_set.counts.total() - len(on_board) - len(position.rack) - RACK_SIZE, 0)
        if printed.value != left:
            yield Say.other_tiles_left(printed=printed.value, left=left)


def _played(seen: SeenBoard, speller: Speller, tile_set: TileSet) -> dict[int, Tile]:
    """By square, each weighed by the words that it makes across and down."""
    squares = np.flatnonzero(seen.glyphs.lettered > 0.5).tolist()
    letters = {at: _letter(seen.glyphs.faces[at], at in seen.tens, speller, tile_set) for at in squares}
    board = tuple(letters[square].face if square in letters else "" for square in range(SQUARES))
    has_values = _has_values(seen.glyphs, squares)

    def settle(square: int) -> Tile:
        runs = [run for down in (False, True) if len(run := run_through(board, square, down)) > 1]
        letter = letters[square].settled(
            lambda face: sum(
                speller.is_word([face if at == square else board[at] for at in run]) for run in runs
            )
        )
        return Tile(
            letter, _blank_chance(seen, square, tile_set.values.get(letter.face)) if has_values else 0
        )

    return {square: settle(square) for square in squares}


def _racked(rack: Rack | None, speller: Speller, tile_set: TileSet) -> list[Tile]:
    if rack is None:
        return []
    return [
        Tile(_letter(faces, slot in rack.tens, speller, tile_set), rack.blank_chances[slot])
        for slot, faces in enumerate(rack.glyphs.faces)
    ]


def _letter(faces: np.ndarray, shows_ten: bool, speller: Speller, tile_set: TileSet) -> Letter:
    if not shows_ten:
        return speller.letter(faces)
    return speller.letter(faces).weighed(lambda face: TEN_ODDS if tile_set.values.get(face) == TEN else 1)


def _blank_chance(seen: SeenBoard, square: int, value: int | None) -> float:
    """`value` is what the set gives for its letter."""
    if square in seen.tens and value == TEN:
        return 0
    # A small 8 looks much like a nought, which most apps never print.
    power = 1 if seen.layout.ruleset in PRINTS_NOUGHTS else NOUGHT_DOUBT
    chance = float(seen.glyphs.no_value[square] + seen.glyphs.nought[square] ** power)
    return min(chance, UNDECIDED) if square in seen.tens else chance


def _has_values(glyphs: Glyphs, squares: list[int]) -> bool:
    return 2 * (glyphs.no_value[squares] > 0.5).sum() <= len(squares)
