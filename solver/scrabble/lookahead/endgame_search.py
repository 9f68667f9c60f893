"""An endgame's leading plays, each with its line. In a job, a part hands its table on to the next."""

import math
import time
from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Literal, TypedDict

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels.endgame import MOST_BARRED
from solver.scrabble.lookahead.endgame import Endgame, Ending, require_endgame
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import contenders
from solver.scrabble.lookahead.reasons import endgame_reason
from solver.scrabble.lookahead.solving import Finding, Limit
from solver.scrabble.plays import Play, Suggestion, suggestion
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
        outlook: Outlook,
        seconds: float = DEFAULT_SECONDS,
        named: Sequence[Play] = (),
        leaders: int = LEADERS,
        nodes: int = Limit.nodes,
    ) -> None:
        """The plays that are named are valued beside the leaders. `nodes` is the most for each."""
        require_seconds(seconds)
        require_endgame(outlook)
        self.outlook, self.seconds, self.named = outlook, seconds, named
        self.leaders, self.nodes = min(leaders, LEADERS), nodes

    def plan(self) -> list[int]:
        return [1] * math.ceil(self.seconds / SECONDS_IN_PART)

    def run_part(self, part: int, so_far: Json) -> Json:
        parts = len(self.plan())
        limit, endgame = Limit(self.nodes, time.monotonic() + self.seconds / parts), Endgame(self.outlook)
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

    def work_for(self, seconds: float) -> Json:
        """In one piece, so that its table stays whole. Once the time is up, a line's guesses are quick."""
        limit, endgame = Limit(self.nodes, time.monotonic() + seconds), Endgame(self.outlook)
        endgame.guess = replace(endgame.guess, deadline=limit.deadline)
        return {"shown": self._shown(self._endings(endgame, limit))}

    def is_done(self, so_far: Json) -> bool:
        return all(play["proven"] for play in so_far["shown"]["plays"])

    def result(self, so_far: Json) -> SolvedEndgame | None:
        return so_far and so_far["shown"]

    def _endings(self, endgame: Endgame, limit: Limit) -> list[Ending]:
        """Each leader is the best of the plays that are not yet listed. A pass is always a play."""
        plays, allows = len(self.outlook.finder.plays(endgame.position)) + 1, self.outlook.allows
        endings, barred = dict[str, Ending](), list[int]()
        while (left := self.leaders - len(endings)) > 0 and len(barred) < min(plays, MOST_BARRED):
            share = 1 / (left + len(self.named))
            ending, tag = endgame.best(limit.share(share if endings else max(share, BEST_SHARE)), barred)
            barred.append(tag)
            if not allows or allows(ending.line[0]):
                endings[ending.line[0].notation] = ending
        if not endings and not self.named:  # None of the best few is allowed.
            [play] = contenders(self.outlook, 1, ())
            endings[play.notation] = endgame.after(play, limit)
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


def require_seconds(seconds: float) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise PuzzleError("seconds", Say.seconds_range(most=MAX_SECONDS))
