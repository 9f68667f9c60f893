"""Opener searches as jobs."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order
from puzzlesite.jobs.models import Job
from puzzlesite.octordle.lists import Lists, capitals_in
from solver.octordle.openers import Among, Criteria, Objective, OpenerSearch, opener_search, workable
from solver.search import Json

# The search `coverage` has no name here: it does not find the best by that measure.
MEASURE_NAMES = {
    Objective.WORDS_LEFT.value: _("words left"),
    Objective.ENTROPY.value: _("entropy"),
    Objective.GUESSES.value: _("guesses in Wordle"),
}


def start(user: User, answer_list: str = "", guess_list: str = "", **asked: Any) -> Job:
    lists = Lists.choose(user, answer_list, guess_list)
    return jobs.start(user, SEARCH, params_of(lists, _criteria(**asked)))


def start_from_page(user: User, answer_list: str = "", guess_list: str = "", **asked: Any) -> Job:
    """Joins the same search if it is under way, and finds partners by a measure that has some."""
    lists = Lists.choose(user, answer_list, guess_list)
    if asked.get("objective") == Objective.GUESSES:
        asked["size"] = 1
    return jobs.start_once(user, SEARCH, params_of(lists, workable(lists.words, _criteria(**asked))))


def params_of(lists: Lists, asked: Criteria) -> Json:
    criteria = opener_search(lists.words, asked).criteria
    public = not (criteria.fixed_words or criteria.banned_words or lists.own_words)
    return _as_json(asdict(criteria)) | lists.params | {"public": public}


def criteria_in(params: Json) -> Criteria:
    return _criteria(**{field.name: params[field.name] for field in fields(Criteria)})


def _criteria(fixed_words: Sequence[str] = (), banned_words: Sequence[str] = (), **asked: Any) -> Criteria:
    return Criteria(fixed_words=tuple(fixed_words), banned_words=tuple(banned_words), **asked)


def title(params: Json, proven_among: str | None = None, *, name_words: bool = True) -> str:
    """It says what narrowed the search, so that it is not taken for the best of all."""
    criteria = criteria_in(params)
    best = criteria.finds_the_best or proven_among == Among.ALLOWED
    fixed = capitals_in(params, criteria.fixed_words) if name_words else _("fixed words")
    names = {"size": criteria.size, "measure": MEASURE_NAMES.get(criteria.objective), "fixed": fixed}
    parts = [_wording(criteria, best=best) % names]
    if criteria.hard:
        parts.append(gettext("in hard mode"))
    if criteria.familiar:
        parts.append(gettext("from familiar words"))
    elif criteria.hide_offensive and best:
        parts.append(gettext("without offensive words"))
    if criteria.banned_words or criteria.banned_letters:
        parts.append(gettext("avoiding some words or letters"))
    if "refused" in params:
        parts.append(gettext("without refused words"))
    if "accepted" in params:
        parts.append(gettext("with added words"))
    return ", ".join(parts)


def _wording(criteria: Criteria, *, best: bool) -> str:
    """Only a search that proves it is said to find the best."""
    if criteria.objective == Objective.COVERAGE:
        alone = gettext("%(size)d-word openers that use the commonest letters once each")
        partners = gettext("%(size)d-word openers that use the commonest letters once each, with %(fixed)s")
    elif best:
        alone = gettext("Best %(size)d-word openers by %(measure)s")
        partners = gettext("Best partners for %(fixed)s in a %(size)d-word opener, by %(measure)s")
    else:
        alone = gettext("Strong %(size)d-word openers by %(measure)s")
        partners = gettext("Strong partners for %(fixed)s in a %(size)d-word opener, by %(measure)s")
    return partners if criteria.fixed_words else alone


def _as_json(values: dict[str, Any]) -> Json:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}


def _search(job: Order) -> OpenerSearch:
    return opener_search(Lists.named_in(job.params).words, criteria_in(job.params))


SEARCH = JobKind(
    "opener-search",
    search=_search,
    describe=lambda job: title(job.params),
    template="octordle/openers/_job_result.html",
    reusable=True,
    game="octordle",
    stylesheet="octordle/openers.css",
    revision=2,
)
