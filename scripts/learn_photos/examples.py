"""Parts of photos of scenes, each with what a network should say of it."""

import math
from random import Random

import cv2
import numpy as np

from scripts.learn_photos.camera import photographed
from scripts.learn_photos.scenes import MARGIN, PIXELS, Scene, draw_scene, middle_of
from scripts.learn_photos.tiles import STEP
from solver.scrabble.rules import SIZE
from solver.screenshots.photos import signs

Example = tuple[np.ndarray, np.ndarray]
NOT_ASKED = -100
ACROSS = 6  # Squares in an example for naming them.
VIEW = 128  # Pixels along an example for finding them.
KEPT_SCENES = 120
BOARD = np.argwhere(np.pad(np.ones((SIZE, SIZE)), MARGIN))


class Studio:
    """Drawing a scene is slow, so each is photographed many times before a new one takes its place."""

    def __init__(self, rng: Random, uses: int, fullness: tuple[float, float]) -> None:
        self.rng, self.uses, self.fullness = rng, uses, fullness
        self.scenes: list[Scene] = []

    def scene(self) -> Scene:
        if len(self.scenes) < KEPT_SCENES or self.rng.random() < 1 / self.uses:
            new = draw_scene(self.rng, self.rng.uniform(*self.fullness))
            self.scenes = [new, *self.scenes[: KEPT_SCENES - 1]]
        return self.rng.choice(self.scenes)

    def squares(self) -> Example:
        """A few squares, straightened nearly as well as a reader would."""
        rng, scene = self.rng, self.scene()
        if rng.random() < 0.06:
            (x, y), (last_x, _y) = scene.rack[0], scene.rack[-1]
            pitch = (last_x - x) / (len(scene.rack) - 1)
            left, top, said = x - pitch / 2, y - 2.5 * pitch, np.full((ACROSS, ACROSS), NOT_ASKED)
            said[2] = [*scene.rack_signs, *[signs.EMPTY] * ACROSS][:ACROSS]
        else:
            row, column = (rng.randint(MARGIN - 1, MARGIN + SIZE + 1 - ACROSS) for _ in "rc")
            left, top, pitch = column * STEP, row * STEP, STEP
            said = scene.signs[row : row + ACROSS, column : column + ACROSS]
        unit, side = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32), ACROSS * signs.PITCH
        slip = (
            np.array([rng.gauss(0, 1) for _ in range(8)], np.float32).reshape(4, 2)
            * rng.uniform(0.02, 0.1)
            * STEP
        )
        corners = unit * ACROSS * pitch + np.array([left, top], np.float32) + slip
        warp = cv2.getPerspectiveTransform(corners.astype(np.float32), unit * side)
        view = cv2.warpPerspective(scene.pixels, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
        if rng.random() < 0.1:
            turns = rng.randint(1, 3)
            view, said = np.rot90(view, turns), np.rot90(said, turns)
            said = np.where((said >= 0) & (said < signs.BLANK), signs.TURNED, said)
        return signs.evenly_lit(photographed(rng, view, 0.42), signs.PITCH), said

    def middles(self) -> Example:
        """A part of the table, from any side and at a slant."""
        rng, scene = self.rng, self.scene()
        aim = (
            rng.choice(scene.rack) if rng.random() < 0.12 else [rng.uniform(0.1, 0.9) * PIXELS for _ in "xy"]
        )
        pitch = signs.SMALLEST_PITCH * (signs.LARGEST_PITCH / signs.SMALLEST_PITCH) ** rng.random()
        slant = np.diag([1, max(rng.uniform(0.55, 1.25), 7.5 / pitch), 1]).clip(0, 1)
        depth = np.array([[1, 0, 0], [0, 1, 0], [rng.gauss(0, 6e-4), rng.gauss(0, 6e-4), 1]])
        scale = np.diag([pitch / STEP, pitch / STEP, 1])
        warp = _shift(VIEW / 2, VIEW / 2) @ depth @ _any_turn(rng) @ slant @ _any_turn(rng) @ scale
        warp = warp @ _shift(-aim[0], -aim[1])
        large = cv2.warpPerspective(
            scene.pixels, np.diag([2, 2, 1]) @ warp, (2 * VIEW, 2 * VIEW), borderMode=cv2.BORDER_REPLICATE
        )
        view = photographed(rng, cv2.resize(large, (VIEW, VIEW), interpolation=cv2.INTER_AREA), 0.8)
        places = ([middle_of(*each) for each in squares] for squares in (BOARD, np.argwhere(scene.premiums)))
        maps = [_spots(each, np.diag([0.5, 0.5, 1]) @ warp, pitch / 14) for each in (*places, scene.rack)]
        return signs.evenly_lit(view, signs.LARGEST_PITCH), np.array(maps)


def _shift(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def _any_turn(rng: Random) -> np.ndarray:
    angle = rng.uniform(0, math.tau)
    return np.array(
        [[math.cos(angle), -math.sin(angle), 0], [math.sin(angle), math.cos(angle), 0], [0, 0, 1]]
    )


def _spots(places: list[tuple[float, float]], warp: np.ndarray, spread: float) -> np.ndarray:
    """A map with a soft spot at each place."""
    seen = cv2.perspectiveTransform(np.array([places or [(-PIXELS, -PIXELS)]], np.float32), warp)[0]
    along = np.arange(VIEW // 2, dtype=np.float32) + 0.5
    across, down = (np.exp(-(((along - at[:, None]) / max(spread, 0.8)) ** 2) / 2) for at in seen.T)
    return (down.T @ across).clip(0, 1).astype(np.float32)
