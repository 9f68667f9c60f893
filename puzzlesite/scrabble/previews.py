"""What the board page's script needs to show a play on the board, and to apply it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from puzzlesite.scrabble.tables import Table


def preview(play: Mapping[str, Any], after: Table, earlier: Sequence[tuple[int, str]] = ()) -> str:
    """`earlier` has the tiles of the plays that come before it in a line."""
    shown = {name: play[name] for name in ("notation", "score", "laid")}
    word = after.engine.rules.tiles.capital(play["words"][0]) if play["words"] else ""
    fields = {
        "cgp": after.position.to_cgp(),
        "rack": after.rack,
        "otherRack": after.other_rack,
        "scores": after.scores,
        "theirTurn": after.their_turn,
    }
    return json.dumps(shown | {"word": word, "earlier": earlier, "after": fields})
