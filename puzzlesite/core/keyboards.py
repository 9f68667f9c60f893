"""Where the keys of an on-screen keyboard go."""

from collections.abc import Sequence

from django.utils.translation import get_language

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
LAYOUTS = {"de": ("qwertzuiop", "asdfghjkl", "yxcvbnm"), "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn")}
KEYS_IN_ROW = 10


def key_rows(faces: Sequence[str]) -> list[list[str]]:
    """A to Z where fingers expect them, and any others above."""
    usual = {face.lower(): face for face in faces}
    # The page's language tells more of a player's own keyboard than the puzzle's does.
    layout = LAYOUTS.get(get_language() or "", QWERTY)
    rows = [[usual.pop(letter) for letter in row if letter in usual] for row in layout]
    others = list(usual.values())
    above = [others[start : start + KEYS_IN_ROW] for start in range(0, len(others), KEYS_IN_ROW)]
    return [row for row in above + rows if row]
