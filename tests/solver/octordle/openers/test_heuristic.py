import pytest

from solver.errors import PuzzleError
from solver.octordle.openers import heuristic, triples
from tests.solver.octordle.openers import plain

ANSWERS = plain.made_up(120)


@pytest.fixture(autouse=True)
def no_proof_in_reach(monkeypatch):
    monkeypatch.setattr(triples, "MAX_WORK", 0)


@pytest.mark.parametrize("objective", ["words_left", "entropy"])
@pytest.mark.parametrize(("size", "fixed", "guess_count"), [(3, 0, 25), (4, 0, 16), (4, 1, 22), (3, 0, 3)])
def test_on_a_short_list_it_finds_what_brute_force_does_but_claims_no_proof(
    objective, size, fixed, guess_count
):
    guesses = plain.made_up(guess_count, seed=1)
    result = plain.search(ANSWERS, guesses, size, objective, fixed_words=tuple(guesses[:fixed])).run()
    assert (
        plain.words_of(result) == plain.best_splits(ANSWERS, guesses, size, objective, guesses[:fixed])[:10]
    )
    assert not result["proven"]


@pytest.fixture
def hurried(monkeypatch):
    """A search too short to find the best, so that its result shows the chances that it took."""
    monkeypatch.setattr(heuristic, "SWAPS", {3: 16})
    monkeypatch.setattr(heuristic, "LETTER_SETS", 2)
    monkeypatch.setattr(heuristic, "SWAPS_IN_A_CLIMB", 4)
    monkeypatch.setattr(heuristic, "WORK_IN_A_PART", 50_000)
    guesses = plain.made_up(1_000, seed=1, repeats=False)
    return lambda seed: plain.search(plain.made_up(400), guesses, 3, "entropy", seed=seed, limit=50)


def test_the_result_is_the_same_however_the_parts_are_shared_out(hurried):
    assert min(hurried(5).plan()[1:]) > 1
    assert plain.run_scrambled(hurried(5), 1) == plain.run_scrambled(hurried(5), 2) == hurried(5).run()


def test_another_seed_takes_another_path(hurried):
    assert hurried(5).run() != hurried(6).run()


def test_a_single_answer_leaves_nothing_to_split():
    result = plain.search(["abcde"], plain.made_up(6), 3, "entropy", limit=1).run()
    assert plain.words_of(result) == [plain.made_up(6)[:3]]


def test_five_words_to_choose_are_refused():
    with pytest.raises(PuzzleError, match="chooses at most 4 words"):
        plain.search(ANSWERS, ANSWERS, 5, "entropy")
