"""Rule sets: a board's premium squares, a tile set, the bonus for a bingo, and how a game ends."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files

import numpy as np

from solver.arrayfile import frozen
from solver.errors import PuzzleError
from solver.kernel import accessor
from solver.lexicon import LANGUAGES, Language, Lexicon
from solver.messages.scrabble import Say
from solver.scrabble.tiles import RACK_SIZE, TileSet, quoted, scrabble_tiles

SIZE = 15
SQUARES = SIZE * SIZE
CENTRE = SQUARES // 2
PLAYERS, MAX_PLAYERS = 2, 4  # Board sense and looking ahead are for the usual number.
MAX_TURNS = 250  # Any game is over after so many.
PLAIN = "."
RANDOM_BOARDS = "wordfeud"  # The one game that deals them.
# What each kind of square multiplies: the letter, then the word.
MULTIPLIERS = {PLAIN: (1, 1), "d": (2, 1), "t": (3, 1), "D": (1, 2), "T": (1, 3)}

_DATA = tomllib.loads((files(__package__) / "data" / "rulesets.toml").read_text("utf-8"))
RULESETS: dict[str, str] = {code: game["name"] for code, game in _DATA.items()}


def ruleset_for(board: str) -> str:
    """The rule set whose board a position or a record names, or else the usual one."""
    return board.lower() if board.lower() in RULESETS else "scrabble"


@accessor
def most_exchanged(bag: int, exchange_limit: int) -> int:
    return min(bag, RACK_SIZE) if bag >= exchange_limit else 0


@dataclass(frozen=True)
class Finish:
    """How a game of two ends."""

    idle_turns: int = 6  # So many scoreless turns in a row end it,
    only_passes: bool = False  # if they are all passes,
    needs_score: bool = False  # and if somebody has scored.
    doubles: bool = True  # Going out gains twice the other rack, which then costs its holder nothing.
    last_turns: bool = False  # With the bag empty each player has one more turn. Tiles left do not count.


@dataclass(frozen=True)
class Ruleset:
    code: str
    name: str
    tiles: TileSet
    premiums: str  # A key of MULTIPLIERS for each square, row by row.
    bingo_bonus: int
    exchange_limit: int  # The fewest tiles in the bag that allow an exchange.
    borrows_tiles: bool = False  # This game's own tiles for the language are not known.
    finish: Finish = Finish()

    @staticmethod
    def named(
        code: str = "scrabble", language: Language = LANGUAGES["english"], lexicon: Lexicon | None = None
    ) -> "Ruleset":
        """`lexicon` supplies the letters of a language that has no tiles."""
        if code not in RULESETS:
            raise PuzzleError("ruleset", Say.unknown_ruleset(choices=RULESETS))
        return _ruleset(code, language.code, scrabble_tiles(language, lexicon))

    def with_premiums(self, text: str) -> "Ruleset":
        """The same game on another board."""
        return replace(self, premiums=read_premiums(text))

    def follows(self, aspect: str, name: str) -> bool:
        """Whether a position or a record that gives this name to its board, tiles or variant is this game."""
        names = {
            "board": (self.code, *_DATA.get(self.code, {}).get("board_names", ())),
            "tiles": (self.tiles.name.lower(),),
            "variant": ("classic",),
        }
        return name.lower() in names[aspect]

    def most_exchanged(self, bag: int) -> int:
        """How many tiles may be exchanged while the bag has so many."""
        return most_exchanged(bag, self.exchange_limit)

    @property
    def own_premiums(self) -> str:
        """As `with_premiums` reads them. Empty on the game's usual board."""
        is_usual = self.premiums == Ruleset.named(self.code).premiums
        return "" if is_usual else write_premiums(self.premiums)

    @property
    def description(self) -> str:
        return Say.rules_with_tiles(rules=self.name, tiles=self.tiles.name)

    @cached_property
    def multipliers(self) -> np.ndarray:
        return frozen(np.array([MULTIPLIERS[premium] for premium in self.premiums], np.int64))

    @cached_property
    def is_symmetric(self) -> bool:
        """Whether a first play down is just a first play across, reflected."""
        return self.premiums == "".join(self.premiums[column::SIZE] for column in range(SIZE))


def read_premiums(text: str) -> str:
    """From rows joined by `/`, in which a dot is a plain square and a number a run of them."""
    rows = re.split(r"[/\s]+", text.strip())
    if len(rows) != SIZE:
        raise PuzzleError("premiums", Say.premium_rows(size=SIZE, count=len(rows)))
    rows = [re.sub("[0-9]{1,2}", lambda run: PLAIN * int(run[0]), row) for row in rows]
    for number, row in enumerate(rows, 1):
        if stray := re.search("[^.dtDT]", row):
            raise PuzzleError("premiums", Say.unknown_premium(row=number, character=quoted(stray[0])))
        if len(row) != SIZE:
            raise PuzzleError("premiums", Say.premium_row_squares(row=number, count=len(row), size=SIZE))
    return "".join(rows)


def write_premiums(premiums: str) -> str:
    rows = "/".join(premiums[start : start + SIZE] for start in range(0, SQUARES, SIZE))
    return re.sub(r"\.+", lambda run: str(len(run[0])), rows)


@cache
def _ruleset(code: str, language: str, tiles: TileSet) -> Ruleset:
    game = _DATA[code]
    own = game.get("tiles", {}).get(language)
    if own:
        columns = zip(*(own[column].split() for column in ("faces", "counts", "values")), strict=True)
        tiles = TileSet(
            tiles.name, {face: (int(count), int(value)) for face, count, value in columns}, tiles.capitals
        )
    half = game["board"].split("/")
    premiums = read_premiums("/".join(half + half[-2::-1]))
    borrows = "tiles" in game and not own
    exchange_limit = game.get("exchange_limits", {}).get(language, game["exchange_limit"])
    finish = Finish(**game["finish"])
    return Ruleset(code, game["name"], tiles, premiums, game["bingo_bonus"], exchange_limit, borrows, finish)
