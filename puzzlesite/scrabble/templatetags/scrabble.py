"""Tags that draw tiles and boards."""

import json
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlencode

from django import template
from django.template.defaultfilters import floatformat
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from puzzlesite.core.keyboards import QWERTY, key_rows
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.lookahead.display import Ahead
from puzzlesite.scrabble.previews import name_of, preview, totals
from puzzlesite.scrabble.tables import MarkedPlay, Table, board_path
from solver.lexicon import BLANK, LANGUAGES
from solver.lexicon.language import capital
from solver.scrabble import Play, Position, RackWord, Ruleset, TileSet
from solver.scrabble.position import COLUMNS, square_name
from solver.scrabble.rules import CENTRE, SQUARES
from solver.scrabble.tiles import RACK_SIZE, write

register = template.Library()
TURKISH = LANGUAGES["turkish"].tag  # No other tiles have capitals of their own.


@register.simple_tag
def tile(face: str, tiles: TileSet) -> str:
    """One that is not on a board."""
    classes = ["tile"]
    if face == BLANK or face != capital(face):
        classes.append("blank")
    if len(face) > 1:
        classes.append("wide")
    return format_html(
        '<span class="{}" data-value="{}">{}</span>', " ".join(classes), tiles.values.get(face) or "", face
    )


@register.simple_tag
def rack_tiles(rack: Sequence[str], tiles: TileSet) -> str:
    label = ", ".join(_("blank") if face == BLANK else face for face in rack) or _("No tiles")
    row = format_html_join("", "{}", ((tile(face, tiles),) for face in rack))
    return format_html('<span class="tiles rack" role="img" aria-label="{}">{}</span>', label, row)


@register.simple_tag
def rack_words(words: Iterable[RackWord], slug: str, scored: bool) -> str:
    """List items, with blanks marked. There can be 20,000, for which a template's loop is too slow."""
    query = escape(urlencode({"dictionary": slug}))

    def item(word: RackWord) -> str:
        link = f'<a href="/words/{quote(word.word, "")}/?{query}">{"".join(map(_in_text, word.tiles))}</a>'
        score = f" <small>{word.score}</small>" if scored else ""
        return f"<li>{link}{score}</li>" if word.common else f'<li class="rare">{link}{score}</li>'

    return mark_safe("".join(map(item, words)))


@lru_cache(maxsize=1024)
def _in_text(face: str) -> str:
    return format_html("{}" if face == capital(face) else "<u>{}</u>", face)


@register.simple_tag
def board(
    rules: Ruleset,
    position: Position,
    laid: Iterable[tuple[int, str]] = (),
    editable: bool = False,
    last: Container[int] = (),
) -> str:
    """Drawn by static/scrabble/drawing.js, with `laid` as a play and `last` the squares of the one before."""
    tiles = rules.tiles
    drawn = {
        "tiles": position.board,
        "premiums": list(rules.premiums),
        "laid": list(laid),
        "marks": {"last": [square for square in range(SQUARES) if square in last]},
        "editable": editable,
        "columns": list(COLUMNS),
        "centre": CENTRE,
        "rackSize": RACK_SIZE,
        "faces": [
            {"face": face, "blank": tiles.as_blank(face), "value": tiles.values[face]} for face in tiles.faces
        ],
        "words": {
            "board": _("Board"),
            "row": _("Row"),
            "empty": _("empty"),
            "blank": _("blank"),
            "across": _("across"),
            "down": _("down"),
        },
    }
    return format_html(
        '<scrabble-board class="board-frame" data-board="{}"{}></scrabble-board>',
        json.dumps(drawn, separators=(",", ":")),
        format_html(' data-casing="{}"', TURKISH) if tiles.capitals else "",
    )


@register.inclusion_tag("scrabble/_keypad.html")
def keypad(tiles: TileSet) -> dict[str, Any]:
    """A key for each tile. A row that a real keyboard has too can be hidden."""
    return {"rows": [(row, row[0].lower() in set("".join(QWERTY))) for row in key_rows(tiles.faces)]}


@register.filter
def play_json(play: Play, table: Table) -> str:
    return preview(vars(play), table, table.following(play))


@register.filter
def other_words(play: MarkedPlay, tiles: TileSet) -> str:
    """Those that a play makes besides its main one."""
    return ", ".join(
        _("%s (rare)") % tiles.capital(word) if word in play.rare_words else tiles.capital(word)
        for word in play.words[1:]
    )


@register.filter
def percent(chance: float, places: int = 1) -> str:
    return f"{points(chance, places)}%"


@register.filter
def points(chance: float, places: int = 1) -> str:
    """A chance in percentage points."""
    return floatformat(100 * chance, places)


@register.filter
def signed(lead: float) -> str:
    return f"{round(lead):+}".replace("-", "−") if round(lead) else "0"


@register.simple_tag
def ahead_of(job: Job) -> Ahead:
    return Ahead.of(job)


register.filter("board_path", board_path)
register.filter("play_name", name_of)
register.filter("totals", totals)
register.filter("square_name", square_name)
register.filter("written", lambda face: write([face]))
