"""An endgame as a job: its leading plays, each with its line. A part hands its table on to the next."""

import math
import time
from collections.abc import Sequence
from dataclasses import astuple
from typing import Literal, TypedDict

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.endgame import Endgame, Ending, require_endgame
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import read_plays
from solver.scrabble.lookahead.reasons import endgame_reason
from solver.scrabble.lookahead.solving import Finding, Limit
from solver.scrabble.plays import Suggestion, suggestion
from solver.scrabble.position import Position
from solver.scrabble.tiles import write
from solver.search import Json, Search

DEFAULT_SECONDS, MAX_SECONDS = 20, 300
SECONDS_IN_PART = 2
LEADERS = 5
# The best play's share of a part's time, while it is not proven.
BEST_SHARE = 0.8


class SolvedPlay(Suggestion):
    value: int
    proven: bool
    line: list[Suggestion]


class SolvedEndgame(TypedDict):
    method: Literal["endgame"]
    value: int
    proven: bool
    line: list[str]
    lead: int  # The mover's, before the line.
    other_rack: str
    plays: list[SolvedPlay]  # The leaders and those named, best first.
    reason: str
    assumes_both_turns: bool  # The position does not show whether the other player has had their last turn.


class EndgameSearch(Search):
    def __init__(
        self,
        finder: PlayFinder,
        position: Position,
        seconds: float = DEFAULT_SECONDS,
        plays: Sequence[str] = (),
    ) -> None:
        """`plays` are notations, valued beside the leaders."""
        if not 0 < seconds <= MAX_SECONDS:
            raise PuzzleError("seconds", Say.seconds_range(most=MAX_SECONDS))
        self.outlook, self.seconds = Outlook(finder, position), seconds
        require_endgame(self.outlook)
        self.named = read_plays(self.outlook, plays)

    def plan(self) -> list[int]:
        return [1] * math.ceil(self.seconds / SECONDS_IN_PART)

    def run_part(self, part: int, so_far: Json) -> Json:
        parts = len(self.plan())
        limit, endgame = Limit(deadline=time.monotonic() + self.seconds / parts), Endgame(self.outlook)
        if so_far:
            endgame.solver.load_table(so_far["table"])
            endgame.findings |= {name: Finding(*found) for name, found in so_far["findings"].items()}
        outcome = {"shown": self._shown(self._endings(endgame, limit))}
        if part + 1 == parts or self.is_done(outcome):
            return outcome
        findings = {name: astuple(found) for name, found in endgame.findings.items()}
        return outcome | {"table": endgame.solver.saved_table(), "findings": findings}

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome

    def is_done(self, so_far: Json) -> bool:
        return all(play["proven"] for play in so_far["shown"]["plays"])

    def result(self, so_far: Json) -> SolvedEndgame | None:
        return so_far and so_far["shown"]

    def _endings(self, endgame: Endgame, limit: Limit) -> list[Ending]:
        """Each leader is the best of the plays that are not yet listed. A pass is always a play."""
        leaders = min(LEADERS, len(self.outlook.finder.plays(endgame.position)) + 1)
        best, tag = endgame.best(limit.share(BEST_SHARE))
        endings, barred = {best.line[0].notation: best}, [tag]
        for left in range(leaders - 1, 0, -1):
            ending, tag = endgame.best(limit.share(1 / (left + len(self.named))), barred)
            endings[ending.line[0].notation] = ending
            barred.append(tag)
        for place, play in enumerate(self.named):
            if play.notation not in endings:
                endings[play.notation] = endgame.after(play, limit.share(1 / (len(self.named) - place)))
        return list(endings.values())

    def _shown(self, endings: list[Ending]) -> SolvedEndgame:
        # Only the first search, which left out no play, can prove that a line is the best of all.
        proven = endings[0].proven
        endings = sorted(endings, key=lambda ending: -ending.value)
        best, tiles = endings[0], self.outlook.turn.rules.tiles
        return {
            "method": "endgame",
            "value": best.value,
            "proven": proven,
            "line": [play.notation for play in best.line],
            "lead": self.outlook.lead,
            "other_rack": write(tiles.sorted(self.outlook.dealt().racks[1])),
            "plays": [_solved(ending) for ending in endings],
            "reason": endgame_reason(endings, last_turns=self.outlook.finish.last_turns),
            "assumes_both_turns": self.outlook.assumes_both_turns,
        }


def _solved(ending: Ending) -> SolvedPlay:
    line = [suggestion(play) for play in ending.line]
    return {**line[0], "value": ending.value, "proven": ending.proven, "line": line}
