"""How words split the answers into groups of equal colouring."""

from typing import NamedTuple

import numpy as np

from solver.octordle.openers import kernels


class Grouping(NamedTuple):
    """The groups of two or more answers that look alike: their members in one run, and their sizes."""

    members: np.ndarray
    sizes: np.ndarray

    def split(self, rows: np.ndarray) -> "Grouping":
        """After the words with these rows of the colouring table."""
        grouping = self
        for row in rows:
            grouping = Grouping(*kernels.split_groups(row, *grouping))
        return grouping

    def biggest_first(self) -> "Grouping":
        """The order in which a bad word gives itself away soonest."""
        order = np.argsort(-self.sizes)
        sizes = self.sizes[order]
        shifts = np.cumsum(self.sizes)[order] - np.cumsum(sizes)
        return Grouping(self.members[np.arange(len(self.members)) + np.repeat(shifts, sizes)], sizes)
