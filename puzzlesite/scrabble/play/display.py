"""What a game's page shows."""

import json
from dataclasses import dataclass
from functools import cached_property

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzlesite.scrabble.games.stored import Game
from puzzlesite.scrabble.matches import services as matches
from puzzlesite.scrabble.tables import MarkedPlay
from solver.scrabble import Position
from solver.scrabble.games.course import Row
from solver.scrabble.games.match import PLAYER
from solver.scrabble.games.sheet import ScoreSheet
from solver.scrabble.gcg import TURNS, Kind
from solver.scrabble.proofreading import proofread
from solver.scrabble.rack import as_typed
from solver.scrabble.tiles import write


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    total: int
    rack: str  # As it is typed.


@dataclass(frozen=True)
class Listed:
    """A row of the score sheet, in words."""

    row: Row
    number: int | None  # None for the count at the end.
    player: str
    is_hinted: bool

    @property
    def total(self) -> int:
        return self.row.totals[self.row.line.seat]

    @property
    def is_turn(self) -> bool:
        return self.row.line.kind in TURNS

    @property
    def what(self) -> str:
        row, action = self.row, self.row.line.action
        if row.line.kind == Kind.EXCHANGE:
            counted = ngettext("Swapped %d tile", "Swapped %d tiles", row.exchanged) % row.exchanged
            return _("Swapped %s") % action[1:] if row.used else counted
        return {
            Kind.PLAY: row.placement.word if row.placement else "",
            Kind.PASS: _("Passed"),
            Kind.WITHDRAWAL: _("Challenged off"),
            Kind.CHALLENGE: _("Challenge bonus"),
            Kind.TIME: _("Time penalty"),
            Kind.TILES_LEFT: _("Tiles left: %s") % action[1:-1],
            Kind.POSITION: _("Set up the board"),
        }[row.line.kind]

    @property
    def rack(self) -> str:
        return write(self.row.rack)

    @property
    def where(self) -> str:
        return self.row.notation.partition(" ")[0] if self.row.placement else ""


@dataclass(frozen=True)
class GamePage:
    game: Game
    asked_to_correct: str = ""  # A turn's number.
    refused: forms.BaseForm | None = None
    is_behind: bool = False  # What was sent was meant for an earlier turn.

    @cached_property
    def correcting(self) -> Listed | None:
        turns = (listed for listed in self.listed if listed.is_turn and not self.game.level)
        return next((turn for turn in turns if str(turn.number) == self.asked_to_correct), None)

    @cached_property
    def sheet(self) -> ScoreSheet:
        """As it stands for the turn that is being entered."""
        number = self.correcting and self.correcting.number
        return self.game.shown.before(number) if number else self.game.shown

    @property
    def position(self) -> Position:
        return self.sheet.position()

    @property
    def takes_a_turn(self) -> bool:
        return bool(self.correcting) or not self.game.finished

    @property
    def names(self) -> list[str]:
        _own, *others = self.game.shown.names
        return [_("You"), *([str(matches.LEVELS[self.game.level])] if self.game.level else others)]

    @cached_property
    def seats(self) -> list[Seat]:
        racks = [as_typed(self.sheet.rules.tiles, rack) for rack in self.sheet.racks]
        typed = dict(enumerate(self.refused.data.getlist("rack"))) if self.refused else {}  # type: ignore[attr-defined]
        seats = enumerate(zip(self.names, self.sheet.totals, racks, strict=True))
        return [Seat(seat, name, total, typed.get(seat, rack)) for seat, (name, total, rack) in seats]

    @property
    def fields(self) -> dict[str, str]:
        """What the form holds: what was refused, or else the turn to correct, or else the next."""
        if self.refused:
            return {name: self.refused.data.get(name, "") for name in ("seat", "notation", "score")}
        if not self.correcting:
            return {"seat": str(self.sheet.mover)}
        row, line = self.correcting.row, self.correcting.row.line
        score = str(line.score) if row.placement and line.score is not None else ""
        return {"seat": str(line.seat), "notation": "" if row.placement else line.action, "score": score}

    @property
    def tiles_to_correct(self) -> str:
        placement = self.correcting and self.correcting.row.placement
        return json.dumps(placement.laid if placement else [])

    @cached_property
    def listed(self) -> list[Listed]:
        shown, names = self.game.shown, self.names
        rows = [*enumerate(shown.rows, 1), *((None, row) for row in shown.count)]
        hinted = {turn + 1 for turn in self.game.hints}
        return [Listed(row, number, names[row.line.seat], number in hinted) for number, row in rows]

    @property
    def has_turns(self) -> bool:
        return any(listed.is_turn for listed in self.listed)

    @property
    def last(self) -> Listed:
        return self.listed[self.game.turn - 1]

    @property
    def news(self) -> list[Listed]:
        """The turns since the player last looked: in a match, theirs and the reply."""
        made = self.listed[: len(self.sheet.lines)]
        return made[-2:] if self.game.level and made and made[-1].row.line.seat != PLAYER else made[-1:]

    @property
    def last_squares(self) -> list[int]:
        placement = self.sheet.rows[-1].placement if self.sheet.rows else None
        return [square for square, _tile in placement.laid] if placement else []

    @cached_property
    def hint(self) -> MarkedPlay | None:
        return matches.hint_in(self.game)

    @property
    def hinted_tiles(self) -> str:
        return json.dumps(self.hint.laid if self.hint else [])

    @property
    def most_swapped(self) -> int:
        return self.sheet.rules.most_exchanged(self.sheet.course.bag)

    @property
    def result(self) -> str:
        game = self.game
        if game.level and game.stopped:
            return _("You resigned")
        if game.winner is None:
            return _("A draw")
        return _("You win") if game.winner == PLAYER else _("%s wins") % self.names[game.winner]

    @property
    def warnings(self) -> list[str]:
        engine, position = self.game.engine, self.game.position
        if self.game.level:
            return engine.caveats()
        slips = proofread(position.board, engine.rules.tiles, engine.book.lexicon)
        return [*engine.finder.turn(position).surplus(), *slips, *engine.caveats()]

    @property
    def api_url(self) -> str:
        return reverse(f"api:scrabble-{self.game.entry.kind}", args=[self.game.entry.pk])
