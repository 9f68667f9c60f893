"""Server-sent events that tell a client of each new revision of a row.

A view answers with the first event, and ends. The site's own web server then keeps that reply open, in
`ops.web.streams`. Under any other server the client asks again, as the event's `retry` tells it to.
"""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.db import connection
from django.db.models import Model
from django.http import StreamingHttpResponse
from rest_framework.request import Request

CONTENT_TYPE = "text/event-stream"
# Where in a request's ASGI scope the view leaves its `Watch`.
WATCH = "puzzlesite.watch"
ASK_AGAIN = b"retry: 3000\n"
# Only changed rows come back, because SQLite's driver queues for the interpreter again after each row.
CHANGES = """
    WITH known (id, revision) AS (VALUES {pairs})
    SELECT known.id, known.revision, stored.revision FROM known LEFT JOIN {table} stored USING (id)
    WHERE stored.revision IS NULL OR stored.revision <> known.revision
"""


class Known(NamedTuple):
    pk: int
    revision: int


class Watch(NamedTuple):
    model: type[Model]  # It has a `revision`, which every write raises.
    known: Known
    player: str  # Whose share of the streams it takes.


def event(revision: int) -> bytes:
    return f"id: {revision}\ndata: {json.dumps({'revision': revision})}\n\n".encode()


def reply(request: Request, watch: Watch) -> StreamingHttpResponse:
    def pieces() -> Iterator[bytes]:
        yield ASK_AGAIN + event(watch.known.revision)
        # Only here is it certain that no middleware has put another reply in the place of this one.
        if request.method == "GET" and (scope := request.META.get("asgi.scope")):
            scope[WATCH] = watch

    # The second keeps nginx from holding events back.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(pieces(), content_type=CONTENT_TYPE, headers=headers)


def changes(model: type[Model], known: Collection[Known]) -> dict[Known, int | None]:
    """The present revision of each row that has another by now, or None for one that is deleted."""
    # Written out, since there may be more numbers than a query can have parameters.
    pairs = ",".join(f"({pk:d},{revision:d})" for pk, revision in known)
    with connection.cursor() as cursor:
        cursor.execute(CHANGES.format(pairs=pairs, table=model._meta.db_table))
        return {Known(pk, revision): present for pk, revision, present in cursor.fetchall()}
