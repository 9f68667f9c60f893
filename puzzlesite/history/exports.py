"""Everything that a player has stored, as a file."""

import json
from collections.abc import Callable
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse, JsonResponse

from puzzlesite.accounts.api import MeSerializer
from puzzlesite.accounts.models import User
from puzzlesite.core.api import shaped
from puzzlesite.core.spreadsheets import spreadsheet
from puzzlesite.history import services
from puzzlesite.history.serializers import EntrySerializer

FORMS = ("json", "csv")
COLUMNS = ("game", "kind", "date", "title", "score", "hinted", "done_on", "dictionary", "version", "data")
FILE_NAME = "puzzlesite-history"

# Lists of records besides the history, by name. Their own apps add them.
LISTS: dict[str, Callable[[User], Any]] = {}


def download(user: User, form: str) -> HttpResponse:
    entries: Any = EntrySerializer(services.entries(user), many=True).data
    lists = {name: records(user) for name, records in LISTS.items()}
    if form == "csv":
        records = [*entries, *(_row(name, record) for name in lists for record in lists[name])]
        rows = ([_cell(record.get(column)) for column in COLUMNS] for record in records)
        return spreadsheet(FILE_NAME, [COLUMNS, *rows])
    everything = {"account": shaped(MeSerializer, user), "entries": entries, **lists}
    response = JsonResponse(everything, json_dumps_params={"ensure_ascii": False})
    response["Content-Disposition"] = f'attachment; filename="{FILE_NAME}.json"'
    return response


def _row(kind: str, record: dict[str, Any]) -> dict[str, Any]:
    return {"title": record.get("word"), **record, "kind": kind, "data": record}


def _cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False, cls=DjangoJSONEncoder) if isinstance(value, dict) else value
