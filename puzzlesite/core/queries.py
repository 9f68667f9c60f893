"""For the few look-ups that nearly every request makes."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


def first_of(build: Callable[..., QuerySet[Row]]) -> Callable[..., Row | None]:
    """A query's first row, read afresh each time, with the SQL kept for each set of arguments.

    Building the SQL takes several times as long as running it. `select_related` has no effect here.
    """

    @lru_cache(maxsize=4096)
    def compiled(*arguments: Hashable) -> tuple[type[Row], str, Any]:
        query = build(*arguments)[:1]
        return query.model, *query.query.sql_with_params()

    def first(*arguments: Hashable) -> Row | None:
        model, sql, params = compiled(*arguments)
        return next(iter(model._default_manager.raw(sql, params)), None)

    return first
