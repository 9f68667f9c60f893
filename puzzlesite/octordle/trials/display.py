"""Trials laid out for drawing, on scales that they share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from puzzlesite.core.messages import filled
from puzzlesite.octordle.trials.services import Trial

# Of the chart's width, in percent. The rest is room for the end ticks' labels.
LEFT, WIDTH = 5, 90
TICK_STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
MOST_TICKS = 5


@dataclass(frozen=True)
class ErrorBar:
    words: list[str]
    mean: float
    margin: float
    low: str
    middle: str
    high: str


@dataclass(frozen=True)
class ErrorChart:
    bars: list[ErrorBar]
    ticks: list[tuple[str, str]]  # A label and its place.


@dataclass(frozen=True)
class Card:
    trial: Trial
    histogram: list[tuple[int, int]]
    extra_guesses: float | None  # Beyond those taken with no fixed opener.

    @property
    def difference(self) -> float:
        return abs(self.extra_guesses or 0)


def guesses_chart(trials: Sequence[Trial]) -> ErrorChart | None:
    results = [trial.result for trial in trials if trial.result]
    return _error_chart([(each["words"], each["mean_guesses"], each["guesses_margin"]) for each in results])


def score_chart(trials: Sequence[Trial]) -> ErrorChart | None:
    results = [trial.result for trial in trials if trial.result]
    return _error_chart([(each["words"], each["mean_score"], each["score_margin"]) for each in results])


def _error_chart(figures: list[tuple[list[str], float, float]]) -> ErrorChart | None:
    """Each opener's mean with its 95% interval."""
    if not figures:
        return None
    low = min(mean - margin for _, mean, margin in figures)
    high = max(mean + margin for _, mean, margin in figures)
    step = next(step for step in TICK_STEPS if (high - low) / step < MOST_TICKS)
    first, last = math.floor(low / step), math.floor(high / step) + 1

    def place(value: float) -> str:
        return f"{LEFT + WIDTH * (value / step - first) / (last - first):.2f}%"

    bars = [
        ErrorBar(w, mean, margin, place(mean - margin), place(mean), place(mean + margin))
        for w, mean, margin in figures
    ]
    ticks = [tick * step for tick in range(first, last + 1)]
    return ErrorChart(bars, [(filled("{tick:g}", tick=tick), place(tick)) for tick in ticks])


def cards(trials: Sequence[Trial]) -> list[Card]:
    taken = [int(guesses) for trial in trials if trial.result for guesses in trial.result["histogram"]]
    span = range(min(taken, default=0), max(taken, default=-1) + 1)
    own = trials[0].result

    def card(trial: Trial) -> Card:
        result = trial.result
        histogram = (
            [(guesses, result["histogram"].get(str(guesses), 0)) for guesses in span] if result else []
        )
        if not (result and own and result["words"]):
            return Card(trial, histogram, None)
        return Card(trial, histogram, round(result["mean_guesses"] - own["mean_guesses"], 2))

    return [card(trial) for trial in trials]
