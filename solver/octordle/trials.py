"""Opener trials: an opener and then the assistant, over many seeded games."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np

from solver.errors import PuzzleError, require_range
from solver.messages.octordle import Say
from solver.octordle.lists import WordLists
from solver.octordle.policy import play
from solver.octordle.rules import Rules
from solver.octordle.turns import read_distinct
from solver.octordle.vocabulary import Vocabulary, vocabulary_of
from solver.search import Json, Search

MAX_GAMES = 5000
MAX_SEED = 2**32 - 1
BOARDS_IN_A_PART = 160
# Standard errors on each side of a 95% interval.
Z = 1.96


class TrialResult(TypedDict):
    """A margin is half the width of a 95% interval. A histogram counts games, by guesses or by score."""

    words: list[str]
    unlisted: list[str]
    games: int
    max_guesses: int
    mean_guesses: float
    guesses_margin: float
    mean_score: float
    score_margin: float
    win_rate: float
    win_percent: float
    win_interval: list[float]
    histogram: dict[str, int]
    score_histogram: dict[str, int]


class OpenerTrial(Search):
    """Games depend on the seed and the lists alone, so that openers are compared on the same ones.

    With no words, the assistant plays from the start. A lost game is played to its end.
    """

    def __init__(self, lists: WordLists, words: Sequence[str], boards: int, games: int, seed: int) -> None:
        self.rules = Rules(boards)
        require_range("games", Say.games_range, games, 1, MAX_GAMES)
        require_range("seed", Say.seed_range, seed, 0, MAX_SEED)
        self.words = read_distinct(lists.book_for(*words), words, "words")
        if len(lists.answers) < boards:
            raise PuzzleError("boards", Say.too_few_answers(count=len(lists.answers)))
        self.unlisted = [word for word in self.words if not lists.has(word)]
        self.lists, self.games, self.seed = lists, games, seed
        self.games_in_a_part = BOARDS_IN_A_PART // max(boards, 4)

    def plan(self) -> list[int]:
        return [math.ceil(self.games / self.games_in_a_part)]

    def run_part(self, part: int, so_far: Json) -> Json:
        vocabulary, rules = vocabulary_of(self.lists), self.rules
        numbers = range(self.games)[part * self.games_in_a_part :][: self.games_in_a_part]
        deals = (draw_answers(vocabulary, rules.boards, self.seed, number) for number in numbers)
        games = [play(vocabulary, rules, answers, self.words) for answers in deals]
        return {
            "guesses": Counter(str(len(game.guesses)) for game in games),
            "scores": Counter(str(rules.score(game.solved_at)) for game in games),
        }

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return {
            name: dict(Counter(counts) + Counter((so_far or {}).get(name)))
            for name, counts in outcome.items()
        }

    def result(self, so_far: Json) -> TrialResult | None:
        if so_far is None:
            return None
        guesses, scores = _in_order(so_far["guesses"]), _in_order(so_far["scores"])
        games = sum(guesses.values())
        wins = sum(count for taken, count in guesses.items() if int(taken) <= self.rules.turn_limit)
        mean_guesses, guesses_margin = _mean_and_margin(guesses)
        mean_score, score_margin = _mean_and_margin(scores)
        return {
            "words": list(self.words),
            "unlisted": self.unlisted,
            "games": games,
            "max_guesses": self.rules.turn_limit,
            "mean_guesses": mean_guesses,
            "guesses_margin": guesses_margin,
            "mean_score": mean_score,
            "score_margin": score_margin,
            "win_rate": wins / games,
            "win_percent": round(100 * wins / games, 2),
            "win_interval": wilson_interval(wins, games),
            "histogram": guesses,
            "score_histogram": scores,
        }


def draw_answers(vocabulary: Vocabulary, boards: int, seed: int, game: int) -> list[str]:
    """Different words, each as often as it is thought likely."""
    weights = vocabulary.weights[: vocabulary.answer_count]
    random = np.random.default_rng([seed, game])
    numbers = random.choice(len(weights), boards, replace=False, p=weights / weights.sum())
    return [vocabulary.words[number] for number in numbers]


def wilson_interval(wins: int, games: int) -> list[float]:
    """The 95% interval of a rate, which stays honest when nearly every game is won."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return [round(max(middle - margin, 0), 6), round(min(middle + margin, 1), 6)]


def _in_order(histogram: Mapping[str, int]) -> dict[str, int]:
    return {value: histogram[value] for value in sorted(histogram, key=int)}


def _mean_and_margin(histogram: Mapping[str, int]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    values = np.repeat([int(value) for value in histogram], list(histogram.values()))
    spread = float(values.std(ddof=1)) if len(values) > 1 else 0.0
    return float(values.mean()), Z * spread / math.sqrt(len(values))
