import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.lexicon import Lexicon
from solver.lexicon.textgraph import write_text_graph
from tests.solver.wordlists.reading import refusal, words

WORDS = "bat bats be bee been bet hat hats"
GRAPH = "b:2_hat|s:0\nat|s:0_e:3\n|_e|n:0_t:0\n"


def test_a_graph_has_a_line_for_the_root_and_each_branching_state():
    assert "".join(write_text_graph(Lexicon.build(WORDS.split()))) == GRAPH


@pytest.mark.parametrize("graph", [GRAPH, GRAPH.strip(), "\ufeff" + GRAPH.replace("\n", "\r\n") + "\r\n"])
def test_a_graph_is_read_as_its_words(graph):
    assert words(graph) == WORDS


@given(st.sets(st.text("abð", min_size=1, max_size=5), min_size=1))
def test_any_words_come_back_from_their_graph(listed):
    graph = "".join(write_text_graph(Lexicon.build(listed)))
    assert words(graph, language="other", min_length=1).split() == sorted(listed)


def doubling(nodes):
    return "".join(f"a:{node}_b:{node}\n" for node in range(2, nodes + 1)) + "a:0_b:0\n"


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        ("a:2_b:0\na:1_b:0", "cycle: line 2"),
        ("a:1", "cycle"),
        ("a:2\nb:2", "cycle"),
        ("a:2_b:3\na:0_b:0", "missing node: line 1 leads to node 3"),
        (GRAPH[:-3], "cut off"),
        (doubling(24), "10,000,000 words"),
        (doubling(200), "10,000,000 words"),
        (doubling(20_000), "255 letters"),
        (f"{'a' * 200}:2\n" + doubling(23).replace("a:2_b:2\n", ""), "256 MB"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_graph_is_refused_before_it_is_spelled_out(graph, cause):
    assert cause in refusal(graph).message
