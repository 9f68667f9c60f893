"""Numbers and other short texts, as apps print them."""

import string
from random import Random

import cv2
import numpy as np

from scripts.learn_glyphs.cells import ICONS
from scripts.learn_glyphs.fonts import FONTS, SYMBOL_FONT, ink_of
from scripts.learn_photos.examples import Example
from solver.screenshots.digits import GAP, OTHER, strip_of

LONGEST = 6
# Alone, these cannot be told from a 0 or a 1.
LETTERS = [letter for letter in string.ascii_letters if letter not in "OoIl"]


def _text(rng: Random) -> str:
    number = str(rng.randrange(rng.choice([10, 100, 1000, 1000])))
    letters = "".join(rng.choices(LETTERS, k=rng.randint(1, 4)))
    others = [
        letters,
        letters.lower().replace("l", "e").replace("o", "a"),
        f"{number}%",
        f"({number}p)",
        f"{number[:2]}:{rng.randrange(10, 60)}",
    ]
    return (
        number
        if rng.random() < 0.62
        else rng.choice([*others, letters, number[:1] + letters[:1], rng.choice(ICONS)])
    )


def printed(rng: Random) -> Example:
    """A strip, and its signs, filled up with gaps."""
    text, font = _text(rng)[:LONGEST], rng.choice(FONTS)
    inks = [ink_of(each, SYMBOL_FONT if each in ICONS else font) for each in text]
    trim = rng.choice([0, 1, 2, 2])
    ink = np.pad(np.hstack([each[:, trim : each.shape[1] - trim] for each in inks]), ((0, 0), (24, 24)))
    scale = rng.uniform(8, 30) / 48
    ink = cv2.resize(ink, None, fx=scale * rng.uniform(0.85, 1.15), fy=scale, interpolation=cv2.INTER_AREA)
    left, top, width, height = cv2.boundingRect((ink > rng.uniform(0.2, 0.6) * ink.max()).astype(np.uint8))
    ground = rng.randint(0, 255)
    shade = rng.choice([each for each in range(0, 256, 5) if abs(each - ground) > 45])
    grey = (ground + ink / 255 * (shade - ground)).astype(np.uint8)
    if rng.random() < 0.5:
        _, packed = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 90)])
        grey = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    signs = [int(each) if each.isdigit() else OTHER for each in text]
    strip = strip_of(grey, left, top + rng.gauss(0, 0.4), max(width, 1), max(height, 4))
    return strip, np.array(signs + [GAP] * (LONGEST - len(signs)))
