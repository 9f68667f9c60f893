"""Reading the text that Octordle, Quordle or Wordle gives a player to share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import pairwise
from typing import NamedTuple

from solver.errors import PuzzleError
from solver.messages import paragraph
from solver.messages.octordle import Say
from solver.octordle.messaging import Post, last_name_in, posts_in
from solver.octordle.rules import LIMITS, MODES, PRESETS, Rules, limits_of
from solver.octordle.squares import GAP, fault_of_one_board, fault_of_pairs, restore_squares, rows_after

MAX_LENGTH = 20_000
BOARDS = PRESETS["octordle"]
# A new day, and so a new puzzle, begins here first.
EARLIEST_ZONE = timezone(timedelta(hours=14))
KEYCAP = "\u20e3"
# Each turn's emoji, and the name that chat programs leave in its place when it is copied.
_NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten"]
_NAMES += [f"clock{hour}" for hour in (11, 12, 1, 2, 3)]
_EMOJI = [f"{digit}{KEYCAP}" for digit in range(1, 10)] + list("🔟🕚🕛🕐🕑🕒")
TURNS: dict[str, int | None] = {
    **{emoji: turn for turn, emoji in enumerate(_EMOJI, 1)},
    **{circled: turn for turn, circled in enumerate("⓫⓬⓭⓮⓯", 11)},
    **{f":{name}:": turn for turn, name in enumerate(_NAMES, 1)},
    **dict.fromkeys(["🟥", ":red_square:", ":large_red_square:"]),
}

TILE = re.compile("|".join(TURNS))
NUMBER = rf"{GAP} \#? [ ]? (?P<number> \d{{1,3}} [,.'’ \xa0\u202f] \d{{3}} | \d{{1,9}} ) (?!{KEYCAP})"
# Quordle's headings for three of its modes do not name it.
SHARE = re.compile(
    rf"""
    (?: (?P<daily>daily) \s+ (?: (?P<before>[a-z]+) \s+ )? | (?P<bare>{"|".join(MODES)}) \s+ )?
    (?: (?P<game>octordle|quordle) (?: [ ]+ (?P<after>[a-z]+) )?
      | (?<=daily\ extreme\ ) | (?<=daily\ rescue\ ) | (?<=daily\ chill\ ) )
    {NUMBER}
    (?P<tiles> (?: {GAP} (?:{TILE.pattern}) )* )
    (?: {GAP} score {GAP} :? {GAP} (?P<score>\d{{1,4}}) (?!\d) )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
# On a round-numbered day, an emoji comes before the turn.
WORDLE = re.compile(rf"\bwordle {NUMBER} \W{{1,6}} (?P<turn>[1-6X])/6", re.IGNORECASE | re.VERBOSE)

SolvedAt = tuple[int | None, ...]


@dataclass(frozen=True)
class Share:
    mode: str
    number: int
    solved_at: SolvedAt
    score: int

    @property
    def boards(self) -> int:
        return len(self.solved_at)

    @property
    def day(self) -> date | None:
        first_day = limits_of(self.boards, self.mode).first_day
        return first_day + timedelta(self.number) if first_day else None

    @property
    def table_day(self) -> date | None:
        """The day in whose table it belongs. Only the classic games have tables."""
        return self.day if self.mode == "classic" else None

    @property
    def puzzle(self) -> tuple[str, int] | tuple[str, int, int]:
        """What a player has one result for. Octordle's are stored under their mode and number alone."""
        return (self.mode, self.number) if self.boards == BOARDS else (self.mode, self.number, self.boards)


@dataclass(frozen=True)
class Paste:
    shares: list[Share]  # Each different result, Octordle's first. There is at least one.
    unreadable: list[str]  # What is wrong with each of the others.
    senders: dict[Share, list[str]]  # The names that the chat gives, where it gives any.


class Found(NamedTuple):
    """One result in a message."""

    share: Share | None
    fault: str  # Why it cannot be read, if it has no `share`.
    sender: str
    rows: list[str]
    lead: str  # What stands between it and the result before it, or the start of the message.


def read_paste(text: str, now: datetime | None = None) -> Paste:
    """The results in a text, whatever chat is around them. It is refused only if none can be read."""
    if len(text) > MAX_LENGTH:
        raise PuzzleError("text", Say.text_too_long(count=len(text), most=MAX_LENGTH))
    senders: dict[Share, list[str]] = {}
    unreadable = []
    for found in (found for post in posts_in(text) for found in results_in(post, now)):
        if not found.share:
            unreadable.append(found.fault)
            continue
        names = senders.setdefault(found.share, [])
        if found.sender and found.sender not in names:
            names.append(found.sender)
    shares = sorted(senders, key=lambda share: -share.boards)
    paste = Paste(shares, list(dict.fromkeys(unreadable)), senders)
    if not shares:
        raise PuzzleError("text", paragraph(*paste.unreadable) or Say.no_result())
    return paste


def results_in(post: Post, now: datetime | None = None) -> Iterator[Found]:
    # Most of a chat is talk, and this is much quicker than the patterns.
    lowered = post.text.lower()
    if "ordle" not in lowered and "daily" not in lowered:
        return
    latest_day = (now or datetime.now(UTC)).astimezone(EARLIEST_ZONE).date()
    text = restore_squares(post.text)
    matches = sorted([*filter(_is_result, SHARE.finditer(text)), *WORDLE.finditer(text)], key=re.Match.start)
    stops = [*(match.start() for match in matches[1:]), len(text)]
    starts = [0, *(match.end() for match in matches)]
    for start, match, stop in zip(starts, matches, stops, strict=False):
        lead, rows = text[start : match.start()], rows_after(text, match.end(), stop)
        sender = post.sender or last_name_in(lead)
        try:
            yield Found(_share(match, rows, latest_day), "", sender, rows, lead)
        except PuzzleError as error:
            yield Found(None, error.message, sender, rows, lead)


def _is_result(match: re.Match[str]) -> bool:
    """Chat may name a puzzle too. With no tile that can be read, only the game's own heading counts."""
    return bool(match["tiles"] or match["daily"])


def _share(match: re.Match[str], rows: list[str], latest_day: date) -> Share:
    game, mode = _game_and_mode(match)
    number, boards = int(re.sub(r"\D", "", match["number"])), PRESETS[game]
    name = f"{mode.title()} {game.title()} #{number}".removeprefix("Classic ")
    if mode not in LIMITS[boards]:
        raise PuzzleError("text", Say.mode_not_recorded(name=name, modes=LIMITS[boards]))
    rules, solved_at = Rules(boards, mode), _solved_at(match)
    fault = (
        _fault_of_number(name, rules, number, latest_day)
        or _fault_of_tiles(name, rules, solved_at)
        or _fault_of_score(name, rules, solved_at, match.groupdict().get("score"))
        or _fault_of_rows(name, rules, solved_at, rows)
    )
    if fault:
        raise PuzzleError("text", fault)
    return Share(mode, number, solved_at, rules.score(solved_at))


def _game_and_mode(match: re.Match[str]) -> tuple[str, str]:
    if match.re is WORDLE:
        return "wordle", "classic"
    mode = match["before"] or match["bare"] or match["after"] or "classic"
    return (match["game"] or "quordle").lower(), mode.lower()


def _solved_at(match: re.Match[str]) -> SolvedAt:
    if match.re is WORDLE:
        return (int(match["turn"]) if match["turn"].isdigit() else None,)
    return tuple(TURNS[tile] for tile in TILE.findall(match["tiles"].lower()))


def _fault_of_number(name: str, rules: Rules, number: int, latest_day: date) -> str:
    first_day = limits_of(rules.boards, rules.mode).first_day
    if first_day and number > (latest := (latest_day - first_day).days):
        return Say.future_puzzle(name=name, latest=latest)
    return ""


def _fault_of_tiles(name: str, rules: Rules, solved_at: SolvedAt) -> str:
    if len(solved_at) != rules.boards:
        return Say.tiles_missing(name=name, count=len(solved_at), boards=rules.boards)
    turns = [turn for turn in solved_at if turn]
    if (latest := max(turns, default=0)) > rules.turn_limit:
        return Say.tile_past_limit(name=name, most=rules.turn_limit, turn=latest)
    if rules.in_sequence:
        # A board whose word was already played is solved on the same turn as the one before it.
        for board, (before, turn) in enumerate(pairwise(solved_at), 1):
            if turn and (before is None or turn < before):
                return Say.out_of_order(name=name, later=board + 1, earlier=board)
    elif repeated := [turn for turn in turns if turns.count(turn) > 1]:
        return Say.two_on_one_turn(name=name, turn=repeated[0])
    return ""


def _fault_of_score(name: str, rules: Rules, solved_at: SolvedAt, printed: str | None) -> str:
    score = rules.score(solved_at)
    if printed is None or int(printed) == score:
        return ""
    fault = Say.other_score(name=name, printed=printed, score=score)
    return paragraph(fault, Say.may_be_cut_off()) if str(score).startswith(printed) else fault


def _fault_of_rows(name: str, rules: Rules, solved_at: SolvedAt, rows: list[str]) -> str:
    if rules.boards == 1:
        return fault_of_one_board(name, rows, solved_at[0], rules.turn_limit)
    # In Sequence, only the first board is sure to have a row for every turn.
    return fault_of_pairs(name, rows, solved_at[:1] if rules.in_sequence else solved_at, rules.turn_limit)
