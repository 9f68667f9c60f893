import math
from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.octordle import Game, Rules
from solver.octordle.assistant import kernels
from solver.octordle.assistant.choice import Choice
from solver.octordle.assistant.outlook import MAX_MEMBERS, Outlook
from solver.octordle.colouring import SOLVED, colouring_table, to_colours
from solver.octordle.trials import draw_answers
from solver.octordle.vocabulary import vocabulary_of
from tests.solver.octordle.playing import builtin, plain_colours

WORDS = st.text("abcd", min_size=5, max_size=5)


def plain_merit(shown, weights, members, unsolved=0):
    groups = defaultdict(list)
    for member in members:
        groups[shown[member]].append(weights[member])
    total = sum(weights[member] for member in members)
    bits = sum(-sum(group) / total * math.log2(sum(group) / total) for group in groups.values())
    leading = sum(group[0] for group in groups.values())
    return (
        bits + (kernels.NEXT_BONUS * leading + kernels.SOLVE_BONUS * unsolved * sum(groups[SOLVED])) / total
    )


def plain_next_row(table, weights, boards, probes):
    def chance(members):
        return weights[members[0]] / sum(weights[member] for member in members)

    def merit(row):
        return round(sum(plain_merit(table[row], weights, members, len(boards)) for members in boards), 8)

    surest, offset = sorted(boards, key=chance, reverse=True), len(table) - len(weights)
    if chance(surest[0]) >= kernels.NEARLY_SURE:
        return offset + surest[0][0]
    tried = [m for members in surest[: kernels.BOARDS_TRIED] for m in members[: kernels.CANDIDATES_TRIED]]
    return max([offset + member for member in tried] + list(range(probes)), key=merit)


def plain_play_out(table, row, probes, weights, group_of, deal, in_sequence, turns_left):
    live = {b: [m for m in range(len(weights)) if group_of[m] == group_of[a]] for b, a in enumerate(deal)}
    solved_at, turn = [0] * len(deal), 0
    while True:
        turn += 1
        for board in list(live):
            live[board] = [m for m in live[board] if SOLVED != table[row][m] == table[row][deal[board]]]
            if not live[board] and not (in_sequence and board != min(live)):
                solved_at[board] = turn
                del live[board]
        if not live:
            return solved_at
        seen = list(live.values())[: 1 if in_sequence else None]
        row = plain_next_row(table, weights, seen, probes * (turns_left - turn != len(live)))


@st.composite
def layouts(draw):
    groups = draw(st.lists(st.lists(WORDS, min_size=1, max_size=12, unique=True), min_size=1, max_size=4))
    members = [word for group in groups for word in group]
    guesses = draw(st.lists(WORDS, min_size=2, max_size=4))
    table = colouring_table(guesses + members, members)
    assert [list(map(to_colours, row)) for row in table[:2].tolist()] == [
        [plain_colours(guess, member) for member in members] for guess in guesses[:2]
    ]
    weights = [draw(st.integers(1, kernels.MAX_WEIGHT)) for _ in members]
    return table, np.array(weights, np.uint32), np.cumsum([0, *map(len, groups)], dtype=np.uint32)


@settings(max_examples=60)
@given(layouts())
def test_guesses_are_rated_as_the_plain_twin_rates_them(layout):
    table, weights, starts = layout
    shares = np.arange(1.0, len(starts))
    expected = [
        sum(
            s * plain_merit(row, weights.tolist(), range(starts[g], starts[g + 1]))
            for g, s in enumerate(shares)
        )
        for row in table.tolist()
    ]
    assert kernels.rate_guesses(table, weights, starts, shares, kernels.N_LOG_N) == pytest.approx(expected)


@settings(max_examples=80)
@given(st.data(), layouts(), st.integers(0, 2), st.booleans(), st.integers(-1, 8))
def test_games_are_played_out_as_the_plain_twin_plays_them(data, layout, probes, in_sequence, turns_left):
    table, weights, starts = layout
    group_of = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
    deal = st.lists(st.integers(0, len(weights) - 1), min_size=5, max_size=5)
    deals, firsts = np.array([data.draw(deal) for _ in range(3)]), np.arange(3)
    rest = in_sequence, turns_left
    manner = kernels.Manner(probes, *rest)
    played = kernels.play_out(table, firsts, weights, group_of, deals, manner, kernels.N_LOG_N)
    assert played.tolist() == [
        [
            plain_play_out(table.tolist(), row, probes, weights.tolist(), group_of, deal, *rest)
            for deal in deals
        ]
        for row in firsts
    ]


@pytest.mark.parametrize("mode", ["classic", "sequence"])
@pytest.mark.parametrize("guesses", [[], ["qajaq"], ["audio"]])
def test_the_largest_positions_fit_the_kernels_buffers(mode, guesses):
    vocabulary = vocabulary_of(builtin())
    outlook = Outlook.of(
        Game.against(vocabulary, Rules(32, mode), guesses, draw_answers(vocabulary, 32, 0, 0))
    )
    assert len(outlook.members) <= MAX_MEMBERS + kernels.MAX_GROUP
    assert 1 <= np.diff(outlook.starts).min() <= np.diff(outlook.starts).max() <= kernels.MAX_GROUP
    assert np.add.reduceat(outlook.weights, outlook.starts[:-1]).max() < len(kernels.N_LOG_N)
    assert all(
        a <= member < b
        for deal in outlook.deal(50)
        for member, (a, b) in zip(deal, outlook.spans, strict=True)
    )


@pytest.mark.parametrize("game", range(3))
def test_the_quick_screen_keeps_the_words_that_a_full_rating_finds_best(game):
    vocabulary = vocabulary_of(builtin())
    choice = Choice(Game.against(vocabulary, Rules(), ["crane"], draw_answers(vocabulary, 8, 0, game)))
    best = choice.pool[np.argsort(-choice.outlook.rate(vocabulary, choice.pool))[:10]]
    assert set(best) <= set(choice.contenders) < set(choice.pool)
