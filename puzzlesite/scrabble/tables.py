"""A position, set out with its dictionary and rules: what every feature with a board starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.scrabble import engines
from puzzlesite.scrabble.engines import DEFAULT_RULESET, Engine
from solver.errors import PuzzleError
from solver.lexicon.glossary import Flag
from solver.scrabble import Play, Position
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.position import operation_in
from solver.scrabble.proofreading import MOST_NAMED, proofread, words_on
from solver.scrabble.rack import as_typed, read_tiles
from solver.scrabble.rules import ruleset_for
from solver.scrabble.tiles import RACK_SIZE

MAX_PREMIUMS_TYPED = 400

Scores = tuple[int | None, int | None]  # The player's and their opponent's.
NO_SCORES: Scores = (None, None)


@dataclass(frozen=True)
class MarkedPlay(Play):
    rare_words: tuple[str, ...] = ()
    doubtful_words: tuple[str, ...] = ()
    offensive: bool = False  # One of its words is.

    @property
    def common(self) -> bool:
        return not self.rare_words


@dataclass(frozen=True)
class Table:
    """A position, set out with its dictionary and rules."""

    engine: Engine
    position: Position
    warnings: list[str]
    their_turn: bool = False  # The position's mover is the player's opponent.
    lone_score: Scores = NO_SCORES  # One given without the other, which a position cannot hold.

    @property
    def version(self) -> Version:
        return self.engine.version

    @cached_property
    def unlisted_words(self) -> list[str]:
        """The first few on the board that we lack or doubt, though the player's game seems to accept them."""
        words = dict.fromkeys(word for _start, word in words_on(self.position.board, self.engine.rules.tiles))
        return [word for word in words if not self.engine.book.is_sure(word)][:MOST_NAMED]

    @property
    def own_side(self) -> Position:
        """With the player first, whoever is to move."""
        return self.position.turned_to(-1) if self.their_turn else self.position

    @property
    def rack(self) -> str:
        return as_typed(self.engine.rules.tiles, self.own_side.rack)

    @property
    def other_rack(self) -> str:
        return as_typed(self.engine.rules.tiles, self.own_side.racks[1])

    @property
    def scores(self) -> Scores:
        own, other, *_others = self.own_side.scores
        return (own, other) if any(self.position.scores) else self.lone_score

    @property
    def request(self) -> dict[str, Any]:
        """The request that gives this again, in one spelling."""
        rules = self.engine.rules
        request = {
            "cgp": self.position.to_cgp(),
            "ruleset": rules.code,
            "dictionary": lookup.name_of(self.version),
        }
        if premiums := rules.own_premiums:
            request["premiums"] = premiums
        return request | ({"their_turn": "on"} if self.their_turn else {})

    @cached_property
    def _endgame(self) -> Outlook | None:
        try:
            outlook = Outlook(self.engine.finder, self.position)
        except PuzzleError:
            return None
        return outlook if outlook.is_endgame else None

    @property
    def is_endgame(self) -> bool:
        return self._endgame is not None

    def after(self, play: Play) -> Position:
        position = self._endgame.position if self._endgame else self.position
        return position.after(play.laid, play.score, self.engine.rules.tiles.split(play.leave))

    def following(self, play: Play) -> "Table":
        """Once a play is applied. In an endgame the turn changes hands, since both racks are known."""
        position, their_turn = self.after(play), False
        if endgame := self._endgame:
            scores = position.turned_to(1).scores
            position = replace(endgame.following(endgame.dealt(), play), scores=scores)
            their_turn = not self.their_turn
            # A game that is over is shown from the player's side.
            if their_turn and endgame.is_over(position):
                position, their_turn = position.turned_to(1), False
        else:
            # The opponent plays next, and draws.
            position = replace(position, racks=(position.rack, (), *position.racks[2:]))
            position = position.turned_to(-1) if self.their_turn else position
        own, other = self.lone_score
        gains = (0, play.score) if self.their_turn else (play.score, 0)
        lone_score = (None if own is None else own + gains[0], None if other is None else other + gains[1])
        return Table(self.engine, position, [], their_turn, lone_score)

    def marked(self, *plays: Play) -> list[MarkedPlay]:
        words = [word for play in plays for word in play.words]
        common = set(compress(words, self.engine.book.flagged(words, Flag.COMMON)))
        rude = set(compress(words, self.engine.book.flagged(words, Flag.OFFENSIVE)))
        doubtful = set(self.engine.book.doubtful_among(words))
        return [
            MarkedPlay(
                **vars(play),
                rare_words=tuple(word for word in play.words if word not in common),
                doubtful_words=tuple(word for word in play.words if word in doubtful),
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


def board_path(ruleset: str) -> str:
    """Each game has a board page of its own."""
    return reverse("scrabble:board" if ruleset == DEFAULT_RULESET else f"scrabble:{ruleset}")


def board_url(request: Mapping[str, Any]) -> str:
    """Opens a table's request on the page of its game."""
    return f"{board_path(request.get('ruleset', DEFAULT_RULESET))}?{urlencode(request)}"


def set_table(
    user: Visitor,
    cgp: str = "",
    rack: str | None = None,
    dictionary: str = "",
    ruleset: str = "",
    premiums: str = "",
    other_rack: str = "",
    tiles: Sequence[str] = (),
    own_score: int | None = None,
    other_score: int | None = None,
    their_turn: bool = False,
) -> Table:
    """`cgp` may also be 15 lines of text. `rack` replaces the player's, and `other_rack` the next one.

    `tiles` is an edited board. It replaces the CGP's, and the racks and scores that went with that.
    """
    version, warnings = engines.choose(user, dictionary, operation_in(cgp, "lex"))
    ruleset = ruleset or ruleset_for(operation_in(cgp, "bdn"))
    engine = Engine.advising(Vocabulary.of(user, version), ruleset, premiums)
    position = Position.from_text(cgp, engine.rules.tiles) if cgp else Position()
    if their_turn:
        position = position.turned_to(-1)
    if tiles:
        position = position if tuple(tiles) == position.board else position.with_last_move("")
        position = replace(position, board=tuple(tiles), racks=((), (), *position.racks[2:]))
    if rack is not None:
        position = position.with_rack(read_rack(engine, rack, "rack", _("The rack")))
    if other_rack:
        known = read_rack(engine, other_rack, "other_rack", _("Your opponent's rack"))
        position = replace(position, racks=(position.rack, known, *position.racks[2:]))
    lone_score = NO_SCORES
    if tiles or (own_score, other_score) != NO_SCORES:
        position, lone_score = _with_scores(position, own_score, other_score)
    # Only in an endgame of two can the opponent's rack be known.
    their_turn = their_turn and len(position.racks) == 2 and not engine.finder.turn(position).bag
    if their_turn:
        position = position.turned_to(1)
    warnings += engine.finder.warnings(position)
    warnings += proofread(position.board, engine.rules.tiles, engine.book.lexicon)
    return Table(engine, position, warnings + engine.caveats(), their_turn, lone_score)


def _with_scores(position: Position, own: int | None, other: int | None) -> tuple[Position, Scores]:
    """Once tiles are down, a missing score is not 0, and without it the other tells nothing."""
    if None in (own, other) and any(position.board):
        return replace(position, scores=(0,) * len(position.scores)), (own, other)
    return replace(position, scores=(own or 0, other or 0, *position.scores[2:])), NO_SCORES


def read_rack(engine: Engine, text: str, field: str, name: str) -> tuple[str, ...]:
    rack = read_tiles(engine.book, engine.rules.tiles, text, field, name)
    if len(rack) > RACK_SIZE:
        message = _("%(name)s has %(count)d tiles; the most is %(most)d.")
        raise PuzzleError(field, message % {"name": name, "count": len(rack), "most": RACK_SIZE})
    return rack
