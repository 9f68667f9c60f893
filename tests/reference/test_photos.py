"""Photos of real boards, of four sets that the reader did not learn from."""

from statistics import median

import pytest

from benchmarks.photos import CHANGES, changed, mark, photos_in


@pytest.mark.parametrize("change", CHANGES)
def test_nearly_every_tile_is_right_and_nearly_every_wrong_one_is_doubted(reference, change):
    folder = reference / "pictures"
    marks = [mark(case, changed(folder / case["file"], CHANGES[change])) for case in photos_in(folder)]
    assert len(marks) == 11
    assert sum(len(each.wrong) for each in marks) <= 0.01 * sum(each.tiles for each in marks)
    assert max(len(each.undoubted) for each in marks) <= 1
    assert median(each.doubts for each in marks) <= 3
