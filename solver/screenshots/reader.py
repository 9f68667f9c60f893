"""Working out what pictures show. Seeing needs no dictionary, so one can be chosen to suit what is seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.messages.screenshots import Say
from solver.scrabble.tiles import scrabble_tiles
from solver.screenshots.board import SeenBoard, read_board, see_board
from solver.screenshots.files import FIELD, MAX_PICTURES, check_file
from solver.screenshots.grids import read_grids
from solver.screenshots.marks import find_marks
from solver.screenshots.pictures import Picture, open_picture
from solver.screenshots.readings import BoardReading, Doubt, GridsReading, Reading, WheelReading
from solver.screenshots.rows import SeenGrids, see_grids
from solver.screenshots.signs import FACES
from solver.screenshots.wheel import SeenWheel, read_wheel, see_wheel


@dataclass(frozen=True)
class Sighting:
    kind: str
    _read: Callable[[Wordbook | None], Reading]
    _unused: tuple[int, ...]  # Pictures, counted from 1.

    def read(self, book: Wordbook | None = None) -> Reading:
        """The book gives the alphabet, and its words settle doubtful letters."""
        reading = self._read(book)
        unused = [Doubt(Say.picture_unused(number=number)) for number in self._unused]
        return replace(reading, doubts=(*_unread_letters(book), *reading.doubts, *unused))


def _unread_letters(book: Wordbook | None) -> list[Doubt]:
    """The network would take a Czech Č for a C, and be sure of it."""
    faces = scrabble_tiles(book.language).faces if book and book.language.tiles else ()
    unread = [face for face in faces if face not in FACES]
    return [Doubt(Say.unread_letters(letters=unread))] if unread else []


def read_screenshots(files: Sequence[bytes], book: Wordbook | None = None) -> Reading:
    return look_at(files).read(book)


def look_at(files: Sequence[bytes]) -> Sighting:
    """Several pictures of grids are one game. Of any other kind, the last is read."""
    if not 1 <= len(files) <= MAX_PICTURES:
        raise PuzzleError(FIELD, Say.number_of_pictures(most=MAX_PICTURES, count=len(files)))
    names = [Say.picture(number=at + 1) for at in range(len(files))] if files[1:] else [Say.that_file()]
    for data, name in zip(files, names, strict=True):
        check_file(data, name)
    # From the last, and lazily: earlier pictures matter only to grids.
    sights = ((at, _see(open_picture(files[at], names[at]))) for at in reversed(range(len(files))))
    at, last = next(((at, sight) for at, sight in sights if sight), (0, None))
    used = {at}
    read: Callable[[Wordbook | None], Reading]
    match last:
        case SeenBoard():
            kind, read = BoardReading.kind, partial(read_board, last)
        case SeenWheel():
            kind, read = WheelReading.kind, partial(read_wheel, last)
        case SeenGrids():
            earlier = {at: sight for at, sight in sights if isinstance(sight, SeenGrids)}
            used |= earlier.keys()
            kind, read = GridsReading.kind, partial(read_grids, [*reversed(earlier.values()), last])
        case _:
            raise PuzzleError(FIELD, Say.nothing_seen())
    return Sighting(kind, read, tuple(at + 1 for at in range(len(files)) if at not in used))


def _see(picture: Picture) -> SeenBoard | SeenGrids | SeenWheel | None:
    if board := see_board(picture):
        return board
    found = find_marks(picture)
    return see_wheel(picture, found.marks) or see_grids(picture, found)
