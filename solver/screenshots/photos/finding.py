"""Finding a board in a photo, by its grid and its pattern of premium squares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import cv2
import numpy as np

from solver.errors import PuzzleError
from solver.messages.screenshots import Say
from solver.scrabble.rules import CENTRE, PLAIN, RULESETS, SIZE, Ruleset
from solver.screenshots.networks import run_network
from solver.screenshots.photos.signs import LARGEST_PITCH, PREMIUM, SQUARE, evenly_lit

# A photo is searched at each of these lengths, so that its squares are once of a size that the network knows.
LENGTHS = (448, 304, 720)
FAINTEST = 0.2
SEEDS = 4
REACHES = (1, 2, 3, 5, 7, 10, SIZE)  # A grid grows from its seed in these steps.
ON_GRID = 0.27  # Of a square.
NEAR_ENOUGH = 1.3
CLOSE_PITCH, CLOSE_MARGIN = 16, 3
WHOLE, MOST, A_PART = 0.93, 0.7, 0.25  # Shares of the squares.
LEAST_PREMIUMS, LEAST_AGREEMENT = 6, 0.6
CORNERS = np.array([(0, 0), (SIZE, 0), (SIZE, SIZE), (0, SIZE)], np.float32) - 0.5
USUAL_GAME, OTHER_GAME = (
    "scrabble",
    1.15,
)  # Nearly every real board is Scrabble's, so another must fit better.

Corners = Sequence[Sequence[float]]  # Each across and down, as shares of a photo's width and height.


@dataclass(frozen=True)
class Grid:
    """`warp` takes a square's column and row to its middle in the photo."""

    warp: np.ndarray
    ruleset: str = USUAL_GAME
    seen: float = 0  # The share of its squares that were found.
    premiums: float = 0  # About how many were found where the game has them,
    agreement: float = 0  # and their share of all that were found.

    @classmethod
    def between(cls, corners: np.ndarray) -> Self:
        """From the outer corners of the squares, clockwise."""
        return cls(cv2.getPerspectiveTransform(CORNERS, corners.astype(np.float32)))

    @property
    def corners(self) -> np.ndarray:
        return moved(CORNERS, self.warp)

    @property
    def pitch(self) -> float:
        return float(np.sqrt(cv2.contourArea(self.corners.astype(np.float32))) / SIZE)

    @property
    def has_premiums(self) -> bool:
        return self.premiums >= LEAST_PREMIUMS and self.agreement >= LEAST_AGREEMENT

    @property
    def is_board(self) -> bool:
        return self.seen >= MOST and self.has_premiums

    @property
    def is_part_of_board(self) -> bool:
        return self.seen >= A_PART and self.has_premiums

    def straightened(self, colour: np.ndarray, pitch: int, margin: int) -> np.ndarray:
        """The board from straight above, with a margin of so many squares."""
        return cut_out(colour, self.warp @ to_squares(pitch, margin), (SIZE + 2 * margin) * pitch)


def to_squares(pitch: float, margin: int) -> np.ndarray:
    """From the pixels of a straightened picture to its columns and rows."""
    first = 0.5 / pitch - 0.5 - margin
    return np.array([[1 / pitch, 0, first], [0, 1 / pitch, first], [0, 0, 1]])


def cut_out(colour: np.ndarray, warp: np.ndarray, side: int) -> np.ndarray:
    """`warp` takes its pixels to the photo's. It is cut large and shrunk, or fine lines would break up."""
    twice = warp @ np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpPerspective(
        colour, twice, (2 * side, 2 * side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)


def moved(points: np.ndarray, warp: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(np.array([points], float), warp)[0] if len(points) else points


@dataclass(frozen=True)
class Maps:
    """The network's chances that a square, a premium square or a loose tile has its middle at each point."""

    chances: np.ndarray
    warp: np.ndarray  # From a point of a map to the photo.

    @classmethod
    def of(cls, colour: np.ndarray, warp: np.ndarray) -> Self:
        scores = run_network("middles", evenly_lit(colour, LARGEST_PITCH)[None])[0]
        return cls(1 / (1 + np.exp(-scores)), warp @ np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]]))

    @classmethod
    def at_scale(cls, colour: np.ndarray, scale: float) -> Self:
        size = np.array(colour.shape[1::-1])
        small = np.maximum(np.round(size * scale / 4), 2).astype(int) * 4
        x, y = size / small
        shrunk = cv2.resize(colour, small.tolist(), interpolation=cv2.INTER_AREA)
        return cls.of(shrunk, np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]]))

    def peaks(self, kind: int) -> np.ndarray:
        """As points of the photo."""
        chances = self.chances[kind]
        is_peak = (chances == cv2.dilate(chances, np.ones((3, 3)))) & (chances > FAINTEST)
        rows, columns = np.indices(chances.shape, np.float32)
        weight, x, y = (cv2.blur(chances**2 * each, (3, 3))[is_peak] for each in (1, columns, rows))
        return moved(np.column_stack([x / weight, y / weight]), self.warp)

    def at(self, kind: int, points: np.ndarray) -> np.ndarray:
        """The most that is near each point of the photo."""
        x, y = moved(points, np.linalg.inv(self.warp)).astype(np.float32).T[..., None]
        return cv2.remap(cv2.dilate(self.chances[kind], np.ones((2, 2))), x + 0.5, y + 0.5, cv2.INTER_LINEAR)


def find_grid(colour: np.ndarray) -> Grid | None:
    """The likeliest, which may be no board."""
    grids: list[Grid] = []
    for length in LENGTHS:
        maps = Maps.at_scale(colour, length / max(colour.shape))
        grids += [_placed(maps, warp) for warp in _grown(maps.peaks(SQUARE))]
        if any(grid.is_board and grid.seen > WHOLE for grid in grids):
            break
    best = max(grids, key=_worth, default=None)
    # From straight above, the far side of a slanting board is as clear as the near side.
    return looked_at_closely(colour, looked_at_closely(colour, best)) if best and best.seen > A_PART else best


def read_corners(text: str) -> Corners:
    """From text such as `0.1,0.2 0.9,0.2 0.9,0.8 0.1,0.8`."""
    try:
        return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]
    except ValueError:
        raise PuzzleError("corners", Say.bad_corners()) from None


def write_corners(corners: Corners) -> str:
    return " ".join(f"{x:.4f},{y:.4f}" for x, y in corners)


def grid_between(colour: np.ndarray, corners: Corners) -> Grid:
    """From the corners that a player has marked. A finger is not exact, so a grid near them is preferred."""
    shares = np.array(corners, float)
    is_shaped = shares.shape == (4, 2) and bool((np.abs(shares - 0.5) <= 1).all())
    points = (shares * colour.shape[1::-1] - 0.5).astype(np.float32) if is_shaped else None
    if points is None or not cv2.isContourConvex(points) or cv2.contourArea(points) < (4 * SIZE) ** 2:
        raise PuzzleError("corners", Say.bad_corners())
    marked = Grid.between(points if cv2.contourArea(points, oriented=True) > 0 else points[::-1])
    found = looked_at_closely(colour, marked)
    slips = np.linalg.norm(marked.corners[:, None] - found.corners, axis=2).min(1)
    return found if found.seen > MOST and slips.max() < NEAR_ENOUGH * marked.pitch else marked


def looked_at_closely(colour: np.ndarray, rough: Grid) -> Grid:
    view = rough.straightened(colour, CLOSE_PITCH, CLOSE_MARGIN)
    maps = Maps.of(view, rough.warp @ to_squares(CLOSE_PITCH, CLOSE_MARGIN))
    peaks = maps.peaks(SQUARE)
    warps = [*_grown(peaks), _fitted(peaks, rough.warp, 2 * SIZE)]
    return max((_placed(maps, warp) for warp in warps if warp is not None), key=_worth, default=rough)


def _worth(grid: Grid) -> float:
    return grid.seen + grid.premiums * grid.agreement / SIZE**2


def _grown(points: np.ndarray) -> Iterator[np.ndarray]:
    """Endless grids, each grown from a point in the thick of the others."""
    if len(points) < 2 * SIZE:
        return
    nearest_middle = np.argsort(np.linalg.norm(points - np.median(points, 0), axis=1))
    for seed in points[nearest_middle[: len(points) // 2 : len(points) // (2 * SEEDS) + 1]]:
        warp = _first_square(points, seed)
        for reach in REACHES:
            warp = None if warp is None else _fitted(points, warp, reach)
        if warp is not None:
            yield warp


def _first_square(points: np.ndarray, seed: np.ndarray) -> np.ndarray | None:
    steps = points - seed
    across, *others = steps[np.argsort(np.linalg.norm(steps, axis=1))[1:7]]
    for down in others:
        area = across[0] * down[1] - across[1] * down[0]
        if abs(area) > 0.6 * np.linalg.norm(across) * np.linalg.norm(down):
            # The other way round, it would be the board's mirror image.
            return np.vstack([np.column_stack([across, down * np.sign(area), seed]), [0, 0, 1]])
    return None


def _fitted(points: np.ndarray, warp: np.ndarray, reach: int) -> np.ndarray | None:
    """To the points that are nearly on this grid, within so many squares of its first."""
    places = moved(points, np.linalg.inv(warp))
    squares = places.round()
    fits = (np.abs(places - squares).max(1) < ON_GRID) & (np.abs(squares).max(1) <= reach)
    squares = np.column_stack([squares[fits], np.ones(fits.sum())])
    if len(squares) < 5 or np.linalg.matrix_rank(squares) < 3:
        return None
    if len(squares) < 2 * SIZE:  # Too few to tell the perspective by.
        fitted = np.vstack([np.linalg.lstsq(squares, points[fits])[0].T, [0, 0, 1]])
    else:
        fitted = cv2.findHomography(squares[:, :2], points[fits])[0]
    return fitted if fitted is not None and np.linalg.cond(fitted) < 1e9 else None


@cache
def _pattern(code: str) -> np.ndarray:
    """The centre counts, since every board marks it."""
    pattern = np.array(list(Ruleset.named(code).premiums)) != PLAIN
    pattern[CENTRE] = True
    return pattern.reshape(SIZE, SIZE).astype(np.float32)


def _placed(maps: Maps, warp: np.ndarray) -> Grid:
    """The fifteen rows and columns of an endless grid that are most like a board's."""
    side, first = 3 * SIZE, -SIZE
    squares = np.indices((side, side))[::-1].reshape(2, -1).T + first
    is_square, premium = (
        maps.at(kind, moved(squares, warp)).reshape(side, side) for kind in (SQUARE, PREMIUM)
    )

    def in_each_place(found: np.ndarray, pattern: np.ndarray) -> np.ndarray:
        return cv2.matchTemplate(found.astype(np.float32), pattern, cv2.TM_CCORR)

    whole = np.ones((SIZE, SIZE), np.float32)
    seen, any_premiums = in_each_place(is_square > FAINTEST, whole), in_each_place(premium, whole)
    choices = []
    for code in RULESETS:
        premiums = in_each_place(premium, _pattern(code))
        worth = seen + 4 * premiums * (1 if code == USUAL_GAME else 1 / OTHER_GAME) - 2 * any_premiums
        row, column = at = np.unravel_index(worth.argmax(), worth.shape)
        shift = np.array([[1, 0, column + first], [0, 1, row + first], [0, 0, 1]])
        agreement = premiums[at] / max(any_premiums[at], 1)
        choices.append(
            (worth[at], Grid(warp @ shift, code, seen[at] / SIZE**2, float(premiums[at]), agreement))
        )
    return max(choices, key=lambda choice: choice[0])[1]
