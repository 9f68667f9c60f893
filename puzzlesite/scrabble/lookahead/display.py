"""What the board page shows of a look ahead."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzlesite.core.digests import digest_of
from puzzlesite.jobs.models import Job, Worker
from puzzlesite.scrabble.lookahead import services
from puzzlesite.scrabble.previews import preview
from puzzlesite.scrabble.tables import Table, board_url
from solver.scrabble import Play
from solver.search import Json

ID_LENGTH = 8
# So many tiles are named as likelier than usual, or less likely, if their chance has moved this far.
TILES_NAMED, NOTABLE = 4, 0.05


@dataclass(frozen=True)
class Ahead:
    table: Table
    found: Json  # None until a job's first part is done.
    job: Job | None = None

    @classmethod
    def of(cls, job: Job, table: Table | None = None) -> "Ahead":
        table = table or services.table_of(job)
        return cls(table, job.result and services.marked(table, job.result), job)

    @property
    def stalled(self) -> bool:
        return bool(self.job and self.job.unfinished) and not Worker.living().exists()

    @property
    def board_url(self) -> str:
        return f"{board_url(self.table.request)}#look-ahead"

    @property
    def knows_scores(self) -> bool:
        return self.table.position.knows_scores

    @property
    def final_lead(self) -> int:
        return self._lead_after(self.found["value"])

    @property
    def final_margin(self) -> int:
        return abs(self.final_lead)

    @cached_property
    def plays(self) -> list[Json]:
        """Without the scores there is no telling who wins, so a simulation's are ranked by what they gain."""
        plays = self.found["plays"]
        if not self.knows_scores and self.found["method"] != "endgame":
            plays = sorted(plays, key=lambda play: -play["spread"])
        return [
            play
            | _button(["play", play["notation"]], play, self.table, _following(self.table, play))
            | {"final_lead": self._lead_after(play.get("value", 0))}
            for play in plays
        ]

    @property
    def last_move_warnings(self) -> list[str]:
        return services.last_move_warnings(self.table)

    @property
    def last_move_square(self) -> str:
        """Nothing for an exchange."""
        square, _space, word = self.found["inference"]["last_move"].partition(" ")
        return square if word else ""

    @property
    def likelier_tiles(self) -> list[Json]:
        return self._tiles_moved(1)

    @property
    def unlikelier_tiles(self) -> list[Json]:
        return self._tiles_moved(-1)

    def _tiles_moved(self, direction: int) -> list[Json]:
        def move(tile: Json) -> float:
            return direction * (tile["chance"] - tile["usual_chance"])

        tiles = sorted(self.found["inference"]["tiles"], key=move, reverse=True)
        return [tile for tile in tiles[:TILES_NAMED] if move(tile) >= NOTABLE]

    @property
    def plays_with_draws(self) -> list[Json]:
        """The folds of the rest would close each time that a running job's page is drawn again."""
        plays = [play for play in self.plays if play.get("draws")] if self.knows_scores else []
        return plays[:1] if self.job and self.job.unfinished else plays

    @cached_property
    def line(self) -> list[Json]:
        """An endgame's best line. Each step is shown on the board with the steps before it."""
        table, totals, steps = self.table, list(self.table.own_side.scores), []
        earlier: list[Any] = []
        for number, play in enumerate(self.found["plays"][0]["line"]):
            seat = (number + self.table.their_turn) % 2
            totals[seat] += play["score"]
            before, table = table, _following(table, play)
            button = _button([earlier, number, play["notation"]], play, before, table, earlier)
            steps.append(play | button | {"is_own": seat == 0, "scores": tuple(totals)})
            earlier = earlier + play["laid"]
        return steps

    @property
    def tiles_left(self) -> int:
        """What the tiles left at the end of the line add to the player's lead."""
        own, other = self.line[-1]["scores"]
        return self.final_lead - (own - other)

    def _lead_after(self, value: int) -> int:
        """The player's, once the mover has gained so much. Scores that are not known count from 0."""
        lead = self.table.position.lead + value
        return -lead if self.table.their_turn else lead


def _following(table: Table, play: Json) -> Table:
    return table.following(Play(play["notation"], play["score"], play["leave"], 0.0, laid=play["laid"]))


def _button(identity: Any, play: Json, before: Table, after: Table, earlier: Any = ()) -> Json:
    """The id lets a button keep its focus and its preview while the table is drawn again."""
    return {
        "id": f"ahead-{digest_of(identity)[:ID_LENGTH]}",
        "preview": preview(play, before, after, earlier),
    }
