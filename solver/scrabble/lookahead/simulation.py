"""Simulation: which of the leading plays wins most often."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from solver.errors import PuzzleError
from solver.messages import paragraph
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.lookahead.inference import Inferred
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.preendgame import PreEndgame
from solver.scrabble.lookahead.prospects import Draws, Prospect, Settings, contenders, read_plays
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
    draws: NotRequired[Draws]


class Simulated(TypedDict):
    method: Literal["turns", "end", "draws"]  # Some turns ahead; to the end; or every draw, with its endgame.
    rollouts: int
    plays: list[SimulatedPlay]
    reason: str
    assumes_both_turns: bool  # As in an endgame's result.
    inference: Inferred | None  # What the other player's last move suggests, if it is known.
    # With `draws`: the plays that there are, with the pass, and how many of them have been looked at.
    play_count: NotRequired[int]
    screened: NotRequired[int]


class Simulation(Search):
    """So far, it has what its search has `found`, and its `inference`."""

    def __init__(self, outlook: Outlook, settings: Settings, named: Sequence[Play] = ()) -> None:
        """The plays that are named are tried beside the leaders."""
        if not outlook.position.rack:
            raise PuzzleError("cgp", Say.nothing_to_look_ahead_from())
        if Counter(outlook.position.racks[1]) - Counter(outlook.turn.unseen):
            raise PuzzleError("cgp", paragraph(Say.other_rack_impossible(), *outlook.turn.surplus()))
        self.outlook = outlook
        self.search: Rollouts | PreEndgame
        if outlook.has_few_in_bag:
            self.search = PreEndgame(outlook, named, settings)
        else:
            self.search = Rollouts(outlook, contenders(outlook, settings.candidates, named), settings)

    def plan(self) -> list[int]:
        return self.search.plan()

    def run_part(self, part: int, so_far: Json) -> Json:
        return self._with_inference(self.search.run_part(part, so_far and so_far["found"]))

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome | {"found": self.search.merge(so_far and so_far["found"], outcome["found"])}

    def work_for(self, seconds: float) -> Json:
        return self._with_inference(self.search.work_for(seconds))

    def _with_inference(self, found: Json) -> Json:
        inference = self.search.inference
        return {"found": found, "inference": inference and inference.summary()}

    def result(self, so_far: Json) -> Simulated | None:
        if not so_far:
            return None
        prospects, method = self.search.result(so_far["found"]), self._method()
        result: Simulated = {
            "method": method,
            "rollouts": sum(prospect.rollouts for prospect in prospects),
            "plays": [simulated(prospect) for prospect in prospects],
            "reason": simulation_reason(prospects, every_draw=method == "draws") if prospects else "",
            "assumes_both_turns": self.outlook.assumes_both_turns,
            "inference": so_far["inference"],
        }
        if isinstance(self.search, PreEndgame):
            result["play_count"], result["screened"] = self.search.play_count, so_far["found"]["screened"]
        return result

    def _method(self) -> Literal["turns", "end", "draws"]:
        if isinstance(self.search, PreEndgame):
            return "draws"
        return "end" if self.search.plies == TO_THE_END else "turns"


def simulated(prospect: Prospect) -> SimulatedPlay:
    play: SimulatedPlay = {
        **suggestion(prospect.play),
        "win_chance": prospect.win_chance,
        "margin": prospect.margin,
        "spread": prospect.spread,
        "reply_score": prospect.reply_score,
        "reply_bingo_rate": prospect.reply_bingo_rate,
        "rollouts": prospect.rollouts,
        "proven": prospect.proven,
    }
    return play | {"draws": prospect.draws} if prospect.draws else play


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
    outlook, settings = Outlook(finder, position), Settings(candidates, rollouts, plies, seed)
    return Simulation(outlook, settings, read_plays(outlook, plays)).search.run()
