"""The proof for three words, and each floor that it rests on, against brute force."""

import random
from collections import Counter, defaultdict
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.octordle.openers import heuristic, letter_floor, rivals, screening, triples
from solver.octordle.openers.measures import group_costs
from solver.octordle.openers.sieve import Sieve
from tests.solver.octordle.openers import plain

OBJECTIVES = ["words_left", "entropy"]
objectives = st.sampled_from(OBJECTIVES)
answer_lists = plain.word_lists("abcdefghi", most=40)
guess_lists = plain.word_lists("abcdefghj", least=5, most=10)


def cost(search, sizes):
    return int(group_costs(search.pool.objective)[list(sizes)].sum())


def costs_of_triples(search):
    words, answers = search.pool.words, search.pool.answers
    return {
        triple: cost(search, plain.group_sizes([*search.pool.fixed, *(words[at] for at in triple)], answers))
        for triple in combinations(range(len(words)), 3)
    }


def kept_by_sieve(search, *bounds):
    """Each share of the second words has its own bound, as parts have that start at different times."""
    sieves = [Sieve(search.palette, search.screen, search.opening, search.steps, most) for most in bounds]
    return sorted(
        tuple(sorted((first, second, third)))
        for rank in range(len(search.pool.words))
        for share, sieve in enumerate(sieves)
        for first, second, thirds in sieve.kept(rank, share, len(sieves))
        for third in thirds.tolist()
    )


@settings(max_examples=40)
@given(answer_lists, guess_lists, objectives, st.integers(1, 9), st.sampled_from([1, 2, 10]), st.data())
def test_a_set_of_letters_has_a_floor_under_what_it_cannot_tell_apart(
    answers, guesses, objective, bits, combined, data
):
    search = plain.search(answers, guesses, 3, objective)
    palette, steps = search.palette, search.steps[: rivals.RIVALS + 1] * 512 // search.steps[1]
    bit_of = letter_floor.letter_bits(palette.guesses, bits)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(letter_floor, "COMBINED", combined)
        floors = letter_floor.floors(palette, bit_of, search.screen.rivals(search.opening), steps)
    for known in data.draw(st.lists(st.integers(0, len(floors) - 1), min_size=3, max_size=3)):
        seen = [tuple(code if bit_of[code] & known else None for code in word) for word in palette.places.T]
        sizes = Counter(seen).values()
        exact = sum(steps[:size].sum() for size in sizes)
        all_counted = objective == "words_left" or len(answers) <= combined + 1
        assert floors[known] == exact if all_counted else floors[known] <= exact


@settings(max_examples=20)
@given(st.lists(st.integers(0, 9), min_size=16, max_size=16), st.integers(0, 3))
def test_a_set_is_short_of_the_fewest_letters_that_bring_its_floor_down(floors, most):
    short = letter_floor.letters_short(np.array(floors, np.int32), most)
    passing = [letters for letters, floor in enumerate(floors) if floor <= most]
    for own in range(16):
        added = [(letters ^ own).bit_count() for letters in passing if letters & own == own]
        assert short[own] == min(added, default=letter_floor.NEVER)


@settings(max_examples=40)
@given(answer_lists, guess_lists, objectives, st.integers(0, 2), st.integers(1, 3), st.data())
def test_the_sieve_keeps_once_every_triple_that_costs_little_enough(
    answers, guesses, objective, fixed, shares, data
):
    search = plain.search(answers, guesses, 3 + fixed, objective, fixed_words=tuple(guesses[:fixed]))
    costs = costs_of_triples(search)
    most = data.draw(st.sampled_from(sorted(costs.values())))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rivals, "MAX_COMPARISONS", data.draw(st.sampled_from([60, 10_000])))
        kept = kept_by_sieve(search, *[most] * shares)
    assert len(kept) == len(set(kept))
    assert set(kept) >= {triple for triple, cost in costs.items() if cost <= most}


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_the_sieve_keeps_no_other_triple_where_every_rival_is_counted(objective):
    """Groups of five answers use all four layers, and there are enough to fill more than one block."""
    fixed, groups = ("abcde", "fghij"), defaultdict(list)
    for answer in plain.made_up(4_000, "abcdefghijklmn"):
        groups[tuple(plain.colours(word, answer) for word in fixed)].append(answer)
    answers = [answer for group in groups.values() for answer in group[:5]]
    guesses = [*fixed, *plain.made_up(9, "mnrstuvwxyz")]
    search = plain.search(answers, guesses, 5, objective, fixed_words=fixed)
    every_rival = search.screen.rivals(search.opening)
    assert len(every_rival.left_by(search.palette.table([0])[0], 1).answers) > 64 * screening.BLOCK
    costs = {triple: search.cost(search.after(triple)) for triple in combinations(range(9), 3)}
    most = sorted(costs.values())[20]
    assert kept_by_sieve(search, most) == [triple for triple, cost in costs.items() if cost <= most]


def test_the_sieve_keeps_triples_that_need_all_fifteen_letters_whatever_bound_each_share_has():
    letters = "abcdefghijklmno"
    shuffled = ["".join(random.Random(seed).sample(letters, 15)) for seed in range(20)]
    guesses = sorted({text[at : at + 5] for text in shuffled for at in (0, 5, 10)})
    search = plain.search([letter + "zzzz" for letter in letters + "z"], guesses, 3, "words_left")
    covers = {tuple(map(guesses.index, words)) for words in plain.covers(set(letters), guesses)}
    assert set(kept_by_sieve(search, 0)) == covers != set()
    assert set(kept_by_sieve(search, 0, 2)) >= covers


@settings(max_examples=50)
@given(answer_lists, guess_lists, objectives, st.integers(0, 2), st.integers(1, 12), st.integers(0, 2))
def test_the_proof_is_brute_force_however_little_the_survey_found(
    answers, guesses, objective, fixed, limit, found
):
    fixed_words, size = tuple(guesses[:fixed]), 3 + fixed
    search = plain.search(answers, guesses, size, objective, limit=limit, fixed_words=fixed_words)
    worst_first = sorted(([cost, *triple] for triple, cost in costs_of_triples(search).items()), reverse=True)
    search.glance = lambda: sorted(worst_first[: found * limit])[:limit]
    result = search.run()
    assert plain.words_of(result) == plain.best_splits(answers, guesses, size, objective, fixed_words)[:limit]
    assert result["proven_among"] == "all openers that the criteria allow"


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("answer_count", [6, 120])
def test_parts_in_any_order_give_brute_force_with_ties_alphabetical(monkeypatch, objective, answer_count):
    answers, guesses = plain.made_up(answer_count), plain.made_up(16, seed=1)
    monkeypatch.setattr(heuristic.HeuristicSearch, "glance", lambda _search: [])
    monkeypatch.setattr(triples, "WORK_IN_A_PART", 2_000_000)
    monkeypatch.setattr(triples, "SECONDS_APART", 1)
    search = plain.search(answers, guesses, 3, objective)
    assert min(search.run_part(0, None)["shares"]) > 1
    result = plain.run_scrambled(search, 0)
    assert plain.words_of(result) == plain.best_splits(answers, guesses, 3, objective)[:10]
    assert result["proven"]


def test_only_the_first_part_takes_a_survey_and_nothing_is_proven_until_the_last(monkeypatch):
    def anew():
        return plain.search(plain.made_up(50), plain.made_up(12), 3, "entropy")

    assert anew().plan() == [1, 1]
    surveyed = anew().run_part(0, None)
    monkeypatch.delattr(heuristic.HeuristicSearch, "glance")
    so_far = anew().merge(None, surveyed)
    on_the_way = anew().result(so_far)
    assert (on_the_way["proven"], len(on_the_way["openers"])) == (False, 10)
    assert anew().result(anew().merge(so_far, anew().run_part(1, so_far)))["proven"]


@pytest.mark.slow
def test_a_proof_is_not_begun_where_billions_of_triples_tie():
    search = plain.search(plain.made_up(5), plain.made_up(13_000), 3, "entropy")
    assert search.run_part(0, None)["shares"] == []
