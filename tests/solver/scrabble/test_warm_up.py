import subprocess
import sys

import pytest

EVERY_FEATURE = """
import gc
from numba.core.registry import CPUDispatcher
from solver.scrabble import LeaveLearning, Review, choose_play, self_play
from solver.warmup import warm_up
from tests.solver.scrabble.boards import built_in

warm_up()
kernels = {each: len(each.signatures) for each in gc.get_objects() if isinstance(each, CPUDispatcher)}
finder = built_in()
for seed in range(2):
    for move in Review(finder, self_play(finder, seed)).moves:
        choose_play(finder, move.position, 0.02)
        finder.judge(move.position, "-")
        finder.plays(move.position)[::-1]
LeaveLearning(finder.lexicon, finder.rules, games=10).run()
print([each.__name__ for each, count in kernels.items() if len(each.signatures) > count])
"""


@pytest.mark.slow
def test_no_kernel_is_left_for_a_request_to_compile():
    ran = subprocess.run([sys.executable, "-c", EVERY_FEATURE], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "[]"
