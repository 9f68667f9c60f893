"""Reading GCG, the usual record of a game: `#` pragmas, and a line for each event."""

import re
import unicodedata
from dataclasses import dataclass, field

from solver.decoding import END_OF_FILE, DecodingError, declared_in, decode
from solver.errors import PuzzleError
from solver.lexicon import BLANK, Language
from solver.messages import paragraph
from solver.messages.scrabble import Say
from solver.scrabble.game.turn import MOVES, Kind, kind_of
from solver.scrabble.rules import MAX_PLAYERS, ruleset_for
from solver.scrabble.tiles import quoted

FIELD = "file"
MAX_CHARACTERS = 200_000
MAX_EVENTS = 2000  # An export may make up several lines for one turn.
MAX_NAME = 60
UNNAMED = "Opponent"
# Other programs refuse pragmas that they do not know, so ours go in the description, joined by ";".
DESCRIBED = "Played with the dictionary "
OUR_PRAGMAS = "Kept by Puzzlesite: "
# They also find pragmas and turns in the middle of a line, so free text is written with the wide forms.
DISARMED = {ord("#"): "\uff03", ord(">"): "\uff1e"}
ARMED = {ord(wide): chr(plain) for plain, wide in DISARMED.items()}

EVENT = re.compile(
    r""">(?P<nick>[^:]+):\ ?
    (?:(?P<rack>[^\ (0-9-][^\ 0-9]*)\ )?
    (?P<action>-\S*|\([^\ ()]*\)|(?:[0-9]{1,2}[a-z]|[a-z][0-9]{1,2})\ \S+)
    \ \+?(?P<score>-?[0-9]{1,6})\ (?P<total>[+-]?[0-9]{1,6})(?:\ .*)?""",
    re.VERBOSE | re.IGNORECASE,
)
PRAGMA = re.compile("#[a-z]", re.IGNORECASE)
NOT_TEXT = re.compile("[\0\ud800-\udfff]")


@dataclass
class Event:
    line: int
    player: int
    rack: str
    action: str
    score: int
    total: int
    notes: list[str] = field(default_factory=list)
    is_ours: bool = False  # A note of our own export's has said just what it stands for.

    @property
    def kind(self) -> Kind:
        return kind_of(self.action)


@dataclass
class Record:
    # Names by nickname. Where two share one, they are "nick" and "nick 2".
    players: dict[str, str] = field(default_factory=dict)
    pragmas: dict[str, str] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    @property
    def names(self) -> tuple[str, ...]:
        """Nicknames tell two players of one name apart. A short record may show only one player."""
        names = tuple(self.players.values())
        names = names if len(set(names)) == len(names) else tuple(self.players)
        return names if len(names) > 1 else (*names, UNNAMED)

    @property
    def dictionary(self) -> str:
        return dictionary_in(self.pragmas.get("lexicon", ""), self.pragmas.get("description", ""))

    @property
    def ruleset(self) -> str:
        return ruleset_for(self.pragmas.get("board-layout", ""))

    def player_named(self, name: str) -> int | None:
        """The place, from 0, of the one who has this name or nickname."""
        players = enumerate(self.players.items())
        return next((place for place, names in players if name.casefold() in map(str.casefold, names)), None)

    def seats_of(self, nick: str) -> list[int]:
        """Quackle calls both players NoName unless it is told otherwise."""
        return [seat for seat, key in enumerate(self.players) if key in (nick, f"{nick} {seat + 1}")]


def dictionary_in(lexicon: str, description: str) -> str:
    described = re.match(f"{DESCRIBED}([^ .]+)", description)
    return lexicon or (described[1] if described else "")


def decode_record(data: bytes, language: Language) -> str:
    """GCG was Latin-1 before it was UTF-8, and not every file says which it is."""
    try:
        return decode(data, declared_in(data, "#character-encoding"), language.old_encodings)[0]
    except DecodingError as error:
        raise PuzzleError(FIELD, paragraph(error.message, Say.save_as_utf8())) from None


def read_gcg(text: str) -> Record:
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(FIELD, Say.record_too_long(count=len(text), most=MAX_CHARACTERS))
    record = Record()
    note: list[str] | None = None  # Where a line goes that continues a pragma's text.
    lines = re.split(r"\r\n?|\n", text.lstrip("\ufeff").rstrip(END_OF_FILE))
    for number, written in enumerate(lines, 1):
        line = " ".join(unicodedata.normalize("NFC", written).split())
        if NOT_TEXT.search(line):
            raise PuzzleError(FIELD, Say.line_not_text(line=number))
        if note is not None and not _ends_note(record, line):
            note.append(line)
        elif line.startswith("#"):
            note = _read_pragma(record, number, line)
        elif line.startswith(">"):
            record.events.append(_read_event(record, number, line))
            note = None
        elif line:
            raise PuzzleError(FIELD, Say.line_has_no_mark(line=number, text=quoted(line)))
    if not record.players:
        raise PuzzleError(FIELD, Say.record_empty())
    for pragma in record.pragmas.get("description", "").partition(OUR_PRAGMAS)[2].split(";"):
        name, _, value = pragma.strip().partition(" ")
        record.pragmas[name] = value
    return record


def _ends_note(record: Record, line: str) -> bool:
    """A note may hold “>50% wins” or “#1 play”. A player's mistyped turn must not pass for a part of it."""
    nick, _, rest = line[1:].partition(":")
    like_a_turn = line.startswith(">") and record.seats_of(nick.strip()) and re.search("[0-9]", rest)
    return bool(like_a_turn or EVENT.fullmatch(line) or PRAGMA.match(line))


def _read_pragma(record: Record, number: int, line: str) -> list[str] | None:
    name, _, value = line[1:].partition(" ")
    value = value.translate(ARMED) if name in ("note", "title") else value
    if re.fullmatch("player[0-9]", name):
        nick, _, full_name = value.partition(" ")
        if not nick:
            raise PuzzleError(FIELD, Say.no_nickname(line=number))
        if nick in record.players and int(name[-1]) <= len(record.players):
            raise PuzzleError(FIELD, Say.player_named_twice(line=number, player=name[-1]))
        _add_player(record, number, nick, full_name)
    elif name == "note" and record.events:
        record.events[-1].notes.append(value)
        return record.events[-1].notes
    else:
        record.pragmas[name] = value
    return [] if name in ("note", "description", "comment") else None


def _add_player(record: Record, number: int, nick: str, name: str) -> None:
    if len(record.players) == MAX_PLAYERS:
        raise PuzzleError(FIELD, Say.fifth_player(line=number, most=MAX_PLAYERS))
    key = f"{nick} {len(record.players) + 1}" if nick in record.players else nick
    record.players[key] = (name or nick)[:MAX_NAME]


def _read_event(record: Record, number: int, line: str) -> Event:
    match = EVENT.fullmatch(line)
    if not match:
        raise PuzzleError(FIELD, Say.line_unreadable(line=number, text=quoted(line)))
    if len(record.events) == MAX_EVENTS:
        raise PuzzleError(FIELD, Say.too_many_lines(line=number, most=MAX_EVENTS))
    nick = match["nick"].strip()
    if nick not in record.players:
        if len(record.players) >= 2:
            raise PuzzleError(FIELD, Say.unknown_player(line=number, player=quoted(nick)))
        _add_player(record, number, nick, "")
    # A lone underscore is how Quackle writes a rack that it does not know.
    rack = "" if match["rack"] in (None, "_") else match["rack"].replace("_", BLANK)
    event = Event(number, 0, rack, match["action"], int(match["score"]), int(match["total"]))
    if event.kind in (Kind.EXCHANGE, Kind.TILES_LEFT):
        event.action = event.action.replace("_", BLANK)
    event.player = _seat(record, record.seats_of(nick), event)
    return event


def _seat(record: Record, seats: list[int], event: Event) -> int:
    """Players who share a nickname take turns. A bonus or a penalty is for the one whose total it fits."""
    last = next((earlier.player for earlier in reversed(record.events) if earlier.kind in MOVES), -1)
    if event.kind in MOVES:
        return next((seat for seat in seats if seat > last), seats[0])
    totals = {earlier.player: earlier.total for earlier in record.events}
    return max(seats, key=lambda seat: (totals.get(seat, 0) + event.score == event.total, seat == last))
