"""Tags for the components that pages share. They are built in: no `load` is needed."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str, exact: bool = False) -> str:
    here = getattr(context.get("request"), "path", "")
    current = here == path if exact else here.startswith(path)
    return format_html('<a href="{}" aria-current="{}">{}</a>', path, "page" if current else "false", label)


@register.simple_tag
def tiles(letters: str) -> str:
    """A word as a row of tiles, which a screen reader says as one word."""
    row = format_html_join("", '<span class="tile">{}</span>', ((letter,) for letter in letters))
    return format_html('<span class="tiles" role="img" aria-label="{}">{}</span>', letters, row)


@register.inclusion_tag("core/_bars.html")
def bar_chart(rows: Iterable[tuple[Any, ...]], caption: str, label: str, measure: str) -> dict[str, Any]:
    """Rows of a label, a number and perhaps a note, as a table with a bar in each."""
    listed = list(rows)
    most = max((row[1] for row in listed), default=0) or 1
    return {"rows": listed, "most": most, "caption": caption, "label": label, "measure": measure}


@register.simple_tag
def word_link(word: str, version: Any) -> str:
    """A link to the word's page in that version's dictionary."""
    return format_html(
        '<a href="/words/{}/?dictionary={}">{}</a>', quote(word), version.dictionary.slug, word
    )


@register.filter
def duration(seconds: float) -> str:
    if seconds < 90:
        return _("%d s") % max(seconds, 1)
    return _("%d min") % round(seconds / 60) if seconds < 5400 else _("%d h") % round(seconds / 3600)
