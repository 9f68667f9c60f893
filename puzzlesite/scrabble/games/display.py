"""What a game's page shows."""

import json
from dataclasses import dataclass, replace
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzlesite.accounts import contacts
from puzzlesite.scrabble.games import terms
from puzzlesite.scrabble.games.forms import WriteForm
from puzzlesite.scrabble.games.listed import Listed, was_forced, written_total
from puzzlesite.scrabble.games.services import entries, matches, naming, reminders
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.tables import MarkedPlay
from solver.scrabble import Game, Position
from solver.scrabble.game import Kind, Turn, corrections
from solver.scrabble.game.counting import Counting
from solver.scrabble.proofreading import proofread
from solver.scrabble.rack import as_typed
from solver.scrabble.tiles import write

MOST_NEWS = 2  # There is room for no more between the board and the rack.
MISSING = gettext_lazy("This game has been deleted, or it belongs to someone else.")


@dataclass(frozen=True)
class Player:
    number: int
    name: str
    total: str
    rack: str  # As it is typed.
    holding: int
    seconds: float | None  # On their clock.
    is_timed: bool  # It is running.


@dataclass(frozen=True)
class GamePage:
    view: View
    asked_to_correct: str = ""  # A turn's number.
    refused: WriteForm | None = None
    is_behind: bool = False  # What was sent was meant for an earlier revision.

    @property
    def is_kept(self) -> bool:
        return not self.view.row.is_dealt

    @property
    def can_edit(self) -> bool:
        return self.is_kept and not self.view.seat.is_named

    @property
    def is_watching(self) -> bool:
        """Whether the player is named on a sheet that its keeper has yet to finish."""
        return self.view.seat.is_named and (self.game.awaits_racks or not self.game.is_over)

    @property
    def nameable(self) -> list[Seat]:
        return naming.nameable(self.view)

    @cached_property
    def clubmates(self) -> list[str]:
        """Those whom the keeper could name."""
        seated = [seat.user_id for seat in self.view.seats if seat.user_id]
        others = contacts.reachable(self.view.entry.user).exclude(pk__in=seated)
        return list(others.values_list("username", flat=True))

    @cached_property
    def correcting(self) -> Listed | None:
        open_to_it = (each for each in self.listed if self.can_edit and each.can_be_corrected)
        return next((each for each in open_to_it if str(each.number) == self.asked_to_correct), None)

    @cached_property
    def game(self) -> Game:
        """As it stands for the turn that is being entered."""
        number = self.correcting and self.correcting.number
        return corrections.before(self.view.shown, number) if number else self.view.shown

    @property
    def position(self) -> Position:
        return self.game.position(self.view.side)

    @property
    def takes_a_move(self) -> bool:
        if self.view.row.waiting or self.is_passing_device or self.view.seat.is_named:
            return False
        return self.correcting.is_move if self.correcting else not self.game.is_over

    @property
    def is_passing_device(self) -> bool:
        return self.view.hides_rack and not self.game.is_over

    @property
    def mover(self) -> str:
        return self.view.game.names[self.game.mover]

    @property
    def title(self) -> str:
        """For the browser's tab, which may be all that can be seen of the game."""
        view = self.view
        if not view.row.is_between_people or view.shares_device:
            return view.title
        if view.row.waiting:
            state = _("Waiting for players")
        elif view.game.is_over:
            state = self.result
        else:
            state = _("● Your turn") if view.is_own_turn else _("%s's turn") % self.mover
        return f"{state} · {view.title}"

    @cached_property
    def names(self) -> list[str]:
        names = list(self.view.game.names)
        if not self.view.shares_device:
            names[self.view.number] = _("You")
        return names

    @cached_property
    def players(self) -> list[Player]:
        game, end = self.game, self.game.standing
        typed = dict(enumerate(self.refused.racks if self.refused else ()))
        racks, clocks = game.racks_left if game.is_over else game.racks, self.view.clocks
        return [
            Player(
                number=seat,
                name=self.names[seat],
                total=written_total(total, end.knows_scores),
                rack=typed.get(seat, as_typed(game.rules.tiles, racks[seat])),
                holding=end.holding[seat],
                seconds=clocks[seat] if clocks and not self.view.seats[seat].level else None,
                is_timed=bool(game.clock and game.clock.running == seat),
            )
            for seat, total in enumerate(game.totals)
        ]

    @cached_property
    def listed(self) -> list[Listed]:
        shown, hints = self.view.shown, self.view.seat.hints
        numbers = {place: place + 1 for place in range(len(shown.entered))}
        return [
            Listed(turn, numbers.get(place), self.names[turn.seat], place in hints, was_forced(shown, place))
            for place, turn in enumerate(shown.turns)
        ]

    @property
    def has_moves(self) -> bool:
        return any(listed.is_move for listed in self.listed)

    @property
    def last(self) -> Listed | None:
        """The turn that can be taken back."""
        entered = [each for each in self.listed if each.number and each.turn.kind != Kind.TILES_LEFT]
        return entered[-1] if self.has_moves else None

    @property
    def warnings(self) -> list[str]:
        engine, position = self.view.engine, self.view.position
        if not self.is_kept:
            return engine.caveats()
        slips = proofread(position.board, engine.rules.tiles, engine.book.lexicon)
        return [*engine.finder.turn(position).surplus(), *slips, *engine.caveats()]

    @property
    def effect_of_deleting(self) -> str:
        return entries.effect_of_deleting(self.view.seat)

    @property
    def offers_link(self) -> bool:
        return bool(self.view.own_invitation) and any(seat.is_free for seat in self.view.seats)

    @property
    def offers_mail(self) -> bool:
        return bool(self.view.seat.user_id) and reminders.is_offered(self.view)

    @property
    def blockable(self) -> list[str]:
        """The other players who have accounts, and whom this one has not blocked."""
        user = self.view.seat.user
        others = [seat.user.username for seat in self.view.seats if seat.user and seat.user != user]
        blocked = contacts.blocked_by(user) if user and others else others
        return [name for name in others if name not in blocked]

    @property
    def is_live(self) -> bool:
        """Whether it can change while its player does nothing."""
        view = self.view
        has_others = any(seat.player for seat in view.seats if seat != view.seat)
        return has_others or view.row.waiting or view.is_thinking or view.row.deadline is not None

    @property
    def api_url(self) -> str:
        return reverse("api:scrabble-game" if self.is_kept else "api:scrabble-match", args=[self.view.row.pk])

    # Making a move

    @property
    def fields(self) -> dict[str, str]:
        """What the form holds: the move that was refused, or else the turn to correct, or else the next."""
        if self.refused and "tiles" in self.refused.data:
            return {name: self.refused.data.get(name, "") for name in ("seat", "notation", "score")}
        if not self.correcting:
            return {"seat": str(self.game.mover)}
        turn = self.correcting.turn
        score = "" if turn.own_score is None else str(turn.own_score)
        return {"seat": str(turn.seat), "notation": "" if turn.placement else turn.action, "score": score}

    @property
    def offers_respelling(self) -> bool:
        return bool(self.refused and self.refused.has_error("respell"))

    @property
    def start(self) -> str:
        """What the script needs to begin the turn."""
        placement = self.correcting and self.correcting.turn.placement
        laid = placement.laid if placement else []
        return json.dumps(
            {"laid": laid, "racks": self.game.racks, "seat": self.view.side, "moment": self._moment}
        )

    @property
    def _moment(self) -> str:
        """Tiles that are laid outlast a reload, a hint and others' moves, but not the player's own move."""
        if self.correcting:
            return f"{self.view.row.revision} {self.correcting.number}"
        own_moves = [each for each in self.listed if each.is_move and each.turn.seat == self.view.side]
        return str(self.view.turn) if self.is_kept else f"seat {self.view.side}, move {len(own_moves)}"

    @property
    def can_move(self) -> bool:
        return self.view.is_own_turn and not self.game.awaits_acceptance

    @property
    def risk(self) -> str:
        """Empty in a game without challenges."""
        return str(terms.RISKS.get(self.game.challenges, ""))

    @property
    def news(self) -> list[Listed]:
        """The last turn of a kept game. In a dealt one, the last moves, back to the player's own."""
        made = self.listed[: len(self.game.entered)]
        if self.is_kept:
            return made[-1:]
        moves = [each for each in made if each.is_move][-MOST_NEWS:]
        is_own = bool(moves) and moves[-1].turn.seat == self.view.side and not moves[-1].is_forced
        return moves[-1:] if is_own or self.upheld else moves

    @property
    def upheld(self) -> Turn | None:
        """The bonus for the last play, if a challenge of it has just failed."""
        return next((turn for turn in self.game.entered[-1:] if turn.kind == Kind.CHALLENGE), None)

    @property
    def last_squares(self) -> list[int]:
        play = self.game.last_play
        return [square for square, _tile in play.placement.laid] if play and play.placement else []

    @cached_property
    def hint(self) -> MarkedPlay | None:
        return matches.hint_in(self.view)

    @property
    def hinted_tiles(self) -> str:
        return json.dumps(self.hint.laid if self.hint else [])

    @property
    def most_swapped(self) -> int:
        return self.game.rules.most_exchanged(self.game.bag)

    # The end

    @property
    def result(self) -> str:
        game, own = self.game, None if self.view.shares_device else self.view.number
        if game.resignation and game.resignation.seat == own:
            return _("You ran out of time") if game.is_lost_on_time else _("You resigned")
        if not game.has_result:
            return _("The game is over")
        if game.winner is None:
            return _("A draw")
        return _("You win") if game.winner == own else _("%s wins") % self.names[game.winner]

    @property
    def offers_rematch(self) -> bool:
        """Not if a player has gone for good."""
        seats = self.view.seats
        return not self.is_kept and all(
            seat.level or seat.player or seat.played_from is not None for seat in seats
        )

    @property
    def other_resigner(self) -> str:
        """The name of whoever has resigned or run out of time, unless the result says so already."""
        turn = self.game.resignation
        is_other = turn and (turn.seat != self.view.number or self.view.shares_device)
        return self.names[turn.seat] if turn and is_other else ""

    @property
    def tiles_left(self) -> str:
        """Empty while some are in the bag."""
        return "" if self.game.bag else write(self.game.standing.tiles_left)

    @property
    def can_recount(self) -> bool:
        """Whether more than one player has tiles left that would count."""
        holders = [player for player in self.players if player.holding]
        return self.can_edit and replace(self.game, counting=Counting.ALL).counts_tiles and len(holders) > 1

    @property
    def without_racks(self) -> Counting:
        return Counting.KNOWN if self.game.is_played_out else Counting.NONE
