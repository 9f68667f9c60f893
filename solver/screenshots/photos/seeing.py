"""What each square of a photographed board shows, and each tile of a rack beside it."""

from dataclasses import dataclass
from itertools import permutations, product

import numpy as np

from solver.scrabble.rules import SIZE, SQUARES
from solver.scrabble.tiles import RACK_SIZE
from solver.screenshots.networks import chances_of, run_network
from solver.screenshots.photos.finding import Grid, Maps, cut_out, moved, to_squares
from solver.screenshots.photos.signs import BLANK, EMPTY, LOOSE_TILE, PITCH, SIGNS, TURNED, evenly_lit
from solver.screenshots.pictures import Picture, jpeg_of

NUDGES = ((2, 2), (-2, -2))  # In pixels. A letter that changes with these is in doubt.
RACK_PITCH = 11  # That of the board, when a rack is looked for. A rack is often nearer, and so larger.
RACK_STEPS = 0.7, 3  # From one of its tiles to the next, in squares of the board.
RACK_SLANTS = 0.7, 1  # A rack leans back, so its tiles may look squat.
MOST_LOOSE = 40
UNCLEAR, FEW, MOST_UNCLEAR = 0.6, 8, 0.3  # A chance, a number of squares, and a share of the tiles.
FEWEST_IN_RACK = 2  # One tile alone has probably been dropped.


@dataclass(frozen=True)
class SeenPhoto:
    ruleset: str
    signs: np.ndarray  # For each square, the chances of each face, of a blank and of no tile.
    colours: np.ndarray  # Of each square's ground.
    is_cut_off: np.ndarray  # Whether each square lies outside the photo.
    rack: np.ndarray  # As `signs`, for each of its tiles.
    excerpt: bytes
    corners: np.ndarray  # Of the squares, as shares of the photo's width and height.
    preview: bytes
    is_on_grid: bool = True  # Or else only the player's corners say where the squares are.

    @property
    def lacks_a_line(self) -> bool:
        """Whether a whole row or column lies outside the photo."""
        outside = self.is_cut_off.reshape(SIZE, SIZE)
        return bool(outside.all(0).any() or outside.all(1).any())

    @property
    def is_legible(self) -> bool:
        """Or else it would be quicker to type the board than to correct it."""
        unclear = (self.signs.max(1) < UNCLEAR).sum()
        return unclear <= max(FEW, MOST_UNCLEAR * (self.signs[:, EMPTY] < 0.5).sum())


def see_photo(picture: Picture, grid: Grid) -> SeenPhoto:
    size = np.array(picture.grey.shape[::-1])
    view = grid.straightened(picture.colour, PITCH, 1)
    looks = [_named([np.rot90(view, turns)])[0] for turns in range(4)]
    upright = int(np.argmax([_legibility(look) for look in looks]))
    view = np.ascontiguousarray(np.rot90(view, upright))
    nudged = [_named([np.roll(view, nudge, (0, 1))])[0] for nudge in NUDGES]
    turned = [np.rot90(looks[(upright + more) % 4], -more) for more in (1, 2, 3)]
    middles = moved(np.indices((SIZE, SIZE))[::-1].reshape(2, -1).T, grid.warp)
    is_outside = ((middles < 0) | (middles > size)).any(1).reshape(SIZE, SIZE)
    return SeenPhoto(
        grid.ruleset,
        _agreed(np.mean([looks[upright], *nudged], 0), np.array(turned)).reshape(SQUARES, -1),
        _grounds(view),
        np.rot90(is_outside, upright).ravel(),
        _see_rack(picture, grid),
        jpeg_of(np.rot90(grid.straightened(picture.colour, 40, 1), upright)[28:-28, 28:-28]),
        (grid.corners + 0.5) / size,
        jpeg_of(picture.colour),
        grid.seen > 0,
    )


def _named(views: list[np.ndarray]) -> np.ndarray:
    """For each view, by row and column, without its margin of one square."""
    scores = run_network("squares", np.array([evenly_lit(view, PITCH) for view in views]))
    return chances_of(scores.transpose(0, 2, 3, 1))[:, 1:-1, 1:-1]


def _legibility(look: np.ndarray) -> float:
    return float(look[..., :BLANK].max(-1).sum())


def _agreed(upright: np.ndarray, turned: np.ndarray) -> np.ndarray:
    """Every look says whether there is a tile. A tile that was laid askew is read from the other looks."""
    sideways = turned[..., :BLANK].sum(0)
    faces = upright[..., :BLANK] + upright[..., TURNED:] * sideways / (sideways.sum(-1, keepdims=True) + 1e-9)
    blank, empty = np.moveaxis((upright + turned.mean(0))[..., BLANK:TURNED] / 2, -1, 0)
    faces *= ((1 - blank - empty) / (faces.sum(-1) + 1e-9)).clip(0)[..., None]
    return np.dstack([faces, blank, empty])


def _grounds(view: np.ndarray) -> np.ndarray:
    """The median takes no notice of a letter."""
    squares = view[PITCH:-PITCH, PITCH:-PITCH].reshape(SIZE, PITCH, SIZE, PITCH, 3)
    inner = slice(PITCH // 6, -PITCH // 6)
    return np.median(squares[:, inner, :, inner], (1, 3)).reshape(SQUARES, 3)


def _see_rack(picture: Picture, grid: Grid) -> np.ndarray:
    """Of the rows of tiles beside the board, the one that is easiest to read."""
    loose = Maps.at_scale(picture.colour, min(RACK_PITCH / grid.pitch, 0.75)).peaks(LOOSE_TILE)
    places = moved(loose, np.linalg.inv(grid.warp))
    beside = [point for point, place in zip(loose, places, strict=True) if np.abs(place - 7).max() > 8]
    rows = _rows_among(np.array(beside[:MOST_LOOSE]), grid.pitch)
    # A player cannot see the backs of another's tiles, so a row of nothing but blanks is no rack.
    looks = [
        _look_along(picture, row[::way], slant) for row, way, slant in product(rows, (1, -1), RACK_SLANTS)
    ]
    best = max(looks, key=_legibility, default=np.empty((0, SIGNS)))
    is_rack = _legibility(best) > max(len(best) / 2, 1)
    return best[(best[:, EMPTY] < 0.5) & is_rack, :TURNED]


def _rows_among(points: np.ndarray, pitch: float) -> list[np.ndarray]:
    """The two longest runs of points at even steps."""
    runs = []
    for first, second in permutations(range(len(points)), 2):
        run = [first, second]
        if not RACK_STEPS[0] < np.linalg.norm(points[second] - points[first]) / pitch < RACK_STEPS[1]:
            continue
        while len(run) <= RACK_SIZE:
            step = (points[run[-1]] - points[first]) / (len(run) - 1)
            misses = np.linalg.norm(points - points[run[-1]] - step, axis=1) / np.linalg.norm(step)
            if misses.min() > 0.4:
                break
            run.append(int(misses.argmin()))
        runs.append(run)
    kept: list[list[int]] = []
    for run in sorted(runs, key=len, reverse=True):
        if all(set(run).isdisjoint(other) for other in kept):
            kept.append(run)
    return [points[run] for run in kept if FEWEST_IN_RACK <= len(run) <= RACK_SIZE][:2]


def _look_along(picture: Picture, row: np.ndarray, slant: float) -> np.ndarray:
    across = (row[-1] - row[0]) / (len(row) - 1)
    down = slant * np.array([-across[1], across[0]])
    warps = (np.vstack([np.column_stack([across, down, middle]), [0, 0, 1]]) for middle in row)
    return _named([cut_out(picture.colour, warp @ to_squares(PITCH, 1), 3 * PITCH) for warp in warps])[
        :, 0, 0
    ]
