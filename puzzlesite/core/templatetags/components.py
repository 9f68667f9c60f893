"""Tags for the components that pages share. They are built in: no `load` is needed."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any
from urllib.parse import quote

from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.template.defaultfilters import date as written
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from puzzlesite.core import dates
from solver.lexicon.language import Language, capital

register = template.Library()
register.filter(dates.with_weekday)
register.filter(dates.with_weekday_and_year)
# A page whose address has one of these parts unfurls with that game's picture.
PICTURED = (
    *("target", "bee", "wordle", "quordle", "octordle"),
    *("scrabble", "words-with-friends", "wordfeud", "crossplay"),
)
UNFURLED = """<title>{title} · {site}</title>
  <meta property="og:title" content="{title}">
  <meta property="og:image" content="{picture}">"""


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str, exact: bool = False) -> str:
    here = getattr(context.get("request"), "path", "")
    current = here == path if exact else here.startswith(path)
    return format_html('<a href="{}" aria-current="{}">{}</a>', path, "page" if current else "false", label)


@register.inclusion_tag("core/_sections.html")
def sections(current: str = "") -> dict[str, str]:
    """The site's main menu. A page names its own section: play, solve, study or clubs."""
    return {"current": current}


@register.inclusion_tag("core/_page_languages.html")
def page_languages() -> dict[str, Any]:
    """The choice is kept in the cookie that Django's `LocaleMiddleware` reads."""
    return {
        "languages": settings.LANGUAGES,
        "current": get_language(),
        "is_translated": get_language() != settings.LANGUAGE_CODE,
        "cookie": settings.LANGUAGE_COOKIE_NAME,
    }


@register.simple_tag(takes_context=True)
def entrance_link(context: template.Context, route: str, label: str) -> str:
    """Sign in or sign up, and come back here; or, from one of those pages, to where that was to lead."""
    request = context.get("request")
    if request and not request.path.startswith("/account/"):
        address = reverse(route, query={"next": request.get_full_path()})
        return format_html('<a href="{}" data-returns>{}</a>', address, label)
    onward = request and (request.GET.get("next") or context.get("redirect_field_value"))
    return format_html(
        '<a href="{}">{}</a>', reverse(route, query={"next": onward} if onward else None), label
    )


@register.simple_tag(takes_context=True)
def absolute(context: template.Context, path: str) -> str:
    """For a link that is to leave the site."""
    return context["request"].build_absolute_uri(path)


@register.simple_block_tag(takes_context=True)
def titled(context: template.Context, content: str, site: str) -> str:
    """The page's title, and what a link to it unfurls as."""
    title = SafeString(" ".join(content.split()))
    request = context.get("request")
    if not request or not _is_addressable(request):
        return format_html("<title>{} · {}</title>", title, site)
    subject = next((name for name in PICTURED if re.search(f"[/-]{name}/", request.path)), "site")
    picture = request.build_absolute_uri(static(f"core/icons/{subject}.png"))
    return format_html(UNFURLED, title=title, site=site, picture=picture)


def _is_addressable(request: HttpRequest) -> bool:
    """The page that refuses an unknown host is drawn too."""
    try:
        return bool(request.get_host())
    except DisallowedHost:
        return False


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
def capitals(text: str, language: Language | None) -> str:
    """Django's `upper` knows no language."""
    return language.capital(text) if language else capital(text)


@register.filter
def due(day: date) -> str:
    """By the player's own date. Django's `naturalday` goes by the server's."""
    days = (day - timezone.localdate()).days
    if days <= 0:
        return _("today")
    return _("tomorrow") if days == 1 else written(day)


@register.filter
def duration(seconds: float) -> str:
    if seconds < 90:
        return _("%d s") % max(seconds, 1)
    return _("%d min") % round(seconds / 60) if seconds < 5400 else _("%d h") % round(seconds / 3600)
