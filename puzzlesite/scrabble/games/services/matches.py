"""Playing a game that the site deals: moves, challenges, the clock, and the computer's turns."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.http import Http404
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Onlooker
from puzzlesite.history import results
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, plain
from puzzlesite.scrabble import models
from puzzlesite.scrabble.games.services import reminders, stored, uptime
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.tables import MarkedPlay
from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble import Game
from solver.scrabble.game import dealing
from solver.scrabble.game.levels import LOOKS_AHEAD, THINKING_SECONDS, Computer, looks_ahead
from solver.scrabble.plays import PASS
from solver.search import Json

DEFAULT_LEVEL = 2
HURRIED_SECONDS = 0.1
# A guest starts no job. This is spent in their request, so it counts against their address's processor time.
GUEST_SECONDS = 0.35
# The computer's jobs are the site's own, and outside a player's quota. In any more games, it hurries.
MOST_THINKING = 2


def luck() -> np.random.Generator:
    """Seeded afresh by the system, so that nothing stored can give away a draw."""
    return np.random.default_rng()


def matches_of(player: Onlooker) -> QuerySet[Seat]:
    """Each has the strongest `computer`'s level too."""
    seats = stored.seats_of(player).filter(game__is_dealt=True).defer("game__state")
    computers = Seat.objects.filter(game=OuterRef("game"), level__gt=0).order_by("-level")
    return seats.annotate(computer=Subquery(computers.values("level")[:1]))


def usual_level(player: Onlooker) -> int:
    computers = Seat.objects.filter(game__in=stored.seats_of(player).values("game"), level__gt=0)
    return computers.order_by("-game__updated_at").values_list("level", flat=True).first() or DEFAULT_LEVEL


def begin(game: Game, seats: Sequence[Seat], *, draws_lots: bool) -> None:
    """Deal the tiles and start the clock. Once that is saved, `let_computer_start`."""
    if draws_lots:
        game.first = int(luck().integers(len(seats)))
    dealing.deal(game, luck())
    _start_clock(game, seats)


# A player's turn


def move(view: View, notation: str, revision: int | None = None, turn: int | None = None) -> View:
    """Make the player's move and, unless that takes a job, the computer's. Given `turn`, only that one."""
    return _take_turn(
        view, revision, turn, lambda now: dealing.move(now.game, now.engine.finder, notation, luck())
    )


def challenge(view: View, revision: int | None = None, turn: int | None = None) -> View:
    return _take_turn(view, revision, turn, lambda now: dealing.challenge(now.game, now.engine.finder))


def _take_turn(view: View, revision: int | None, turn: int | None, act: Callable[[View], None]) -> View:
    def step(now: View) -> None:
        if turn is not None and (turn != now.turn or now.is_thinking):
            return
        _require_turn(now)
        act(now)
        _reply_unless_by_job(now)

    # Before the revision is checked, since the end has raised it and this says more.
    if view.game.is_lost_on_time:
        raise _out_of_time(view)
    return _change(view, revision, step)


def resign(view: View, revision: int | None = None) -> View:
    def step(now: View) -> None:
        _require_begun(now)
        if not now.game.is_over:
            now.game.resign(now.side)

    return _change(view, revision, step)


def _require_begun(view: View) -> None:
    if view.row.waiting:
        raise PuzzleError("", _("The game has not begun. It is waiting for its players."))


def _require_turn(view: View) -> None:
    _require_begun(view)
    view.game.require_turn_of(view.side)


def take_hint(view: View, revision: int | None = None, turn: int | None = None) -> View:
    """Mark this turn as hinted, so that `hint_in` gives its hint. The game itself does not change."""
    if not view.row.allows_hints:
        raise PuzzleError("", _("This game has no hints, because not all of its players agreed to them."))
    view.require_revision(revision)
    if turn not in (None, view.turn) or view.is_thinking or view.turn in view.seat.hints:
        return view
    _require_turn(view)
    if view.game.awaits_acceptance:
        raise PuzzleError("", Say.accept_or_challenge())
    with transaction.atomic():
        unmoved = Seat.objects.filter(pk=view.seat.pk, game__revision=view.row.revision)
        if unmoved.update(hints=[*view.seat.hints, view.turn]) and view.seat.entry:
            results.of_entry(view.seat.entry, hinted=True)
    return stored.view_for(view.seat)


def hint_in(view: View) -> MarkedPlay | None:
    """The best play by equity, if the player has asked for it on this turn."""
    if view.game.is_over or view.hides_rack or view.turn not in view.seat.hints:
        return None
    return view.table.marked(Computer(view.engine.finder, view.engine.book).best(view.position))[0]


# The clock


def _change(view: View, revision: int | None, step: Callable[[View], None]) -> View:
    """Take a step, and press the clock if that has changed the game."""

    def timed(now: View) -> None:
        before, arrived = replace(now.game), uptime.now()
        if before.clock and before.clock.is_due(arrived):
            latest = _call_time(now)
            if not latest.game.is_over:  # A move has come in at the last moment.
                latest.require_revision(now.row.revision)
            raise _out_of_time(now)
        step(now)
        if now.game != before:
            dealing.stop_clock(now.game, arrived)
            _start_clock(now.game, now.seats)

    return stored.change(view, revision, timed if view.game.clock else step, _save_and_tell)


def _out_of_time(view: View) -> PuzzleError:
    return PuzzleError("", Say.out_of_time(player=view.game.names[view.game.mover]))


def _start_clock(game: Game, seats: Sequence[Seat]) -> None:
    """The computer's time does not count, since its moves may wait for the site's other jobs."""
    if game.clock:
        dealing.start_clock(game, uptime.now(), is_timed=not seats[game.mover].level)


def _call_time(view: View) -> View:
    return stored.change(view, None, lambda now: dealing.call_time(now.game, uptime.now()), _save_and_tell)


def end_overdue() -> None:
    """End each game whose mover's time has run out, though nobody is looking."""
    timed = models.Game.objects.filter(deadline__isnull=False)
    if not timed.exists():
        return
    for game in timed.filter(deadline__lte=uptime.now()).values_list("pk", flat=True):
        with suppress(Http404):
            _call_time(stored.view_for(Seat(game_id=game, number=0)))


# The computer's turn


def let_computer_start(view: View) -> View:
    """If the lot has fallen to it."""
    if view.is_thinking and _takes_a_job(view):
        _start_thinking(view)
    elif view.is_thinking:
        return _change(view, None, _reply_unless_by_job)
    return view


def hurry(view: View, revision: int | None = None) -> View:
    """Have the computer move now, whatever has become of its job."""
    return _change(view, revision, _reply)


def _reply_unless_by_job(view: View) -> None:
    if not _takes_a_job(view):
        _reply(view, HURRIED_SECONDS if view.seat.user_id else GUEST_SECONDS)


def _reply(view: View, seconds: float = HURRIED_SECONDS) -> None:
    """The computer sees only what a player in its seat would. It challenges every phony, and nothing else."""
    game, engine = view.game, view.engine
    while view.is_thinking and (level := view.seats[game.mover].level):
        if dealing.is_phony(game, engine.finder):
            dealing.challenge(game, engine.finder)
        elif game.awaits_acceptance:
            dealing.move(game, engine.finder, PASS, luck())
        else:
            position = game.seen_by(game.mover).position()
            play = Computer(engine.finder, engine.book, level, seconds).choose(position, luck())
            dealing.move(game, engine.finder, play.notation, luck())


def _takes_a_job(view: View) -> bool:
    user = view.seat.user
    if not user or not looks_ahead(view.seats[view.game.mover].level, len(view.seats)):
        return False
    others = stored.in_progress(user).exclude(game=view.row)
    thinking = others.filter(game__seats__level=LOOKS_AHEAD, game__seats__number=F("game__mover"))
    return thinking.count() < MOST_THINKING


@transaction.atomic
def _save_and_tell(view: View) -> View | None:
    """Together, so that no move is left waiting for a reply that nobody is to make."""
    kept = stored.save(view)
    if kept:
        reminders.queue(kept)
    if kept and kept.is_thinking:
        _start_thinking(kept)
    return kept


def _start_thinking(view: View) -> None:
    jobs.start(None, THINKING_JOB, {"game": view.row.pk, "turn": view.turn})


def _think(params: Json) -> Json:
    """It may run twice, or after the game has moved on or gone. Its result tells nothing of the tiles."""

    def step(now: View) -> None:
        if now.turn == params["turn"]:
            _reply(now, THINKING_SECONDS)

    with suppress(Http404):
        _change(stored.view_for(Seat(game_id=params["game"], number=0)), None, step)
    return {}


THINKING_JOB = JobKind(
    "scrabble-computer-move",
    plain(_think),
    lambda job: _("The computer's move in game %d") % job.params["game"],
    "scrabble/games/_thinking_job.html",
    urgent=True,
    game="scrabble",
)
