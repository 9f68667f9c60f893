"""Reading the text that Octordle gives a player to share."""

import re
from dataclasses import dataclass

from solver.errors import PuzzleError
from solver.octordle.rules import MODES, Rules

MAX_LENGTH = 20_000
BOARDS = 8
KEYCAP = "\u20e3"
# Each turn's emoji, and the name that chat programs leave in its place when it is copied.
_NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten"]
_NAMES += [f"clock{hour}" for hour in (11, 12, 1, 2, 3)]
_EMOJI = [f"{digit}{KEYCAP}" for digit in range(1, 10)] + list("🔟🕚🕛🕐🕑🕒")
TURNS: dict[str, int | None] = {
    **{emoji: turn for turn, emoji in enumerate(_EMOJI, 1)},
    **{f":{name}:": turn for turn, name in enumerate(_NAMES, 1)},
    **dict.fromkeys(["🟥", ":red_square:", ":large_red_square:"]),
}

INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
TILE = re.compile("|".join(TURNS))
GAP = r"[\s>*_|]{0,40}"
SHARE = re.compile(
    rf"""
    (?: daily \s+ (?P<before>[a-z]+) \s+ | (?P<bare>{"|".join(MODES)}) \s+ )?
    octordle (?: [ ]+ (?P<after>[a-z]+) )? {GAP} \#? [ ]?
    (?P<number> \d{{1,3}} [,.'’ \xa0\u202f] \d{{3}} | \d{{1,6}} ) (?!{KEYCAP})
    (?P<tiles> (?: {GAP} (?:{TILE.pattern}) )+ )
    (?: {GAP} score {GAP} :? {GAP} (?P<score>\d{{1,4}}) (?!\d) )?
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Share:
    mode: str
    number: int
    solved_at: tuple[int | None, ...]
    score: int  # As printed: Rescue and Extreme count in their own ways.


def read_shares(text: str) -> list[Share]:
    """Each different result in the text, whatever chat is around it. There is at least one."""
    if len(text) > MAX_LENGTH:
        raise PuzzleError("text", f"The text has {len(text):,} characters; the most is {MAX_LENGTH:,}.")
    shares = [_share(match) for match in SHARE.finditer(INVISIBLE.sub("", text))]
    if not shares:
        raise PuzzleError(
            "text",
            "There is no Octordle result here. It starts with a line such as “Daily Octordle #1234”, "
            "and the eight number tiles follow.",
        )
    return list(dict.fromkeys(shares))


def _share(match: re.Match[str]) -> Share:
    mode = (match["before"] or match["bare"] or match["after"] or "classic").lower()
    if mode not in MODES:
        raise PuzzleError("text", f"Only these modes can be recorded: {', '.join(MODES)}.")
    rules = Rules(BOARDS, mode)
    number = int(re.sub(r"\D", "", match["number"]))
    solved_at = tuple(TURNS[tile] for tile in TILE.findall(match["tiles"].lower()))
    if len(solved_at) != BOARDS:
        raise PuzzleError("text", f"Octordle #{number} has {len(solved_at)} tiles here, not {BOARDS}.")
    if (latest := max(turn or 0 for turn in solved_at)) > rules.turn_limit:
        raise PuzzleError("text", f"A tile says turn {latest}, but that mode has {rules.turn_limit} turns.")
    if match["score"]:
        return Share(mode, number, solved_at, int(match["score"]))
    if rules.given_guesses:
        raise PuzzleError("text", "A Rescue result needs its “Score” line.")
    return Share(mode, number, solved_at, rules.score(solved_at))
