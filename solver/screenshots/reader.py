"""Working out what pictures show. Seeing needs no dictionary, so one can be chosen to suit what is seen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.messages import paragraph
from solver.messages.screenshots import Say
from solver.scrabble.placement import Board
from solver.screenshots.board import SeenBoard, read_board, see_board
from solver.screenshots.files import FIELD, MAX_PICTURES, check_file
from solver.screenshots.grids import read_grids
from solver.screenshots.marks import find_marks
from solver.screenshots.photos.finding import Corners, find_grid, grid_between
from solver.screenshots.photos.reading import read_photo
from solver.screenshots.photos.seeing import SeenPhoto, see_photo
from solver.screenshots.pictures import Picture, jpeg_of, open_picture
from solver.screenshots.readings import BoardReading, Doubt, GridsReading, Reading, WheelReading
from solver.screenshots.rows import SeenGrids, see_grids
from solver.screenshots.wheel import SeenWheel, read_wheel, see_wheel

Seen = SeenBoard | SeenPhoto | SeenGrids | SeenWheel


class UnreadPhotoError(PuzzleError):
    """It may be read if the player shows where the board's corners are, on the `preview`."""

    def __init__(self, message: str, preview: bytes) -> None:
        super().__init__(FIELD, message)
        self.preview = preview


@dataclass(frozen=True)
class Sighting:
    _seen: SeenBoard | SeenPhoto | SeenWheel | list[SeenGrids]
    _unused: tuple[int, ...]  # Pictures, counted from 1.

    @property
    def kind(self) -> str:
        if isinstance(self._seen, list):
            return GridsReading.kind
        return WheelReading.kind if isinstance(self._seen, SeenWheel) else BoardReading.kind

    @property
    def is_photo(self) -> bool:
        """Of a real board."""
        return isinstance(self._seen, SeenPhoto)

    def read(self, book: Wordbook | None = None, known: Board = ()) -> Reading:
        """The book gives the alphabet, and its words settle doubtful letters.

        `known` is an earlier board of the same game, which helps with a photo.
        """
        reading = self._reading(book, known)
        unused = [Doubt(Say.picture_unused(number=number)) for number in self._unused]
        return replace(reading, doubts=(*reading.doubts, *unused))

    def _reading(self, book: Wordbook | None, known: Board) -> Reading:
        match seen := self._seen:
            case SeenBoard():
                return read_board(seen, book)
            case SeenPhoto():
                return read_photo(seen, book, known)
            case SeenWheel():
                return read_wheel(seen, book)
        return read_grids(seen, book)


def read_screenshots(files: Sequence[bytes], book: Wordbook | None = None) -> Reading:
    return look_at(files).read(book)


def look_at(files: Sequence[bytes], corners: Corners = ()) -> Sighting:
    """Several pictures of grids are one game. Of any other kind, the last is read.

    Given `corners`, the last is a photo of a board whose squares lie between them.
    """
    if not 1 <= len(files) <= MAX_PICTURES:
        raise PuzzleError(FIELD, Say.number_of_pictures(most=MAX_PICTURES, count=len(files)))
    names = [Say.picture(number=at + 1) for at in range(len(files))] if files[1:] else [Say.that_file()]
    for data, name in zip(files, names, strict=True):
        check_file(data, name)
    # From the last, and lazily: earlier pictures matter only to grids.
    pictures = ((at, open_picture(files[at], names[at])) for at in reversed(range(len(files))))
    refusal = None
    for at, picture in pictures:
        try:
            seen = _see(picture, corners)
        except PuzzleError as error:
            if corners:
                raise
            refusal = refusal or error
            continue
        grids = _grids_in(pictures) if isinstance(seen, SeenGrids) else {}
        unused = tuple(other + 1 for other in range(len(files)) if other not in (at, *grids))
        return Sighting([*reversed(grids.values()), seen] if isinstance(seen, SeenGrids) else seen, unused)
    assert refusal
    raise refusal


def _grids_in(pictures: Iterable[tuple[int, Picture]]) -> dict[int, SeenGrids]:
    grids = {}
    for at, picture in pictures:
        with suppress(PuzzleError):
            if isinstance(seen := _see(picture), SeenGrids):
                grids[at] = seen
    return grids


def _see(picture: Picture, corners: Corners = ()) -> Seen:
    if corners:
        return _legible(see_photo(picture, grid_between(picture.colour, corners)))
    board = see_board(picture)
    # A photo from straight above can pass for a screenshot, but is read badly as one.
    if board and board.is_clear and board.is_evenly_lit:
        return board
    grid = find_grid(picture.colour)
    if grid and grid.is_board and not (photo := see_photo(picture, grid)).lacks_a_line:
        return _legible(photo)
    if board and (board.is_clear or board.is_evenly_lit):
        return board
    # Five tiles in a row would pass for a guess at Wordle.
    if not (grid and grid.is_part_of_board) and (letters := _see_letters(picture)):
        return letters
    raise UnreadPhotoError(paragraph(Say.nothing_seen(), Say.how_to_photograph()), jpeg_of(picture.colour))


def _legible(seen: SeenPhoto) -> SeenPhoto:
    if not seen.is_legible:
        raise UnreadPhotoError(
            Say.photo_unreadable() if seen.is_on_grid else Say.corners_off_grid(), seen.preview
        )
    return seen


def _see_letters(picture: Picture) -> SeenGrids | SeenWheel | None:
    found = find_marks(picture)
    return see_wheel(picture, found.marks) or see_grids(picture, found)
