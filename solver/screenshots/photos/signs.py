"""What the two networks for photos take and give. `scripts.learn_photos` makes them."""

import cv2
import numpy as np

from solver.screenshots.signs import FACES

# The network "middles" gives a map of each of these, at half the size of its input.
SQUARE, PREMIUM, LOOSE_TILE = MAPS = range(3)
SMALLEST_PITCH, LARGEST_PITCH = 9, 24  # The pixels from one square to the next that it knows.

# The network "squares" takes a board that has been straightened, and names each square.
PITCH = 32
BLANK = len(FACES)
EMPTY = BLANK + 1
TURNED = EMPTY + 1  # A letter that is not upright.
SIGNS = TURNED + 1


def evenly_lit(colour: np.ndarray, pitch: int) -> np.ndarray:
    """As a network takes it: each colour as a share of the brightness round about."""
    shades = colour.astype(np.float32)
    light = cv2.blur(cv2.cvtColor(shades, cv2.COLOR_RGB2GRAY), (3 * pitch, 3 * pitch))
    return (shades / (light[..., None] + 12) - 1).transpose(2, 0, 1)
