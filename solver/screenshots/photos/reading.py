"""From what a photo's squares show to a position, with the help of the game's rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.lexicon import BLANK, LANGUAGES, Wordbook
from solver.messages.screenshots import Say
from solver.scrabble.placement import Board
from solver.scrabble.position import Position, square_name
from solver.scrabble.rules import SQUARES, Ruleset, write_premiums
from solver.scrabble.tiles import TileSet, scrabble_tiles
from solver.screenshots.counting import Tile, held_to_set, set_for
from solver.screenshots.photos import signs
from solver.screenshots.photos.blanks import letters_for, runs_through, spellings
from solver.screenshots.photos.occupancy import stray_groups, tile_chances
from solver.screenshots.photos.seeing import SeenPhoto
from solver.screenshots.readings import BoardReading, Doubt
from solver.screenshots.signs import FACES
from solver.screenshots.spelling import SURE, Speller

KNOWN_ODDS = 300  # For the letter that a square had before.
OF_ANOTHER_SET = 0.01  # The weight of a face that the set lacks, beside 1 for a single tile.
UNMISTAKABLE = 0.99
MOST_OFFERED = 5


def read_photo(seen: SeenPhoto, book: Wordbook | None, known: Board = ()) -> BoardReading:
    """`known` is the same game's board as it was some turns before."""
    photo = _Photo(seen, book, known or ("",) * SQUARES)
    board, blank_doubts = photo.with_blanks_spelled()
    problems = blank_doubts | dict(photo.problems())
    doubts = [Doubt(problems[square], square_name(square)) for square in sorted(problems)]
    if seen.is_cut_off.any():
        doubts.insert(0, Doubt(Say.edge_cut_off()))
    if not seen.is_on_grid:
        doubts.insert(0, Doubt(Say.corners_off_grid()))
    return BoardReading(
        Position(tuple(board), (tuple(tile.kind for tile in photo.rack), ())),
        seen.ruleset,
        write_premiums(Ruleset.named(seen.ruleset).premiums),
        corners=tuple(map(tuple, seen.corners.round(4).tolist())),
        preview=seen.preview,
        doubts=(*doubts, *photo.rack_doubts()),
        excerpts=(seen.excerpt,),
    )


def _likeliest_set(seen: SeenPhoto) -> TileSet:
    """With no dictionary to say, the language whose tiles best explain the letters."""
    faces = seen.signs[seen.signs[:, : signs.BLANK].sum(1) > 0.5, : signs.BLANK]

    def likelihood(tiles: TileSet) -> float:
        shares = Speller.for_tiles(None, tiles, OF_ANOTHER_SET).weights / tiles.counts.total()
        return float(np.log(faces @ shares).sum())

    return max(
        (scrabble_tiles(language) for language in LANGUAGES.values() if language.tiles), key=likelihood
    )


@dataclass
class _Photo:
    seen: SeenPhoto
    book: Wordbook | None
    known: Board

    def __post_init__(self) -> None:
        self.tile_set, self.counts = set_for(self.seen.ruleset, self.book)
        if not self.book:
            self.tile_set = _likeliest_set(self.seen)
        self.speller = Speller.for_tiles(self.book, self.tile_set, OF_ANOTHER_SET)
        self.chances = tile_chances(self.seen, np.array(list(map(bool, self.known))))
        squares = np.flatnonzero(self.chances > 0.5).tolist()
        by_eye = {square: self._tile(self.seen.signs[square], self.known[square]) for square in squares}
        by_words = [self._by_words(by_eye, square) for square in squares]
        tiles = held_to_set([*by_words, *map(self._tile, self.seen.rack)], self.counts)
        self.played, self.rack = dict(zip(squares, tiles, strict=False)), tiles[len(squares) :]

    def _tile(self, chances: np.ndarray, known: str = "") -> Tile:
        odds = chances[: signs.EMPTY] + 1e-9
        if known and known == self.tile_set.capital(known):
            odds[: signs.BLANK] *= np.where(np.array(FACES) == known, KNOWN_ODDS, 1)
        elif known:
            odds[signs.BLANK] *= KNOWN_ODDS
        faces = odds[: signs.BLANK]
        return Tile(self.speller.letter(faces / faces.sum()), odds[signs.BLANK] / odds.sum())

    def _by_words(self, tiles: dict[int, Tile], square: int) -> Tile:
        tile = tiles[square]
        if tile.is_blank or not tile.letter.faces[1:]:
            return tile
        board = [tiles[at].kind if at in tiles else "" for at in range(SQUARES)]

        def words_made(face: str) -> int:
            runs = (
                [face if at == square else board[at] for at in run] for run in runs_through(board, square)
            )
            return sum(bool(spellings(faces, self.speller, self.tile_set)) for faces in runs)

        return Tile(tile.letter.settled(words_made), tile.blank_chance)

    @cached_property
    def kinds(self) -> list[str]:
        return [self.played[square].kind if square in self.played else "" for square in range(SQUARES)]

    def with_blanks_spelled(self) -> tuple[Board, dict[int, str]]:
        """The board, and what to ask about each blank whose letter is not plain."""
        faces = [
            self.tile_set.capital(known) if kind == BLANK and known else kind
            for kind, known in zip(self.kinds, self.known, strict=True)
        ]
        doubts: dict[int, str] = {}
        unspelled = list(faces)
        for square in (square for square in self.played if unspelled[square] == BLANK):
            # Two blanks of one word are each in doubt, whatever is chosen for the first.
            letters, fits = letters_for(unspelled, square, self.speller, self.tile_set)
            faces[square] = letters_for(faces, square, self.speller, self.tile_set)[0][0]
            tile, others = square_name(square), [each for each in letters if each != faces[square]]
            if not fits:
                doubts[square] = Say.blank_unknown(tile=tile)
            elif others:
                doubts[square] = Say.blank_could_be(
                    tile=tile, letter=faces[square], others=others[:MOST_OFFERED]
                )
        pairs = zip(self.kinds, faces, strict=True)
        return tuple(self.speller.spell([face]) if kind == BLANK else face for kind, face in pairs), doubts

    def problems(self) -> Iterator[tuple[int, str]]:
        """Of two for one square, the later matters more."""
        for square in stray_groups(self.chances > 0.5):
            yield square, Say.not_joined(square=square_name(square))
        for square, chance in enumerate(self.chances):
            name = square_name(square)
            if square not in self.played:
                problem = Say.may_have_tile(square=name) if chance > 1 - SURE else ""
            else:
                problem = (
                    Say.may_be_empty(square=name) if chance < SURE else self._doubt(self.played[square], name)
                )
            if problem:
                yield square, problem

    def _doubt(self, tile: Tile, name: str) -> str:
        if 1 - SURE < tile.blank_chance < SURE:
            return Say.may_not_be_blank(tile=name) if tile.is_blank else Say.may_be_blank(tile=name)
        seen = sum(each.kind == tile.kind for each in [*self.played.values(), *self.rack])
        # Sets get mixed, so a tile too many is no reason to doubt a letter that is plain to see.
        if 0 < self.counts[tile.kind] < seen and (tile.is_blank or tile.letter.chances[0] < UNMISTAKABLE):
            face = Say.blank() if tile.is_blank else tile.kind
            return Say.one_too_many(tile=name, face=face, tiles=self.tile_set.name)
        return "" if tile.is_blank else tile.letter.doubt(name)

    def rack_doubts(self) -> Iterator[Doubt]:
        for place, tile in enumerate(self.rack, 1):
            if problem := self._doubt(tile, Say.tile_of_rack(place=place)):
                yield Doubt(problem, place=place)
