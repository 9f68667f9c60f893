"""Which game a board is from, and where its premium squares are."""

from dataclasses import dataclass

import numpy as np

from solver.scrabble.rules import CENTRE, PLAIN, RANDOM_BOARDS, RULESETS, SIZE, SQUARES, Ruleset
from solver.screenshots.glyphs import Glyphs
from solver.screenshots.signs import PREMIUMS

SAME_COLOUR = 28
LEAST_AGREEMENT = 0.8
LEAST_LABELS = 12


@dataclass(frozen=True)
class Layout:
    ruleset: str
    premiums: str
    is_usual: bool


def find_layout(colours: np.ndarray, glyphs: Glyphs) -> Layout | None:
    """From each square's colour and sign. None if they are not a board's."""
    open_squares = np.flatnonzero((glyphs.lettered < 0.5) & (np.arange(SQUARES) != CENTRE))
    if len(open_squares) < SQUARES // 3:
        return None
    labelled = _by_labels(colours, glyphs, open_squares)

    def agreement(code: str) -> float:
        usual = np.array(list(Ruleset.named(code).premiums))[open_squares]
        by_label = _overlap(usual, labelled[open_squares])
        return max(by_label, _overlap(usual, _by_colours(colours[open_squares], usual)))

    agreements = {code: agreement(code) for code in RULESETS}
    code = max(agreements, key=agreements.__getitem__)
    if agreements[code] >= LEAST_AGREEMENT:
        return Layout(code, Ruleset.named(code).premiums, is_usual=True)
    has_labels = (labelled != PLAIN).sum() >= LEAST_LABELS and len(set(labelled)) > 3
    if has_labels and not _is_cut_off(labelled, glyphs.lettered > 0.5):
        return Layout(RANDOM_BOARDS, "".join(labelled), is_usual=False)
    return None


def _is_cut_off(labelled: np.ndarray, has_tile: np.ndarray) -> bool:
    """Whether only some of the squares are a board's: its tiles are off centre, or its premiums shifted."""
    if has_tile.any() and not has_tile[CENTRE]:
        return True
    seen = labelled != PLAIN
    boards = (np.array(list(Ruleset.named(code).premiums)).reshape(SIZE, SIZE) for code in RULESETS)
    shifted = (
        np.roll(board, by, axis).ravel() for board in boards for axis in (0, 1) for by in range(1, SIZE)
    )
    return any((board == labelled)[seen].mean() >= LEAST_AGREEMENT for board in shifted)


def _overlap(usual: np.ndarray, seen: np.ndarray) -> float:
    """Among the squares that either takes for a premium, the share on which they agree."""
    either = (usual != PLAIN) | (seen != PLAIN)
    return float((usual == seen)[either].mean())


def _by_colours(colours: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Each square as the kind whose colour is nearest, if the kinds are where this game has them."""
    kinds = np.unique(usual)
    typical = np.array([np.median(colours[usual == kind], 0) for kind in kinds])
    return kinds[np.linalg.norm(colours[:, None] - typical, axis=2).argmin(1)]


def _by_labels(colours: np.ndarray, glyphs: Glyphs, open_squares: np.ndarray) -> np.ndarray:
    """Each labelled square as the labels of its colour read together."""
    kinds = np.full(SQUARES, PLAIN)
    labelled = open_squares[glyphs.premiums[open_squares].sum(1) > 0.5]
    alike = np.linalg.norm(colours[labelled, None] - colours[labelled], axis=2) < SAME_COLOUR
    kinds[labelled] = np.array(PREMIUMS)[(alike @ glyphs.premiums[labelled]).argmax(1)]
    return kinds
