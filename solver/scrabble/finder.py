"""`PlayFinder`: every legal play in a position, and the verdict on a play that someone enters."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import BLANK, Lexicon
from solver.lexicon.language import capital
from solver.messages import paragraph
from solver.messages.scrabble import Say
from solver.scrabble._kernels.best import best_play, new_desk
from solver.scrabble._kernels.engine import CENTS, Engine, rules_record
from solver.scrabble._kernels.workspace import every_play
from solver.scrabble.equity import NO_NETWORK, NO_WEIGHTS, Leaves, english_leaves, english_network
from solver.scrabble.placement import FIELD, Placement, marks_blanks, read_placement
from solver.scrabble.plays import PASS, Play, Plays, Turn
from solver.scrabble.position import ENGLISH, Position, read_rack
from solver.scrabble.rules import Ruleset
from solver.scrabble.tilegraph import tile_graph, word_map
from solver.scrabble.tiles import quoted, write

# CGP operations that set a rule, those that name a part of the game, and those that change no play.
RULE_OPERATIONS = {"bb": "bingo_bonus", "etl": "exchange_limit"}
NAMING_OPERATIONS = {"bdn": "board", "ld": "tiles", "var": "variant"}
IDLE_OPERATIONS = {"cr", "gid", "lex", "lm", "lt", "mcnz", "oru", "ti", "tmr", "to"}


@dataclass(frozen=True)
class Verdict:
    play: Play
    rank: int  # By score; equal plays share a rank.
    equity_rank: int
    count: int  # Of the position's placements.
    # Of what it is ranked among by equity: those, the exchanges, and a pass if it is one.
    choice_count: int


class UnknownWordsError(PuzzleError):
    """A play is legal but for these words."""

    def __init__(self, words: list[str], capital: Callable[[str], str] = capital) -> None:
        super().__init__(FIELD, Say.words_unknown(words=map(capital, words), count=len(words)))
        self.words = words


class PlayFinder:
    """Standard English rules unless told otherwise. English tiles get the shipped leave values by default.

    It accepts any word of `lexicon`. If `sure` is a part of that, it finds and searches only those words.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        rules: Ruleset | None = None,
        leaves: Leaves | None = None,
        sure: Lexicon | None = None,
    ) -> None:
        self.lexicon = lexicon
        self.sure = lexicon if sure is None else sure
        self.rules = rules or Ruleset.named()
        self.cells = tile_graph(self.sure, self.rules.tiles)
        is_english = self.rules.tiles.name == ENGLISH.name
        self.leaves = leaves or (english_leaves(self.rules.code) if is_english else None)
        self.weights = self.leaves.weights(self.rules.tiles) if self.leaves else NO_WEIGHTS
        self.network = english_network() if is_english else NO_NETWORK

    def finding(self, words: Lexicon) -> "PlayFinder":
        """The same, but for the words that it finds."""
        return PlayFinder(self.lexicon, self.rules, self.leaves, words)

    def plays(self, position: Position) -> Plays:
        """Every legal placement, highest score first."""
        turn = self.turn(position)
        return Plays(turn, every_play(self.cells, turn.board, turn.rack, rules_record(turn.rules)))

    def best(self, position: Position) -> Play:
        """The first of `plays(position).by_equity()`, or else a pass, in a small part of the time."""
        turn = self.turn(position)
        appraisal = turn.appraisal
        engine = self.engine(turn.rules)._replace(network=appraisal.network)
        if appraisal.is_race or position.rack.count(BLANK) > engine.words.most_blanks:
            return (self.plays(position).by_equity()[:1] or [turn.exchanging(0)])[0]
        laid, where, equity = best_play(
            new_desk(), turn.board, appraisal.knowledge, appraisal.worths, turn.most_exchanged, engine
        )
        return turn.unpack(laid, where, equity / CENTS if laid else None)

    def engine(self, rules: Ruleset) -> Engine:
        """What the kernels that look ahead need, under these rules or a position's variation on them."""
        words = word_map(self.sure, rules.tiles)
        return Engine(self.cells, words, rules_record(rules), self.weights, self.network)

    def turn(self, position: Position) -> Turn:
        tiles = self.rules.tiles
        try:
            board = bytearray(tiles.encode(position.board))
            rack, *_ = map(tiles.encode_rack, position.racks)
        except KeyError:
            position.require(tiles)
            raise
        codes = np.frombuffer(board, np.uint8), np.frombuffer(rack, np.uint8)
        return Turn(position, self._rules_of(position), self.cells, self.weights, self.network, *codes)

    def _rules_of(self, position: Position) -> Ruleset:
        rules = self.rules
        for name, rule in RULE_OPERATIONS.items():
            if (value := position.operations.get(name)) is not None:
                if not (value.isdecimal() and len(value) <= 3):
                    raise PuzzleError("cgp", Say.operation_not_a_number(name=name, value=quoted(value)))
                rules = replace(rules, **{rule: int(value)})  # type: ignore[arg-type]
        return rules

    def warnings(self, position: Position) -> list[str]:
        """What is odd about a position that can still be solved."""
        warnings = self.turn(position).surplus()
        for name, value in position.operations.items():
            if name in NAMING_OPERATIONS and not self.rules.follows(NAMING_OPERATIONS[name], value):
                asked = quoted(f"{name} {value}")
                warnings.append(Say.other_rules_asked(asked=asked, rules=self.rules.description))
            elif name not in {*NAMING_OPERATIONS, *RULE_OPERATIONS, *IDLE_OPERATIONS}:
                warnings.append(Say.unknown_operation(name=quoted(name)))
        return warnings

    def judge(self, position: Position, notation: str) -> Verdict:
        """Score and rank a play, an exchange or a pass. An illegal one raises an error that says why."""
        plays, play = self.plays(position), self.read_play(position, notation)
        choices = plays.by_equity()
        is_unlisted = not all(word in self.sure for word in play.words)
        counts = len(plays) + is_unlisted, len(choices) + (is_unlisted or play.notation == PASS)
        return Verdict(play, plays.rank_by_score(play), choices.rank_by_equity(play), *counts)

    def read_play(self, position: Position, notation: str, *, any_words: bool = False) -> Play:
        """As `judge` does, without the ranks. With `any_words`, the dictionary is not asked."""
        turn, notation = self.turn(position), notation.strip()
        if notation.lower() == "pass":
            return turn.exchanging(0)
        if notation.startswith("-"):
            return _exchange(turn, notation[1:])
        return self._placement(turn, notation, any_words)

    def _placement(self, turn: Turn, notation: str, any_words: bool) -> Play:
        tiles, position = self.rules.tiles, turn.position
        placement = read_placement(notation, position.board, tiles)
        placement.require_connected()
        if not marks_blanks(notation, placement, position.rack):
            placement = placement.from_rack(position.rack, turn.rules)
        used = _slots(turn, placement.held(tiles))
        if not any_words and (unknown := self.unknown_words(placement)):
            raise UnknownWordsError(unknown, tiles.capital)
        self._require_longest_tiles(placement)
        return turn.placing(placement, placement.score(turn.rules), used)

    def repeats(self, position: Position, notation: str, made: str) -> bool:
        """Whether a play is one already made, however it is spelled. A blank put elsewhere makes another."""
        tiles = self.rules.tiles
        placement = read_placement(notation, position.board, tiles)
        needed = Counter(placement.held(tiles))
        if marks_blanks(notation, placement, position.rack) and needed <= Counter(position.rack):
            return placement.notation == made
        return tiles.capital(placement.notation) == tiles.capital(made)

    def unknown_words(self, placement: Placement) -> list[str]:
        return [word for word in dict.fromkeys(placement.words(self.rules.tiles)) if word not in self.lexicon]

    def _require_longest_tiles(self, placement: Placement) -> None:
        for run in placement.runs():
            faces = [self.rules.tiles.capital(placement.board[square]) for square in run]
            if (proper := self.rules.tiles.split("".join(faces), greedy=True)) != faces:
                raise PuzzleError(FIELD, Say.misspelled_tiles(faces=write(faces), proper=write(proper)))


def _slots(turn: Turn, tiles: tuple[str, ...]) -> int:
    rack = Counter(turn.position.rack)
    for tile, count in Counter(tiles).items():
        if count > rack[tile]:
            hint = Say.how_to_type_blanks() if BLANK in (tile, *rack) else ""
            raise PuzzleError(FIELD, paragraph(_lack(tile, rack[tile], count), hint))
    return turn.slots_of(tiles)


def _lack(tile: str, held: int, needed: int) -> str:
    if tile == BLANK:
        return Say.too_few_blanks(count=held, needed=needed) if held else Say.no_blank()
    return Say.too_few_of_tile(count=held, tile=tile, needed=needed) if held else Say.no_tile(tile=tile)


def _exchange(turn: Turn, text: str) -> Play:
    tiles = read_rack(text, turn.rules.tiles, FIELD)
    turn.rules.tiles.require(tiles, FIELD, Say.the_exchange())
    used = _slots(turn, tiles)
    if len(tiles) > turn.most_exchanged:
        needed = max(len(tiles), turn.rules.exchange_limit)
        raise PuzzleError(FIELD, Say.bag_too_small(count=needed, bag=turn.bag))
    return turn.exchanging(used)
