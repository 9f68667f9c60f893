"""Opener searches as jobs."""

from dataclasses import asdict, fields
from typing import Any

from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind
from puzzlesite.jobs.models import Job
from puzzlesite.octordle.lists import Lists
from solver.octordle.openers import Criteria, Objective, OpenerSearch, opener_search
from solver.search import Json

OBJECTIVE_NAMES = {
    Objective.COVERAGE.value: _("coverage"),
    Objective.WORDS_LEFT.value: _("words left"),
    Objective.ENTROPY.value: _("entropy"),
}


def start(user: User, answer_list: str = "", guess_list: str = "", **asked: Any) -> Job:
    lists = Lists.choose(user, answer_list, guess_list)
    criteria = opener_search(lists.words, criteria_in(asked)).criteria
    public = not (criteria.fixed_words or criteria.banned_words)
    return jobs.start(user, SEARCH, _as_json(asdict(criteria)) | lists.params | {"public": public})


def criteria_in(params: Json) -> Criteria:
    given = {field.name: params[field.name] for field in fields(Criteria) if field.name in params}
    for words in given.keys() & {"fixed_words", "banned_words"}:
        given[words] = tuple(given[words])
    return Criteria(**given)


def title(params: Json) -> str:
    names = {"size": params["size"], "objective": OBJECTIVE_NAMES[params["objective"]]}
    return _("Best %(size)d-word openers by %(objective)s") % names


def _as_json(values: dict[str, Any]) -> Json:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}


def _search(job: Job) -> OpenerSearch:
    return opener_search(Lists.named_in(job.params).words, criteria_in(job.params))


SEARCH = JobKind(
    "opener-search",
    search=_search,
    describe=lambda job: title(job.params),
    template="octordle/openers/_job_result.html",
    reusable=True,
    game="octordle",
    stylesheet="octordle/openers.css",
)
