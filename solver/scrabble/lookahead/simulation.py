"""Simulation: which of the leading plays wins most often."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.preendgame import PreEndgame
from solver.scrabble.lookahead.prospects import Prospect, Settings, contenders, read_plays
from solver.scrabble.lookahead.reasons import simulation_reason
from solver.scrabble.lookahead.rollouts import TO_THE_END, Rollouts
from solver.scrabble.plays import Play, Suggestion, suggestion
from solver.scrabble.position import Position
from solver.search import Json, Search


class SimulatedPlay(Suggestion):
    win_chance: float
    margin: float
    spread: float
    reply_score: float
    reply_bingo_rate: float
    rollouts: int
    proven: bool


class Simulated(TypedDict):
    method: Literal["turns", "end", "draws"]  # Some turns ahead; to the end; or every draw, with its endgame.
    rollouts: int
    plays: list[SimulatedPlay]
    reason: str
    assumes_both_turns: bool  # As in an endgame's result.
    # With `draws`: the plays that there are, with the pass, and how many of them have been looked at.
    play_count: NotRequired[int]
    screened: NotRequired[int]


def search_for(outlook: Outlook, settings: Settings, named: Sequence[Play] = ()) -> Rollouts | PreEndgame:
    """Its result is a list of prospects, best first."""
    if outlook.turn.bag <= 1 and not outlook.lacking:
        return PreEndgame(outlook, named, settings)
    return Rollouts(outlook, contenders(outlook, settings.candidates, named), settings)


class Simulation(Search):
    def __init__(
        self, finder: PlayFinder, position: Position, settings: Settings, plays: Sequence[str] = ()
    ) -> None:
        """`plays` are notations, tried beside the leaders."""
        outlook = Outlook(finder, position)
        if not position.rack:
            raise PuzzleError("cgp", Say.nothing_to_look_ahead_from())
        self.search = search_for(outlook, settings, read_plays(outlook, plays))

    def plan(self) -> list[int]:
        return self.search.plan()

    def run_part(self, part: int, so_far: Json) -> Json:
        return self.search.run_part(part, so_far)

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return self.search.merge(so_far, outcome)

    def work_for(self, seconds: float) -> Json:
        return self.search.work_for(seconds)

    def result(self, so_far: Json) -> Simulated:
        prospects, method = self.search.result(so_far), self._method()
        result: Simulated = {
            "method": method,
            "rollouts": sum(prospect.rollouts for prospect in prospects),
            "plays": [simulated(prospect) for prospect in prospects],
            "reason": simulation_reason(prospects, every_draw=method == "draws") if prospects else "",
            "assumes_both_turns": self.search.outlook.assumes_both_turns,
        }
        if isinstance(self.search, PreEndgame):
            result["play_count"] = self.search.play_count
            result["screened"] = self.search.screened(so_far)
        return result

    def _method(self) -> Literal["turns", "end", "draws"]:
        if isinstance(self.search, PreEndgame):
            return "draws"
        return "end" if self.search.plies == TO_THE_END else "turns"


def simulated(prospect: Prospect) -> SimulatedPlay:
    return {
        **suggestion(prospect.play),
        "win_chance": prospect.win_chance,
        "margin": prospect.margin,
        "spread": prospect.spread,
        "reply_score": prospect.reply_score,
        "reply_bingo_rate": prospect.reply_bingo_rate,
        "rollouts": prospect.rollouts,
        "proven": prospect.proven,
    }


def simulate(
    finder: PlayFinder,
    position: Position,
    candidates: int = Settings.candidates,
    rollouts: int = Settings.rollouts,
    plies: int = Settings.plies,
    seed: int = Settings.seed,
    plays: Sequence[str] = (),
) -> list[Prospect]:
    """The leading plays and any that are named, the likeliest to win first."""
    return Simulation(finder, position, Settings(candidates, rollouts, plies, seed), plays).search.run()
