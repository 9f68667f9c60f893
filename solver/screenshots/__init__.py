"""From pictures of a game to its position, its grids or its wheel.

docs/how-it-works/screenshots.md has the method.
"""

from solver.screenshots.reader import UnreadPhotoError, look_at, read_screenshots
from solver.screenshots.readings import BoardReading, Doubt, GridsReading, Reading, WheelReading

__all__ = [
    "BoardReading",
    "Doubt",
    "GridsReading",
    "Reading",
    "UnreadPhotoError",
    "WheelReading",
    "look_at",
    "read_screenshots",
]
