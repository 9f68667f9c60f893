"""What a club's pages of games show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.http import HttpResponse
from django.utils.translation import gettext as _

from puzzlesite.clubs.games.finished import Finished
from puzzlesite.clubs.games.tables import Record
from puzzlesite.clubs.models import Club
from puzzlesite.scrabble.games.display import GamePage, Player
from puzzlesite.scrabble.games.listed import Listed
from puzzlesite.scrabble.games.services import listing, records
from puzzlesite.scrabble.models import Game
from puzzlesite.scrabble.templatetags.scrabble import signed


def as_text(club: Club, table: Sequence[Record]) -> str:
    """For a chat, whose letters differ in width, so it has no columns."""
    line = _("%(place)d. %(username)s: won %(wins)d, drew %(draws)d, lost %(losses)d, spread %(spread)s")
    lines = [line % (vars(record) | {"spread": signed(record.spread)}) for record in table]
    nothing = _("There are no finished games between the club's present members.")
    return "\n".join([club.name, _("Games between members"), *(lines or [nothing])])


def download(row: Game) -> HttpResponse:
    game = Finished(row)
    return records.as_file(game.title, game.to_gcg())


class Shown(Finished):
    """With its result in words, and its small board."""

    @property
    def premiums(self) -> str:
        return listing.premiums_of(self.row)

    @property
    def result(self) -> str:
        winner = self.row.winner
        return _("A draw") if winner is None else _("%s won") % self.players[winner].name

    @property
    def resignation(self) -> str:
        if self.row.resigner is None:
            return ""
        message = _("%s ran out of time.") if self.row.lost_on_time else _("%s resigned.")
        return message % self.players[self.row.resigner].name


@dataclass(frozen=True)
class OnlookersPage(GamePage):
    """A finished game from no seat."""

    finished: Finished = field(kw_only=True)

    @property
    def can_edit(self) -> bool:
        return False

    @cached_property
    def names(self) -> list[str]:
        return list(self.view.game.names)

    @cached_property
    def players(self) -> list[Player]:
        """Without their clocks."""
        return [replace(player, seconds=None) for player in super().players]

    @cached_property
    def listed(self) -> list[Listed]:
        players = self.finished.players
        return [
            replace(each, is_hinted=place in players[each.turn.seat].hints)
            for place, each in enumerate(super().listed)
        ]
