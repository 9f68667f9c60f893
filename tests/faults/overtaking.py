"""Two writes in two threads, of which the second overtakes the first at each of its locks in turn.

It runs in a site's console, since its threads must commit.
"""

import itertools
import re
import traceback
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from threading import Event
from types import SimpleNamespace

from django.db import connection
from django.http import Http404

from puzzlesite.accounts import guests
from puzzlesite.accounts.models import Guest, User
from puzzlesite.accounts.owners import GUEST_KEY
from puzzlesite.accounts.services import close_account
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.games.services import invitations, leaving, matches, starting, stored
from puzzlesite.scrabble.games.services.starting import Wanted
from puzzlesite.scrabble.models import Game, Seat
from solver.errors import PuzzleError

# The statements that lock a row which another player may want.
LOCKING = re.compile(
    r'^(INSERT INTO|UPDATE|DELETE FROM) "(scrabble_game|scrabble_seat|accounts_user)"|FOR (NO KEY )?UPDATE'
)
BLOCKED = "SELECT 1 FROM pg_locks WHERE NOT granted"


class Table:
    """Ann has started a game. A write is a method, and names its player."""

    def __init__(self, scene):
        self.names = {name: f"{name}-{uuid.uuid4().hex[:8]}" for name in ("ann", "ben", "cat")}
        self.players = {name: User.objects.create(username=unique) for name, unique in self.names.items()}
        self.players["guest"] = Guest.objects.create()
        getattr(self, f"_{scene}")()

    def _start(self, host, *others, free=0):
        seats = [Wanted()] * (len(others) + free)
        self.row = starting.start(self.players[host], seats=seats, clock={"minutes": 25}).row
        for other in others:
            self.join(other)

    def _waiting(self):
        self._start("ann", "ben", free=1)

    def _playing(self):
        self._start("ann", "ben", "guest")
        row = Game.objects.get(pk=self.row.pk)
        row.state["first"] = row.state["clock"]["running"] = row.mover = 0
        row.save()

    def _overdue(self):
        self._playing()
        row = Game.objects.get(pk=self.row.pk)
        row.state["clock"]["since"] = row.deadline = 0
        row.save()

    def _playing_twice(self):
        self._start("ben", "guest", "ann")
        self._playing()

    def _over(self):
        self._playing()
        self.resign("ann")

    def _view(self, name):
        return stored.own(self.players[name], self.row.pk)

    def join(self, name):
        invitations.join(self.players[name], self.row.invitation)

    def move(self, name):
        matches.move(self._view(name), "-", turn=0)

    def resign(self, name):
        matches.resign(self._view(name))

    def rematch(self, name):
        starting.rematch(self._view(name))

    def leave(self, name):
        leaving.leave(self._view(name).seat)

    def forget(self, name):
        """By deleting its entry in history."""
        self._view(name).entry.delete()

    def close(self, name):
        close_account(User.objects.get(pk=self.players[name].pk))

    def sign_in(self, name):
        """The guest does, as this user."""
        request = SimpleNamespace(session={GUEST_KEY: self.players["guest"].pk}, COOKIES={})
        guests.adopt(request, self.players[name])

    def time(self, _nobody):
        matches.end_overdue()

    def do(self, write):
        """A refusal is a proper answer."""
        name, _space, verb = write.partition(" ")
        with suppress(PuzzleError, Http404):
            getattr(self, verb)(name)

    def check(self):
        for game in Game.objects.all():
            view = stored.view_for(Seat(game_id=game.pk, number=0))
            seated = [seat.player for seat in view.seats if seat.player]
            held = [bool(seat.entry or seat.guest or seat.played_from is not None) for seat in view.seats]
            assert len(set(seated)) == len(seated), "A player has two seats."
            assert game.waiting == any(seat.is_open for seat in view.seats), "It waits for nobody."
            assert game.waiting != all(view.game.racks), "Tiles are dealt too soon or not at all."
            assert view.turn <= 1, "A turn was made twice."
            assert any(held), "Nobody has the game."
            is_missed = [
                not (is_held or seat.is_open) for is_held, seat in zip(held, view.seats, strict=True)
            ]
            assert game.finished or not any(is_missed), "It goes on without a player."
        assert Game.objects.filter(waiting=True).count() <= 1, "There are two rematches."
        assert not Entry.objects.filter(seat=None).exists(), "An entry has no game."
        assert not Seat.objects.filter(guest__became__isnull=False).exists(), (
            "A guest's seat was left behind."
        )
        for name in set(self.names.values()) - set(User.objects.values_list("username", flat=True)):
            assert not Seat.objects.filter(name=name).exists(), "A seat has a closed account's name."
            assert not Entry.objects.filter(title__contains=name).exists(), (
                "A title has a closed account's name."
            )


def held_up(write, place, reached, released):
    """Makes the write, and pauses before its lock or commit of that place."""
    places = itertools.count()

    def pause():
        if next(places) == place:
            reached.set()
            released.wait()

    def execute(run, sql, *rest):
        if LOCKING.search(sql):
            pause()
        return run(sql, *rest)

    commit = connection.commit
    connection.commit = lambda: (pause(), commit())
    try:
        with connection.execute_wrapper(execute):
            write()
    finally:
        del connection.commit


def is_blocked():
    with connection.cursor() as cursor:
        cursor.execute(BLOCKED)
        return bool(cursor.fetchone())


def overtake(pool, first, second, place):
    """Gives whether the first write had such a place, and the two outcomes."""
    reached, released = Event(), Event()
    slow = pool.submit(held_up, first, place, reached, released)
    while not (reached.wait(0.005) or slow.done()):
        pass
    quick = pool.submit(second)
    while wait([quick], 0.005).not_done and not is_blocked():
        pass
    released.set()
    return reached.is_set(), (slow, quick)


def faults(scene, first, second):
    """What went wrong, wherever the second write overtook the first."""
    with ThreadPoolExecutor(2) as pool:
        for place in itertools.count():
            with connection.cursor() as cursor:
                cursor.execute("DELETE FROM scrabble_seat; DELETE FROM scrabble_game")
            Entry.objects.all().delete()
            table = Table(scene)
            was_held, outcomes = overtake(pool, partial(table.do, first), partial(table.do, second), place)
            wait(outcomes)
            try:
                for outcome in outcomes:
                    outcome.result()
                table.check()
            except Exception:
                yield f"At lock {place}: {traceback.format_exc()}"
            if not was_held:
                return
