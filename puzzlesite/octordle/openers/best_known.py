"""The best opener that the site has found by each measure, whichever search found it."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import lru_cache
from operator import itemgetter
from typing import Any

from django.db.models import Count, Max

from puzzlesite.accounts.models import Visitor
from puzzlesite.jobs.models import StoredResult
from puzzlesite.octordle.lists import OWN_WORDS, Lists
from puzzlesite.octordle.openers import finished, searches
from solver.octordle.openers import Among, Measures, Objective
from solver.search import Json

MEASURES = [measure.name for measure in fields(Measures)]


@dataclass(frozen=True)
class Best:
    measure: str
    words: list[str]
    score: float
    offensive: bool = False
    search: int | None = None  # None for the opener being measured.
    proven: bool = False  # No opener of the whole guess list does better.
    sought: bool = False  # Its search was by this measure, and ruled out no more than offensive words.

    @property
    def merit(self) -> float:
        return -self.score if self.measure == Objective.WORDS_LEFT else self.score


def best_known(user: Visitor, lists: Lists, size: int, *, likely_answers: bool) -> dict[str, Best]:
    """Among the openers of this size on the same lists. Empty until a search has found one."""
    stock = StoredResult.objects.aggregate(count=Count("pk"), newest=Max("created_at"))
    return _best(lists, size, likely_answers, user.is_authenticated, **stock)


@lru_cache(maxsize=256)
def _best(lists: Lists, size: int, likely: bool, signed_in: bool, **_stock: Any) -> dict[str, Best]:
    """Reading thousands of results is slow, so the answer is kept until their stock changes."""
    results = finished.open_to(signed_in).filter(
        params__answers=lists.answers.pk,
        params__guesses=lists.guesses.pk,
        params__size=size,
        params__likely_answers=likely,
    )
    best: dict[str, Best] = {}
    rows = results.values_list("pk", "params", "result__openers", "result__proven_among")
    for search, params, openers, proven_among in rows.iterator(100):
        if {name: params[name] for name in OWN_WORDS if name in params} != lists.own_words:
            continue
        for leader in _leaders(search, params, openers, proven_among):
            best[leader.measure] = max(best.get(leader.measure, leader), leader, key=_standing)
    return best


def _standing(best: Best) -> tuple[float, bool, bool]:
    return best.merit, best.proven, best.sought


def _leaders(search: int, params: Json, openers: list[Json], proven_among: str | None) -> Iterator[Best]:
    """One search's best by each measure, which need not be the first of its ranking."""
    if not openers:
        return
    criteria = searches.criteria_in(params)
    restricted = criteria.fixed_words or criteria.banned_words or criteria.banned_letters or criteria.familiar
    for measure in MEASURES:
        best_of = min if measure == Objective.WORDS_LEFT else max
        opener = best_of(openers, key=itemgetter(measure))
        sought = criteria.objective == measure and not restricted
        proven = sought and proven_among == Among.ALLOWED and not criteria.narrowed
        yield Best(measure, opener["words"], opener[measure], opener["offensive"], search, proven, sought)
