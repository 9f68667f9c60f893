"""Reading GCG, the usual record of a game: `#` pragmas, and a line for each event."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

import chardet

from solver.errors import PuzzleError
from solver.lexicon import Language
from solver.scrabble.position import MAX_PLAYERS
from solver.scrabble.tiles import quoted

FIELD = "file"
MAX_CHARACTERS = 200_000
MAX_EVENTS = 300
MAX_NAME = 60

EVENT = re.compile(
    r""">(?P<nick>[^:]+):\ ?
    (?:(?P<rack>[^\ (0-9-][^\ 0-9]*)\ )?
    (?P<action>-\S*|\([^\ ()]*\)|(?:[0-9]{1,2}[a-z]|[a-z][0-9]{1,2})\ \S+)
    \ \+?(?P<score>-?[0-9]{1,6})\ (?P<total>[+-]?[0-9]{1,6})(?:\ .*)?""",
    re.VERBOSE | re.IGNORECASE,
)


class Kind(StrEnum):
    PLAY = "play"
    EXCHANGE = "exchange"
    PASS = "pass"
    WITHDRAWAL = "withdrawal"
    CHALLENGE = "challenge"
    TIME = "time"
    TILES_LEFT = "tiles_left"


TURNS = (Kind.PLAY, Kind.EXCHANGE, Kind.PASS)
FIXED_ACTIONS = {"-": Kind.PASS, "--": Kind.WITHDRAWAL, "(challenge)": Kind.CHALLENGE, "(time)": Kind.TIME}


@dataclass
class Event:
    line: int
    player: int
    rack: str
    action: str
    score: int
    total: int
    notes: list[str] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        by_first_character = {"-": Kind.EXCHANGE, "(": Kind.TILES_LEFT}.get(self.action[0], Kind.PLAY)
        return FIXED_ACTIONS.get(self.action.lower(), by_first_character)


@dataclass
class Record:
    players: dict[str, str] = field(default_factory=dict)  # Names by nickname.
    pragmas: dict[str, str] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        """Nicknames tell two players of one name apart."""
        names = list(self.players.values())
        return names if len(set(names)) == len(names) else list(self.players)


def decode_record(data: bytes, language: Language) -> str:
    """GCG was Latin-1 before it was UTF-8, and few files say which they are."""
    likely = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *language.old_encodings)
    encoding = chardet.detect(data, include_encodings=likely, max_bytes=len(data) + 1, compat_names=False)[
        "encoding"
    ]
    if not encoding:
        raise PuzzleError(FIELD, "The file is not text. A game record is a text file that ends in .gcg.")
    return data.decode(encoding, "replace")


def read_gcg(text: str) -> Record:
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(FIELD, f"The record has {len(text):,} characters; the most is {MAX_CHARACTERS:,}.")
    record = Record()
    note: list[str] | None = None  # Where a line goes that continues a pragma's text.
    for number, written in enumerate(re.split(r"\r\n?|\n", text.lstrip("\ufeff")), 1):
        line = " ".join(written.split())
        if "\0" in line:
            raise PuzzleError(FIELD, f"Line {number} cannot be read: it is not text.")
        if line.startswith("#"):
            note = _read_pragma(record, number, line)
        elif line.startswith(">"):
            record.events.append(_read_event(record, number, line))
            note = None
        elif note is not None:
            note.append(line)
        elif line:
            raise PuzzleError(
                FIELD, f"Line {number} cannot be read: {quoted(line)} starts with neither > nor #."
            )
    if not any(event.kind in TURNS for event in record.events):
        raise PuzzleError(
            FIELD, "The record has no turns. A turn looks like “>ann: AEINRST 8D RETAINS +66 66”."
        )
    return record


def _read_pragma(record: Record, number: int, line: str) -> list[str] | None:
    name, _, value = line[1:].partition(" ")
    if re.fullmatch("player[0-9]", name):
        nick, _, full_name = value.partition(" ")
        if not nick or nick in record.players:
            raise PuzzleError(
                FIELD, f"Line {number} cannot be read: each player needs a nickname of their own."
            )
        _add_player(record, number, nick, full_name)
    elif name == "note" and record.events:
        record.events[-1].notes.append(value)
        return record.events[-1].notes
    else:
        record.pragmas[name] = value
    return [] if name in ("note", "description", "comment") else None


def _add_player(record: Record, number: int, nick: str, name: str) -> None:
    if len(record.players) == MAX_PLAYERS:
        raise PuzzleError(FIELD, f"Line {number} brings in a fifth player; the most is {MAX_PLAYERS}.")
    record.players[nick] = (name or nick)[:MAX_NAME]


def _read_event(record: Record, number: int, line: str) -> Event:
    match = EVENT.fullmatch(line)
    if not match:
        raise PuzzleError(
            FIELD, f"Line {number} cannot be read: {quoted(line)} should be like “>ann: ACT 8G CAT +10 10”."
        )
    if len(record.events) == MAX_EVENTS:
        raise PuzzleError(FIELD, f"Line {number} is past the limit of {MAX_EVENTS} turns.")
    nick = match["nick"].strip()
    if nick not in record.players:
        if len(record.players) >= 2:
            raise PuzzleError(
                FIELD, f"Line {number} is a turn by {quoted(nick)}, who is not one of the players."
            )
        _add_player(record, number, nick, "")
    player = list(record.players).index(nick)
    return Event(
        number, player, match["rack"] or "", match["action"], int(match["score"]), int(match["total"])
    )
