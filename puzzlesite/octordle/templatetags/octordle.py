"""A game of 32 boards can have 10,000 tiles and few different ones, so each is drawn once."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from puzzlesite.octordle.grids import Row, Tile

register = template.Library()


@register.filter
def tiles(row: Row) -> SafeString:
    return _drawn_row(row, tappable=False)


@register.filter
def tappable_tiles(row: Row) -> SafeString:
    return _drawn_row(row, tappable=True)


def _drawn_row(row: Row, *, tappable: bool) -> SafeString:
    language = get_language()
    return SafeString("".join(_drawn(tile, tappable, language) for tile in row.tiles))


@lru_cache(maxsize=2048)
def _drawn(tile: Tile, tappable: bool, _language: str) -> str:
    return render_to_string("octordle/_tile.html", {"tile": tile, "tappable": tappable}).strip()
