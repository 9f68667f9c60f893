"""How well photos of real boards are read, and at what cost. Another folder with an index may be named."""

import io
import json
import multiprocessing
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from benchmarks.common import reference
from benchmarks.screenshots import measure
from solver.lexicon import BLANK, Wordbook
from solver.scrabble.position import square_name
from solver.screenshots import BoardReading, UnreadPhotoError, read_screenshots

CHANGES: dict[str, Callable[[Image.Image], Image.Image]] = {
    "as taken": lambda photo: photo,
    "turned by 90°": lambda photo: photo.rotate(90, expand=True),
    "turned by 180°": lambda photo: photo.rotate(180),
    "shrunk to 60%": lambda photo: ImageOps.scale(photo, 0.6),
}


@dataclass(frozen=True)
class Marked:
    tiles: int
    wrong: list[str]  # Squares.
    undoubted: list[str]  # Those of them that have no doubt.
    doubts: int


def photos_in(folder: Path) -> list[dict[str, Any]]:
    cases = map(json.loads, (folder / "index.jsonl").read_text().splitlines())
    return [case for case in cases if case["kind"] == "photo"]


def changed(path: Path, change: Callable[[Image.Image], Image.Image]) -> bytes:
    file = io.BytesIO()
    change(ImageOps.exif_transpose(Image.open(path)).convert("RGB")).save(file, "JPEG", quality=90)
    return file.getvalue()


def mark(case: dict[str, Any], photo: bytes, book: Wordbook | None = None) -> Marked:
    """In a photo that is refused, every tile is wrong, but none is passed off as right."""
    right = "".join(case["rows"])
    tiles = [square_name(square) for square, tile in enumerate(right) if tile != "."]
    try:
        reading = read_screenshots([photo], book)
    except UnreadPhotoError:
        return Marked(len(tiles), tiles, [], 1)
    if not isinstance(reading, BoardReading):
        return Marked(len(tiles), tiles, tiles, 0)
    read = [BLANK if tile.islower() else tile or "." for tile in reading.position.board]
    excused = {(".", BLANK)} if "blanks are labelled as empty" in case.get("note", "") else set()
    pairs = enumerate(zip(right, read, strict=True))
    wrong = [square_name(square) for square, pair in pairs if pair[0] != pair[1] and pair not in excused]
    doubted = {doubt.square for doubt in reading.doubts}
    return Marked(
        len(tiles), wrong, [square for square in wrong if square not in doubted], len(reading.doubts)
    )


def enlarged(photo: Image.Image) -> Image.Image:
    return ImageOps.scale(photo, (12e6 / photo.width / photo.height) ** 0.5)


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else reference("pictures")
    cases = photos_in(folder)
    print(f"{'':15} {'tiles':>5} {'wrong':>5} {'right':>6} {'most undoubted':>14} {'median doubts':>13}")
    for name, change in CHANGES.items():
        marks = [mark(case, changed(folder / case["file"], change)) for case in cases]
        tiles, wrong = sum(each.tiles for each in marks), sum(len(each.wrong) for each in marks)
        undoubted = max(len(each.undoubted) for each in marks)
        doubts = statistics.median(each.doubts for each in marks)
        print(f"{name:15} {tiles:5} {wrong:5} {1 - wrong / tiles:6.1%} {undoubted:14} {doubts:13}")
    print(f"\nAt 12 megapixels {'CPU s':>6} {'× decoding':>11} {'more MB':>8}")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for case in cases:
            seconds, ratio, memory = pool.apply(measure, [changed(folder / case["file"], enlarged)])
            print(f"{case['file']:16} {seconds:6.2f} {ratio:11.0f} {memory:8.0f}")


if __name__ == "__main__":
    main()
