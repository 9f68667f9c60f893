"""What was read, as the address of a helper and a panel to go on its page."""

import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.octordle.assistant import recording
from puzzlesite.octordle.assistant.forms import guess_field
from puzzlesite.octordle.state import GameState
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.games.services import saving as saved_games
from puzzlesite.scrabble.tables import board_url
from puzzlesite.screenshots.services import Read
from puzzlesite.target.entries import address_of
from solver.octordle import Rules
from solver.octordle.rules import MAX_TURNS, PRESETS
from solver.scrabble import RULESETS, Ruleset
from solver.scrabble.rules import write_premiums
from solver.screenshots import BoardReading, Doubt, GridsReading, WheelReading
from solver.target.grid import Grid

ABOUT_A_BLANKS_LETTER = ("screenshots.blank_could_be", "screenshots.blank_unknown")


@dataclass(frozen=True)
class Flag:
    """A doubt, with what to outline on the helper's page and where to correct it. Both are CSS selectors."""

    message: str
    tiles: str = ""
    box: str = ""
    place: int | None = None  # Of the letter in that box.

    @property
    def asks_for_a_blanks_letter(self) -> bool:
        return getattr(self.message, "code", "") in ABOUT_A_BLANKS_LETTER


@dataclass(frozen=True)
class Panel:
    user: Visitor
    read: Read
    chosen: Mapping[str, Any]  # The settings of the page that the pictures were given to.

    @property
    def pictures(self) -> list[str]:
        return list(map(address_of_picture, self.read.reading.excerpts))

    @property
    def photo(self) -> str:
        """The whole of it, on which the player can mark the board's corners."""
        reading = self.read.reading
        return (
            address_of_picture(reading.preview)
            if isinstance(reading, BoardReading) and reading.preview
            else ""
        )

    @property
    def flags(self) -> list[Flag]:
        return [_flag(self.read.reading.kind, doubt) for doubt in self.read.reading.doubts]

    @property
    def saved_tiles(self) -> str:
        return json.dumps(self.read.saved_tiles)

    @property
    def saved_rack(self) -> str:
        """The tiles that the saved game has laid are no longer on the picture's rack."""
        return self.read.game.table.rack if self.read.game else ""

    @property
    def game_name(self) -> str:
        reading = self.read.reading
        return RULESETS[reading.ruleset] if isinstance(reading, BoardReading) else ""

    @cached_property
    def url(self) -> str:
        reading, dictionary = self.read.reading, lookup.name_of(self.read.version)
        if isinstance(reading, BoardReading):
            return board_url(self._board(reading) | {"dictionary": dictionary})
        if isinstance(reading, GridsReading):
            return self._grids(reading, dictionary).url
        assert isinstance(reading, WheelReading)
        is_hive = Grid(reading.letters, reading.centre).could_be_a_hive
        query = {
            "letters": self.read.version.capital(reading.letters),
            "centre": self.read.version.capital(reading.centre),
            "dictionary": dictionary,
        }
        return address_of(query | {"repeats": is_hive})

    def _board(self, reading: BoardReading) -> dict[str, str]:
        query = {"cgp": reading.cgp, "ruleset": reading.ruleset}
        if reading.premiums != write_premiums(Ruleset.named(reading.ruleset).premiums):
            query["premiums"] = reading.premiums
        if not reading.position.rack and (typed := self.chosen.get("rack", "")[:MAX_TYPED]):
            query["rack"] = typed
        if game := self.read.game:
            query |= {"name": game.entry.title, "stamp": saved_games.stamp_of(game.entry, game.entry.title)}
        return query

    def _grids(self, reading: GridsReading, guess_list: str) -> GameState:
        """Another screen of a game comes with that game's id."""
        request = {
            "boards": reading.boards,
            "max_guesses": _turn_limit(reading),
            "hard": bool(self.chosen.get("hard")),
            "answer_list": self.chosen.get("answer_list", ""),
            "guess_list": guess_list,
            "turns": map(asdict, reading.turns),
        }
        state = GameState.from_request(request)
        return recording.in_place_of(self.user, state, self.chosen.get("game_id", ""))


def address_of_picture(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"


def _turn_limit(reading: GridsReading) -> int | None:
    """Some of a larger game's boards have that game's turns."""
    larger = (Rules(boards).turn_limit for boards in PRESETS.values() if boards >= reading.boards)
    limit = next((limit for limit in larger if limit >= len(reading.turns)), MAX_TURNS)
    return None if limit == Rules(reading.boards).turn_limit else limit


def _flag(kind: str, doubt: Doubt) -> Flag:
    place = doubt.place
    if doubt.square:
        return Flag(doubt.message, f"#{doubt.square}")
    if doubt.board:
        return Flag(doubt.message, f"#board-{doubt.board} .guess:nth-child({doubt.turn})")
    if doubt.turn:
        tiles = f".board .guess:nth-child({doubt.turn}) .tile:nth-child({place})"
        return Flag(doubt.message, tiles, f"[name={guess_field(doubt.turn)}]", place)
    if place and kind == BoardReading.kind:
        return Flag(doubt.message, "#id_rack", "#id_rack", place)
    return Flag(doubt.message, "#id_letters", "#id_letters", place) if place else Flag(doubt.message)
