import gzip
import resource
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.wordlists import ImportOptions, read_wordlist
from solver.wordlists.options import Limits
from tests.solver.wordlists.graphs import WRITERS, arcs_of, kwg, quackle, zyzzyva

WORDS = ["car", "cars", "cat", "cats", "do", "dog", "dogs", "done", "ear", "ears", "eat", "eats"]
each_format = pytest.mark.parametrize("write", WRITERS)


def words_in(data, **options):
    return list(read_wordlist(data, ImportOptions(**options)).wordbook.lexicon)


def refusal(data, **options):
    with pytest.raises(PuzzleError) as caught:
        words_in(data, **options)
    return caught.value.message


@each_format
@settings(max_examples=20)
@given(words=st.sets(st.text("abcyz", min_size=2, max_size=6), min_size=1, max_size=30))
def test_a_graph_gives_exactly_its_words(write, words):
    assert words_in(write(arcs_of(words), len(words))) == sorted(words)


@each_format
def test_a_graph_may_come_packed(write):
    assert words_in(gzip.compress(write(arcs_of(WORDS), len(WORDS)))) == WORDS


def test_nodes_may_share_their_last_arcs():
    arcs = [[1, 3, False, False], [2, 4, False, True], [0, 0, True, False], [4, 0, True, True]]
    assert words_in(kwg(arcs)) == ["ba", "be", "ce"]


def test_a_kwg_numbers_the_tiles_of_its_language():
    tiles = [tile for tile in LANGUAGES["spanish"].tiles if tile != "?"]
    assert words_in(kwg(arcs_of([["ch", "u", "rr", "o"], "ñu"], tiles)), language="spanish") == [
        "churro",
        "ñu",
    ]
    assert "letter number 28" in refusal(kwg(arcs_of(["az"], tiles)))


def test_quackle_names_its_own_letters():
    data = quackle(arcs_of(["żal", "łza"], "alłzż"), 2, "alłzż")
    assert words_in(data, language="polish") == ["łza", "żal"]


@each_format
def test_a_cycle_is_refused(write):
    arcs = arcs_of(WORDS)
    arcs[-1][1] = 1
    assert "it has a cycle" in refusal(write(arcs, len(WORDS)))


@each_format
def test_a_pointer_out_of_range_is_refused(write):
    arcs = arcs_of(WORDS)
    arcs[-1][1] = 9000
    assert "points to entry 9,000" in refusal(write(arcs, len(WORDS)))


@each_format
def test_a_file_that_is_cut_off_anywhere_after_its_start_is_refused(write):
    data = write(arcs_of(WORDS), len(WORDS))
    for size in range(len(data) - 50, len(data)):
        assert "cut off" in refusal(data[:size])


def ladder(rungs):
    """Two arcs a rung, and so twice the words."""
    arcs = [[tile, 2 * rung + 3, True, tile == 1] for rung in range(rungs) for tile in range(2)]
    arcs[-1][1] = arcs[-2][1] = 0
    return arcs


@each_format
@pytest.mark.parametrize(
    ("rungs", "cause"), [(59, "more than 10,000,000 words"), (99, "more than 60 letters")]
)
def test_a_small_file_of_countless_words_is_refused_before_any_is_spelled(write, rungs, cause):
    assert cause in refusal(write(ladder(rungs), 1))


def test_a_caller_may_set_lower_limits():
    with pytest.raises(PuzzleError, match="more than 11 words"):
        read_wordlist(kwg(arcs_of(WORDS)), ImportOptions(), limits=Limits(words=11))


def test_quackles_count_of_words_is_checked():
    assert "promises 13 words, but holds 12" in refusal(quackle(arcs_of(WORDS), 13))


def test_an_encrypted_list_is_refused():
    assert "An encrypted list cannot be used" in refusal(Random(1).randbytes(20_000))


def test_zyzzyvas_reversed_list_is_refused():
    words = [f"{first}{second}xyz" for first in "abcdefg" for second in "abcdefg"]
    with pytest.raises(PuzzleError, match="backwards"):
        read_wordlist(zyzzyva(arcs_of(word[::-1] for word in words)), ImportOptions(), Wordbook.build(words))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32"])
def test_wide_text_is_not_taken_for_a_graph(encoding):
    words = ["ab", "слово", "книга", "город", "дорога"]
    data = "\n".join(words).encode(encoding)
    assert words_in(data, language="other", encoding=encoding) == sorted(words)


def fuzz():
    """Damages each format a thousand ways. Any error but a PuzzleError ends the process."""
    random, outcomes = Random(0), set()
    words_in(b"cat\ndog\n")
    taken = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (taken + (300 << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
    for write in WRITERS * 1000:
        data = bytearray(write(random.choice([arcs_of(WORDS), ladder(12), ladder(40)]), len(WORDS)))
        for _change in range(random.randrange(1, 6)):
            data[random.randrange(len(data))] ^= random.choice([1, 2, 4, 64, 128, random.randrange(256)])
        try:
            read_wordlist(
                bytes(data[: random.choice([None, random.randrange(len(data))])]),
                ImportOptions(),
                limits=Limits(20_000),
            )
            outcomes.add("read")
        except PuzzleError as error:
            outcomes.add(error.message.code)
    print(*outcomes)


@pytest.mark.slow
def test_damaged_graphs_are_read_or_refused_within_a_cap_on_time_and_memory():
    code = "from tests.solver.wordlists.test_graphs import fuzz; fuzz()"
    outcomes = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert outcomes.returncode == 0, outcomes.stderr
    causes = {f"wordlists.{cause}" for cause in ("graph_has_cycle", "graph_points_outside", "graph_cut_off")}
    assert {"read", *causes} <= set(outcomes.stdout.split())
