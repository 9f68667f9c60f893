"""The searches that anyone has finished. They name no user."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.jobs.models import StoredResult
from puzzlesite.octordle.lists import OWN_WORDS, Lists
from puzzlesite.octordle.openers import searches
from puzzlesite.reports import own_words
from solver.octordle.openers import Criteria
from solver.search import Json

# All that a list needs of a result, which may rank a thousand openers.
SUMMARY = ("pk", "created_at", "params", "result__proven", "result__proven_among", "result__openers__0")


@dataclass(frozen=True)
class Finished:
    id: int
    finished_at: datetime
    params: Json
    proven: bool
    proven_among: str | None
    best: Json
    lists: Lists

    @property
    def title(self) -> str:
        name_words = bool(self.best) and not self.best["offensive"]
        return searches.title(self.params, self.proven_among, name_words=name_words)

    @property
    def criteria(self) -> Criteria:
        return searches.criteria_in(self.params)


def open_to(signed_in: bool) -> QuerySet[StoredResult]:
    results = StoredResult.objects.filter(kind=searches.SEARCH.name)
    return results if signed_in else results.filter(params__public=True)


def _visible(user: Visitor) -> QuerySet[StoredResult]:
    versions = list(Version.objects.filter(dictionary__in=lookup.visible(user)).values_list("pk", flat=True))
    results = open_to(user.is_authenticated).filter(
        params__answers__in=versions, params__guesses__in=versions
    )
    # A search with a player's own words holds only for someone who has the same.
    for name in OWN_WORDS:
        own = set(own_words.listed(user, accepted=name == "accepted").values_list("word", flat=True))
        changed = results.filter(params__has_key=name).values_list("pk", f"params__{name}")
        results = results.exclude(pk__in=[pk for pk, words in changed if not own.issuperset(words)])
    return results


def summaries(user: Visitor, **params: Json) -> QuerySet[Any]:
    """Newest first, to be paged and then given to `read`."""
    matching = _visible(user).filter(**{f"params__{key}": value for key, value in params.items()})
    return matching.values_list(*SUMMARY)


def read(rows: Iterable[tuple[int, datetime, Json, bool, str | None, Json]]) -> list[Finished]:
    listed = list(rows)
    ids = {params[role] for _pk, _at, params, *_rest in listed for role in ("answers", "guesses")}
    versions = Version.objects.select_related("dictionary").defer("report").in_bulk(ids)
    return [
        Finished(
            pk,
            at,
            params,
            bool(proven),
            proven_among,
            best,
            Lists(versions[params["answers"]], versions[params["guesses"]]),
        )
        for pk, at, params, proven, proven_among, best in listed
    ]


def one(user: Visitor, pk: int) -> tuple[Finished, Json]:
    """A search and its whole result, or a 404."""
    stored = get_object_or_404(_visible(user), pk=pk)
    return read(_visible(user).filter(pk=pk).values_list(*SUMMARY))[0], stored.result
