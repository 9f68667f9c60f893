"""What the board page shows of a look ahead."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.urls import reverse

from puzzlesite.core.digests import digest_of
from puzzlesite.jobs.models import Job, Worker
from puzzlesite.scrabble.lookahead import services
from puzzlesite.scrabble.previews import preview
from puzzlesite.scrabble.tables import Table
from solver.scrabble import Position
from solver.search import Json

ID_LENGTH = 8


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
        return reverse("scrabble:board", query=self.table.request, fragment="look-ahead")

    @property
    def lacks_scores(self) -> bool:
        return any(self.table.position.board) and not any(self.table.position.scores)

    @property
    def lead(self) -> int:
        return self.table.position.lead

    @property
    def final_lead(self) -> int:
        return self.lead + self.found["value"]

    @property
    def final_margin(self) -> int:
        return abs(self.final_lead)

    @cached_property
    def plays(self) -> list[Json]:
        position = self.table.position
        return [
            play
            | self._button(["play", play["notation"]], play, self._after(position, play, 0))
            | {"final_lead": self.lead + play.get("value", 0)}
            for play in self.found["plays"]
        ]

    @cached_property
    def line(self) -> list[Json]:
        """An endgame's best line. Each step is shown on the board with the steps before it."""
        position, steps = self.table.position, []
        earlier: list[Any] = []
        for number, play in enumerate(self.found["plays"][0]["line"]):
            position = self._after(position, play, number % 2)
            button = self._button([earlier, number, play["notation"]], play, position, earlier)
            steps.append(play | button | {"is_own": number % 2 == 0, "scores": position.scores})
            earlier = earlier + play["laid"]
        return steps

    @property
    def tiles_left(self) -> int:
        """What the tiles left at the end of the line add to the player's lead."""
        own, other = self.line[-1]["scores"]
        return self.final_lead - (own - other)

    def _after(self, position: Position, play: Json, seat: int) -> Position:
        """As the player sees it, whoever has played."""
        if not seat:
            return position.after(
                play["laid"], play["score"], self.table.engine.rules.tiles.split(play["leave"])
            )
        own, other = position.scores
        return replace(position.with_tiles(play["laid"]), scores=(own, other + play["score"]))

    def _button(self, identity: Any, play: Json, after: Position, earlier: Any = ()) -> Json:
        """The id lets a button keep its focus and its preview while the table is drawn again."""
        return {
            "id": f"ahead-{digest_of(identity)[:ID_LENGTH]}",
            "preview": preview(play["notation"], play["score"], play["laid"], after, earlier),
        }
