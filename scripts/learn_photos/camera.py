"""What light and a phone do to a scene."""

from random import Random

import cv2
import numpy as np

from scripts.learn_photos.paint import noise


def photographed(rng: Random, sharp: np.ndarray, least_detail: float) -> np.ndarray:
    """`least_detail` is the smallest share of its pixels, along a side, that the camera may have had."""
    side = len(sharp)
    shades = _lit(rng, sharp.astype(np.float32))
    size = [round(side * min(rng.uniform(least_detail, 1.4), 1))] * 2
    if rng.random() < 0.3:  # It was seen at a slant.
        size[rng.randrange(2)] = round(max(size[0] * rng.uniform(0.6, 1), side * least_detail))
    shades = cv2.resize(shades, size, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.5:
        blurred = cv2.GaussianBlur(shades, (0, 0), rng.uniform(0.4, 1), sigmaY=rng.uniform(0.4, 1))
        # Phones sharpen as often as hands shake.
        shades = blurred if rng.random() < 0.55 else shades + rng.uniform(0.5, 2) * (shades - blurred)
    luck = np.random.default_rng(rng.getrandbits(32))
    shades = shades + rng.uniform(0, 2.6) ** 2 * luck.standard_normal(shades.shape[:2], np.float32)[..., None]
    if rng.random() < 0.1:  # Crumbs and dust.
        shades[luck.random(shades.shape[:2]) < rng.uniform(0, 0.006)] = rng.choice([0, 255])
    taken = shades.clip(0, 255).astype(np.uint8)
    if rng.random() < 0.6:
        _, packed = cv2.imencode(".jpg", taken, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 92)])
        taken = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return cv2.resize(taken, (side, side), interpolation=cv2.INTER_LINEAR)


def _lit(rng: Random, shades: np.ndarray) -> np.ndarray:
    side = len(shades)
    light = rng.uniform(0.4, 1.15) * (1 + rng.uniform(0, 0.12) * noise(rng, side, side, side))
    if rng.random() < 0.3:  # The shadow of a hand or of the phone.
        edge = noise(rng, side, side / 1.5, side / 1.5) * rng.uniform(2, 20)
        light *= 1 - rng.uniform(0.2, 0.55) * edge.clip(0, 1)
    colourfulness = rng.uniform(0.55, 1.25)
    mixing = colourfulness * np.eye(3) + (1 - colourfulness) / 3
    cast = np.array([[rng.gauss(1, 0.09)] for _ in range(3)])
    shades = cv2.transform(shades, mixing * cast) * light[..., None]
    if rng.random() < 0.3:
        glare = (noise(rng, side, side / rng.uniform(1, 4), side / 2) - 0.4).clip(0, 1) * rng.uniform(
            0.2, 0.7
        )
        shades += glare[..., None] * (255 - shades)
    return shades
