"""A version's words as text, made as it is sent."""

from collections.abc import Iterator
from itertools import islice

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from puzzlesite.dictionaries import books
from puzzlesite.dictionaries.models import Version
from solver.lexicon.textgraph import write_text_graph

EXTENSIONS = {"words": "txt", "dawg-text": "text.dawg"}
LINES_AT_A_TIME = 5000


def download(version: Version, form: str) -> StreamingHttpResponse:
    lexicon = books.wordbook(version).lexicon
    lines = (f"{word}\n" for word in lexicon) if form == "words" else write_text_graph(lexicon)
    name = f"{version.dictionary.slug}-{version.number}.{EXTENSIONS[form]}"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return StreamingHttpResponse(_joined(lines), content_type="text/plain; charset=utf-8", headers=headers)


def _joined(lines: Iterator[str]) -> Iterator[str]:
    while text := "".join(islice(lines, LINES_AT_A_TIME)):
        yield text
