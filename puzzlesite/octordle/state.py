"""A game in the assistant, and how it is written in an address and in a request.

In an address, colours are two hex digits for each row, with a hyphen between boards, so that 32 boards fit.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from django.urls import reverse
from django.utils.translation import gettext as _

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from solver.octordle import Rules, Turn
from solver.octordle.colouring import SOLVED
from solver.octordle.lists import WordLists
from solver.octordle.turns import Rows, read_rows, read_words, trim_rows, write_turns

ID_LENGTH = 12
MAX_REVISION = 10**15
PACKED_ROWS = re.compile(r"(?:[0-9a-f]{2})*")
USUAL_RULES = asdict(Rules())
# The games that have a page of their own, by their boards. Octordle's takes any other number.
ROUTES = {1: "wordle", 4: "quordle"}


@dataclass(frozen=True)
class GameState:
    """What a player has entered. `id` says which game it is, and a later state has a higher `revision`."""

    rules: Rules
    answer_list: str = ""
    guess_list: str = ""
    guesses: tuple[str, ...] = ()
    rows: Rows = ()  # They stop short of any guesses that are still to be coloured.
    id: str = ""
    revision: int = 0

    @classmethod
    def from_request(cls, request: Mapping[str, Any], lists: WordLists | None = None) -> Self:
        """Guesses that a player typed are read in the alphabet of `lists`. Stored ones need no reading."""
        rules, turns = rules_in(request), [Turn(**turn) for turn in request.get("turns", ())]
        guesses = tuple(turn.guess for turn in turns)
        if lists:
            guesses = read_words(lists.book_for(*guesses), guesses, "turns")
        return cls(
            rules,
            request.get("answer_list", ""),
            request.get("guess_list", ""),
            guesses,
            read_rows(rules, guesses, turns, lists.language if lists else LANGUAGES["other"]),
            request.get("game_id", ""),
            request.get("revision", 0),
        )

    @property
    def settings(self) -> dict[str, Any]:
        return asdict(self.rules) | {"answer_list": self.answer_list, "guess_list": self.guess_list}

    @property
    def request(self) -> dict[str, Any]:
        """As the API takes it and history keeps it."""
        turns = [asdict(turn) for turn in write_turns(self.guesses, self.rows)]
        return self.settings | {"turns": turns} | self._identity

    @property
    def query(self) -> dict[str, Any]:
        """As an address has it."""
        return self.settings | {"guesses": self.guesses, "colours": pack(self.rows)} | self._identity

    @property
    def _identity(self) -> dict[str, Any]:
        return {"game_id": self.id, "revision": self.revision} if self.id else {}

    @property
    def url(self) -> str:
        return helper_link(self.query)

    def unpack(self, colours: str) -> list[list[int]]:
        """An address's colours, cut or padded to these boards, and cut to these guesses."""
        boards = (colours.split("-") + [""] * self.rules.boards)[: self.rules.boards]
        if not all(map(_is_packed, boards)):
            message = _("The colours in this link are damaged. It may have been cut short.")
            raise PuzzleError("colours", message)
        return [list(bytes.fromhex(board))[: len(self.guesses)] for board in boards]

    def with_rows(self, rows: Iterable[Sequence[int]]) -> Self:
        return replace(self, rows=trim_rows(self.rules, rows))

    def after(self, turns: int) -> Self:
        """As it stood after so many turns."""
        return replace(self, guesses=self.guesses[:turns]).with_rows(row[:turns] for row in self.rows)

    def has_same_play(self, other: "GameState") -> bool:
        return (self.rules, self.guesses, self.rows) == (other.rules, other.guesses, other.rows)

    @property
    def is_lost(self) -> bool:
        won = self.rules.won(len(row) if SOLVED in row else None for row in self.rows)
        return len(self.guesses) >= self.rules.turn_limit and not won


def rules_in(request: Mapping[str, Any]) -> Rules:
    return Rules(**{name: request[name] for name in USUAL_RULES if name in request})


def pack(rows: Iterable[Sequence[int]]) -> str:
    return "-".join(bytes(row).hex() for row in rows).rstrip("-")


def _is_packed(board: str) -> bool:
    return bool(PACKED_ROWS.fullmatch(board)) and max(bytes.fromhex(board), default=0) <= SOLVED


def query_of(values: Mapping[str, Any]) -> dict[str, str]:
    """Without what is empty or usual, and with lists of words joined by spaces."""
    return {
        name: " ".join(value) if isinstance(value, list | tuple) else "on" if value is True else str(value)
        for name, value in values.items()
        if value and value != USUAL_RULES.get(name)
    }


def link(route: str, values: Mapping[str, Any]) -> str:
    """It always has a query, since a helper's bare address opens with the player's usual settings."""
    return reverse(f"octordle:{route}", query=query_of(values) or {"boards": USUAL_RULES["boards"]})


def helper_route(boards: int) -> str:
    return ROUTES.get(boards, "assistant")


def helper_link(values: Mapping[str, Any]) -> str:
    return link(helper_route(values["boards"]), values)
