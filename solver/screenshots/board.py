"""A 15 by 15 board and its rack."""

from collections import Counter
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np

from solver.lexicon import BLANK, LANGUAGES, Wordbook
from solver.messages.screenshots import Say
from solver.scrabble.placement import run_through
from solver.scrabble.position import Position
from solver.scrabble.rules import SQUARES, Ruleset, write_premiums
from solver.scrabble.tiles import TileSet
from solver.screenshots.counting import Tile, held_to_set
from solver.screenshots.glyphs import Glyphs, name_cells
from solver.screenshots.ink import TEN, find_tens
from solver.screenshots.lattice import find_lattices
from solver.screenshots.layouts import Layout, find_layout
from solver.screenshots.pictures import Box, Picture
from solver.screenshots.rack import Rack, find_rack
from solver.screenshots.readings import BoardReading, Doubt
from solver.screenshots.second_look import look_again
from solver.screenshots.spelling import Letter, Speller
from solver.screenshots.tile_doubts import TileDoubts

PATCH = 12
TEN_ODDS = 200  # How much likelier a letter is for being worth the 10 that its tile shows.
PRINTS_NOUGHTS = ("crossplay",)
NOUGHT_DOUBT = 8
UNDECIDED = 0.6  # The most that a blank's chance can be if it seems to show a 10, on a letter that has none.
MARGIN = 1.06  # Some apps print a tile's value on its very edge.


@dataclass(frozen=True)
class SeenBoard:
    glyphs: Glyphs
    layout: Layout
    tens: set[int]  # The squares whose tiles show a 10.
    rack: Rack | None
    excerpt: bytes


def see_board(picture: Picture) -> SeenBoard | None:
    for lattice in find_lattices(picture):
        squares = lattice.squares()
        tiles = [square.times(MARGIN) for square in squares]
        glyphs = name_cells(picture.cells(tiles))
        colours = np.median(picture.patches((square.times(0.8) for square in squares), PATCH), (1, 2))
        if layout := find_layout(colours, glyphs):
            glyphs = look_again(picture, tiles, glyphs)
            rack = find_rack(picture, Box.around(squares), lattice.down.pitch)
            shown = Box.around(squares + (rack.slots if rack else []))
            return SeenBoard(glyphs, layout, find_tens(picture, tiles, glyphs), rack, picture.excerpt(shown))
    return None


def read_board(seen: SeenBoard, book: Wordbook | None) -> BoardReading:
    code = seen.layout.ruleset
    tile_set = (Ruleset.named(code, book.language, book.lexicon) if book else Ruleset.named(code)).tiles
    counts = tile_set.counts if book else _most_in_any_language(code)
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
    position = Position(tuple(board), (tuple(tile.kind for tile in rack), ()))

    doubts = list(TileDoubts(position, played, rack, tile_set, counts).all(seen.glyphs.lettered))
    if not _has_values(seen.glyphs, list(played)):
        doubts.append(Doubt(Say.no_values()))
    if not seen.layout.is_usual:
        doubts.append(Doubt(Say.random_board()))
    premiums = write_premiums(seen.layout.premiums)
    return BoardReading(position, code, premiums, doubts=tuple(doubts), excerpts=(seen.excerpt,))


def _most_in_any_language(code: str) -> Counter[str]:
    """Of each letter, with the game's usual blanks."""
    games = (Ruleset.named(code, language) for language in LANGUAGES.values())
    most = reduce(or_, (game.tiles.counts for game in games if not game.borrows_tiles))
    return Counter({**most, BLANK: Ruleset.named(code).tiles.counts[BLANK]})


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
