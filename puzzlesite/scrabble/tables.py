"""A position, set out with its dictionary and rules: what every feature with a board starts from."""

from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.reports import refusals
from puzzlesite.scrabble import engines
from puzzlesite.scrabble.engines import Engine
from solver.errors import PuzzleError
from solver.lexicon.glossary import Flag
from solver.scrabble import Play, Position, Ruleset
from solver.scrabble.position import operation_in
from solver.scrabble.proofreading import proofread
from solver.scrabble.rack import as_typed, read_tiles
from solver.scrabble.rules import ruleset_for, write_premiums
from solver.scrabble.tiles import RACK_SIZE

MAX_PREMIUMS_TYPED = 400


@dataclass(frozen=True)
class MarkedPlay(Play):
    common: bool = True  # All its words are.
    offensive: bool = False  # One of its words is.


@dataclass(frozen=True)
class Table:
    """A position, set out with its dictionary and rules."""

    engine: Engine
    position: Position
    warnings: list[str]

    @property
    def version(self) -> Version:
        return self.engine.version

    @property
    def rack(self) -> str:
        return as_typed(self.engine.rules.tiles, self.position.rack)

    @property
    def other_rack(self) -> str:
        return as_typed(self.engine.rules.tiles, self.position.racks[1])

    @property
    def request(self) -> dict[str, Any]:
        """The request that gives this again, in one spelling."""
        rules = self.engine.rules
        request = {
            "cgp": self.position.to_cgp(),
            "ruleset": rules.code,
            "dictionary": lookup.name_of(self.version),
        }
        usual = rules.premiums == Ruleset.named(rules.code).premiums
        return request if usual else request | {"premiums": write_premiums(rules.premiums)}

    def after(self, play: Play) -> Position:
        return self.position.after(play.laid, play.score, self.engine.rules.tiles.split(play.leave))

    def marked(self, *plays: Play) -> list[MarkedPlay]:
        words = [word for play in plays for word in play.words]
        common = set(compress(words, self.engine.book.flagged(words, Flag.COMMON)))
        rude = set(compress(words, self.engine.book.flagged(words, Flag.OFFENSIVE)))
        return [
            MarkedPlay(
                **vars(play),
                common=common.issuperset(play.words),
                offensive=not rude.isdisjoint(play.words),
            )
            for play in plays
        ]


@dataclass(frozen=True)
class Answer:
    table: Table

    @property
    def version(self) -> Version:
        return self.table.version


def set_table(
    user: Visitor,
    cgp: str = "",
    rack: str | None = None,
    dictionary: str = "",
    ruleset: str = "",
    premiums: str = "",
    other_rack: str = "",
) -> Table:
    """`cgp` may also be 15 lines of text. `rack` replaces the mover's, and `other_rack` the next one."""
    version, warnings = engines.choose(user, dictionary, operation_in(cgp, "lex"))
    ruleset = ruleset or ruleset_for(operation_in(cgp, "bdn"))
    engine = Engine.of(version, ruleset, premiums, refusals.refused_by(user, version))
    position = Position.from_text(cgp, engine.rules.tiles) if cgp else Position()
    if rack is not None:
        position = position.with_rack(read_rack(engine, rack, "rack", _("The rack")))
    if other_rack:
        known = read_rack(engine, other_rack, "other_rack", _("Your opponent's rack"))
        position = replace(position, racks=(position.rack, known, *position.racks[2:]))
    warnings += engine.finder.warnings(position)
    warnings += proofread(position.board, engine.rules.tiles, engine.book.lexicon)
    return Table(engine, position, warnings + engine.caveats())


def read_rack(engine: Engine, text: str, field: str, name: str) -> tuple[str, ...]:
    rack = read_tiles(engine.book, engine.rules.tiles, text, field, name)
    if len(rack) > RACK_SIZE:
        message = _("%(name)s has %(count)d tiles; the most is %(most)d.")
        raise PuzzleError(field, message % {"name": name, "count": len(rack), "most": RACK_SIZE})
    return rack
