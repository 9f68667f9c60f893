"""From a file's bytes to upright pixels, few enough to search quickly.

libvips shrinks a PNG, JPEG or WebP while it decodes it. A HEIC can only be decoded whole.
"""

import math
import re

import numpy as np
import pillow_heif
import pyvips
from PIL import Image

from solver.errors import PuzzleError, TooLargeError
from solver.messages.screenshots import Say

FIELD = "file"
MAX_PICTURES = 8
MAX_BYTES = 10 << 20
MAX_PIXELS = 25_000_000
WORKING_PIXELS = 1_300_000
SHORTEST_SIDE = 32
MOST_ELONGATED = 100
MAX_WIDTH = 10_000  # The decoder's buffers grow with the length of a row.
# Each scan of a JPEG is a pass over the whole picture, and may take only a few bytes. Ten are usual.
MOST_SCANS = 40
JPEG_START = b"\xff\xd8"
JPEG_SCAN = re.compile(rb"\xff\xda\x00(?:\x08\x01|\x0a\x02|\x0c\x03|\x0e\x04)")
# What pillow-heif raises depends on which part of a file is at fault.
UNREADABLE = (pyvips.Error, ValueError, EOFError, SyntaxError, RuntimeError, OSError)

pyvips.cache_set_max(0)  # No picture is kept.
pyvips.concurrency_set(1)  # Each further thread would have buffers of its own.
# Strangers' files reach only these few of its many decoders.
pyvips.operation_block_set("VipsForeignLoad", True)
for _format in ("Png", "Jpeg", "Webp"):
    pyvips.operation_block_set(f"VipsForeignLoad{_format}", False)


def check_file(data: bytes, name: str) -> tuple[int, int]:
    """Its width and height. Refuses what can be refused without decoding it."""
    if len(data) > MAX_BYTES:
        raise TooLargeError(FIELD, Say.too_many_bytes(picture=name, most=MAX_BYTES >> 20))
    try:
        width, height, most_pixels = _header(data)
    except UNREADABLE as error:
        raise PuzzleError(FIELD, Say.not_a_picture(picture=name)) from error
    if width * height > most_pixels:
        raise TooLargeError(FIELD, Say.too_many_pixels(picture=name, most=most_pixels / 10**6))
    if min(width, height) < max(SHORTEST_SIDE, max(width, height) / MOST_ELONGATED):
        raise PuzzleError(FIELD, Say.too_small(picture=name))
    if width > MAX_WIDTH:
        raise TooLargeError(FIELD, Say.too_wide(picture=name, most=MAX_WIDTH))
    if data.startswith(JPEG_START) and len(JPEG_SCAN.findall(data)) > MOST_SCANS:
        raise TooLargeError(FIELD, Say.too_many_scans(picture=name, most=MOST_SCANS))
    return width, height


def decode(data: bytes, name: str) -> np.ndarray:
    """Red, green and blue, on white where the picture is see-through."""
    width, height = check_file(data, name)
    scale = min(1, math.sqrt(WORKING_PIXELS / (width * height)))
    # libvips leaves halos round thin strokes, so the last halving is done by a softer filter.
    first_scale = min(1, 2 * scale)
    try:
        image = _shrunk(data, round(max(width, height) * first_scale)).colourspace("srgb")
        pixels = (image.flatten(background=255) if image.hasalpha() else image).numpy()
    except UNREADABLE as error:
        raise PuzzleError(FIELD, Say.damaged(picture=name)) from error
    size = round(image.width * scale / first_scale), round(image.height * scale / first_scale)
    return np.asarray(Image.fromarray(pixels).resize(size, Image.Resampling.HAMMING))


def _header(data: bytes) -> tuple[int, int, int]:
    """Its width and height, and the most pixels that it may have."""
    if not pillow_heif.is_supported(data):
        image = pyvips.Image.new_from_buffer(data, "")
        return image.width, image.height, MAX_PIXELS
    heic = pillow_heif.open_heif(data)
    # These take up to 20 bytes for each pixel to decode, where a phone's photo takes 5 to 8.
    is_heavy = heic.has_alpha or heic.info.get("chroma", 420) != 420
    width, height = heic.size
    return width, height, MAX_PIXELS // 2 if is_heavy else MAX_PIXELS


def _shrunk(data: bytes, longest_side: int) -> pyvips.Image:
    if not pillow_heif.is_supported(data):
        return pyvips.Image.thumbnail_buffer(data, longest_side, option_string="fail_on=error")
    pixels = np.atleast_3d(np.asarray(pillow_heif.open_heif(data)))
    if pixels.dtype == np.uint16:  # Only colour is brought down to 8 bits by the library.
        pixels = (pixels >> 8).astype(np.uint8)
    height, width, bands = pixels.shape
    # Unlike `new_from_array`, this makes no copy.
    whole = pyvips.Image.new_from_memory(pixels.data, width, height, bands, "uchar")
    kind = "srgb" if bands >= 3 else "b-w"
    return whole.copy(interpretation=kind).thumbnail_image(longest_side).copy_memory()
