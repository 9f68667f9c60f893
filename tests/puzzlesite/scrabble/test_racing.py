"""Seeded games whose requests arrive late, twice and in any order.

A request reads the game when it sets out, and writes when it arrives.
`tests/faults/test_overtaking.py` races real threads.
"""

import math
from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
import pytest

from puzzlesite.accounts.models import Guest, User
from puzzlesite.scrabble.games.services import invitations, leaving, matches, starting, stored, uptime
from puzzlesite.scrabble.games.services.starting import Wanted
from puzzlesite.scrabble.models import Game as Row
from puzzlesite.scrabble.models import Seat
from solver.errors import PuzzleError
from solver.scrabble.game import Kind
from solver.scrabble.game.dealing import is_phony
from solver.scrabble.game.laying import read_laying
from solver.scrabble.game.turn import MOVES, Challenges
from solver.scrabble.position import square_name
from solver.scrabble.tiles import write

pytestmark = [pytest.mark.slow, pytest.mark.django_db]

MINUTES = 5
LIMIT = (MINUTES + 10) * 60
# What a challenge of a real word adds.
RULINGS = {
    Challenges.SINGLE: [(Kind.CHALLENGE, 0)],
    Challenges.DOUBLE: [(Kind.CHALLENGE, 0), (Kind.PASS, 0)],
    Challenges.FIVE_POINT: [(Kind.CHALLENGE, 5)],
}


@dataclass
class Request:
    view: stored.View
    verb: str
    claim: dict  # The revision or the turn that it saw.
    notation: str = ""
    is_legal: bool = True  # In the game as it saw it.

    def send(self):
        arguments = [self.notation] if self.verb == "move" else []
        getattr(matches, self.verb)(self.view, *arguments, **self.claim)


class Race:
    def __init__(self, seed, seats, rule, monkeypatch):
        self.random, self.rule, self.now, self.seen = Random(seed), rule, 0, Counter()
        bag = np.random.default_rng(self.random.getrandbits(32))
        monkeypatch.setattr(matches, "luck", lambda: bag)
        monkeypatch.setattr(uptime, "now", lambda: self.now)
        self.used, self.on_the_way = [0] * seats, []
        host = User.objects.create_user("host")
        wanted = [Wanted()] * (seats - 1)
        self.row = starting.start(host, seats=wanted, clock={"minutes": MINUTES}, challenges=rule).row
        self.fill_the_seats()
        self.view = self.read()

    def read(self, number=0):
        return stored.view_for(Seat(game_id=self.row.pk, number=number))

    def stored(self):
        return Row.objects.values().get(pk=self.row.pk), list(self.row.seats.values())

    def fill_the_seats(self):
        """More come than there is room for. Some come twice, and some get up again."""
        people = [
            *(User.objects.create_user(name) for name in "abc"),
            *(Guest.objects.create() for _ in "de"),
        ]
        seated = {}
        while len(seated) < len(self.used) - 1:
            person = self.random.choice(people)
            if person in seated and self.random.random() < 0.5:
                leaving.leave(stored.seat_at(person, self.row.pk))
                del seated[person]
            else:
                number = invitations.join(person, self.row.invitation).number
                assert seated.setdefault(person, number) == number
        before = self.stored()
        for person in people:
            if person in seated:
                assert invitations.join(person, self.row.invitation).number == seated[person]
            else:
                with pytest.raises(PuzzleError, match="Every seat"):
                    invitations.join(person, self.row.invitation)
        assert self.stored() == before
        assert {seat.player: seat.number for seat in self.read().seats[1:]} == seated

    # What may happen

    def run(self, pace, resigning=0):
        """`pace` is the most seconds that pass at once."""
        while not self.view.game.is_over:
            luck = self.random.random()
            if luck < 0.15:
                self.wait(self.random.randint(1, pace))
            elif luck < 0.2:
                self.arrive(None)
            elif luck < 0.55 or not self.on_the_way:
                self.set_out(resigning)
            else:
                request = self.on_the_way.pop(self.random.randrange(len(self.on_the_way)))
                self.on_the_way += [request] * (self.random.random() < 0.25)
                self.arrive(request)
        ending = self.stored()
        for request in [*self.on_the_way, None]:
            self.arrive(request)
        assert self.stored() == ending
        return self.view.game

    def wait(self, seconds):
        self.now += seconds
        self.used[self.view.game.mover] += seconds

    def set_out(self, resigning):
        game, random = self.view.game, self.random
        seat = game.mover if random.random() < 0.85 else random.randrange(len(self.used))
        view = self.read(seat)
        claim = random.choice([{"revision": view.row.revision}, {"turn": view.turn}])
        if random.random() < resigning:
            request = Request(view, "resign", random.choice([{}, {"revision": view.row.revision}]))
        elif random.random() < (0.8 if is_phony(game, view.engine.finder) else 0.15):
            request = Request(view, "challenge", claim, is_legal=view.can_challenge)
        else:
            request = Request(view, "move", claim, *self.choose(view))
            request.is_legal &= seat == game.mover
        self.on_the_way.append(request)

    def choose(self, view):
        """A move, and whether the rules allow it."""
        luck, position = self.random.random(), view.position
        plays = view.engine.finder.plays(position)
        if luck < 0.05 or not plays or view.game.awaits_acceptance:
            return "-", True
        if luck < 0.15:
            return f"-{write(position.rack[:2])}", view.game.bag >= 7
        play = plays[0]
        if luck < 0.35 and len(play.laid) > 1:
            squares, tiles = zip(*play.laid, strict=True)
            jumbled = zip(squares, tiles[1:] + tiles[:1], strict=True)
            notation = " ".join(f"{square_name(square)}:{tile}" for square, tile in jumbled)
            is_word = not view.engine.finder.unknown_words(read_laying(notation, position, view.game.rules))
            return notation, is_word or self.rule != Challenges.REFUSE
        return play.notation, True

    # What must hold

    def arrive(self, request):
        """None is the heartbeat."""
        before, kept, is_refused = self.view, self.stored(), False
        try:
            request.send() if request else matches.end_overdue()
        except PuzzleError:
            is_refused = True
        is_late = not before.game.is_over and self.used[before.game.mover] >= LIMIT
        if self.stored() == kept:
            is_fresh = request and request.view.row.revision == before.row.revision
            assert not (is_fresh and request.is_legal), "A good request was not done."
            assert is_refused or not is_fresh, "A bad request was not refused."
            assert request or not is_late, "Time was not called."
            self.seen["refused" if is_refused else "ignored"] += 1
            return
        self.view = self.read()
        assert self.view.row.revision == before.row.revision + 1
        if is_late:
            assert is_refused or not request
            self.check_time_was_called(before.game, self.view.game)
        else:
            assert request
            assert not is_refused
            self.check_it_was_done(request, before, self.view.game)
        self.check_tiles(before.game, self.view.game)
        self.check_scores_and_clocks(self.view)

    def check_time_was_called(self, before, game):
        self.used[before.mover] = LIMIT
        assert game.is_over
        assert game.is_lost_on_time != before.awaits_acceptance
        assert not added(before, game)
        assert before.awaits_acceptance or game.resignation.seat == before.mover

    def check_it_was_done(self, request, seen, game):
        before, turns = seen.game, added(seen.game, game)
        assert request.claim.get("revision", seen.row.revision) == seen.row.revision
        if request.verb == "resign":
            assert (game.resignation.seat, turns) == (request.view.number, [])
            return
        assert request.is_legal
        assert (request.view.turn, request.view.number) == (seen.turn, before.mover)
        if request.verb == "challenge":
            play = before.entered[-1]
            comes_off = bool(seen.engine.finder.unknown_words(play.placement))
            rulings = [(Kind.WITHDRAWAL, -play.score)] if comes_off else RULINGS[self.rule]
            if before.awaits_acceptance:
                rulings = rulings[:1]
            assert [(turn.kind, turn.score) for turn in turns] == rulings
            assert not comes_off or game.racks[play.seat] == play.rack
        elif before.awaits_acceptance:
            assert (game.is_over, turns) == (True, [])
        else:
            assert [(turn.seat, turn.kind in MOVES) for turn in turns] == [(before.mover, True)]
            assert game.mover == (before.mover + 1) % len(self.used)
        self.seen.update(turn.kind for turn in turns)

    def check_tiles(self, before, game):
        tiles = game.rules.tiles
        out = Counter(tiles.as_held(tile) for tile in game.standing.board if tile)
        out.update(tile for rack in game.racks for tile in rack)
        assert out <= tiles.counts
        assert out.total() + game.bag == 100
        assert not game.bag or {len(rack) for rack in game.racks} == {7}
        for seat in set(range(len(self.used))) - {turn.seat for turn in added(before, game)}:
            assert game.racks[seat] == before.racks[seat]
        for turn in added(before, game):
            assert turn.kind not in MOVES or Counter(turn.leave) <= Counter(game.racks[turn.seat])

    def check_scores_and_clocks(self, view):
        game = view.game
        assert view.clocks == [MINUTES * 60 - used for used in self.used]
        assert view.row.deadline == (None if game.is_over else self.now + LIMIT - self.used[game.mover])
        for seat, total in enumerate(view.row.totals):
            turns = [turn for turn in game.turns if turn.seat == seat]
            assert total == sum(turn.score for turn in turns)
            overtime = max(0, math.ceil(self.used[seat] / 60) - MINUTES)
            is_paid = game.is_over and not game.resignation
            assert sum(turn.score for turn in turns if turn.kind == Kind.TIME) == -10 * overtime * is_paid


def added(before, game):
    """The new turns but for overtime. The old ones must be as they were."""
    old = [turn.to_json() for turn in before.entered]
    assert [turn.to_json() for turn in game.entered[: len(old)]] == old
    return [turn for turn in game.entered[len(old) :] if turn.kind != Kind.TIME]


@pytest.fixture
def race(request, seats, rule, monkeypatch):
    return Race(request.node.name, seats, rule, monkeypatch)


@pytest.mark.parametrize(("seats", "rule"), list(zip((2, 3, 2, 4), Challenges, strict=True)))
def test_a_game_is_played_out_one_turn_at_a_time(race, seats, rule):
    assert race.run(pace=15 * seats).is_played_out
    assert {"refused", "ignored", Kind.PLAY} <= set(race.seen)
    assert rule == Challenges.REFUSE or {Kind.WITHDRAWAL, Kind.CHALLENGE} <= set(race.seen)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("rule", Challenges)
def test_nothing_is_done_once_time_has_run_out(race, seats):
    assert race.run(pace=LIMIT // 2).is_lost_on_time


@pytest.mark.parametrize(("seats", "rule"), list(zip((4, 2, 3, 2), Challenges, strict=True)))
def test_a_resignation_races_with_moves_and_the_clock(race):
    game = race.run(pace=LIMIT // 10, resigning=0.15)
    assert game.resignation
    assert not game.is_lost_on_time


def test_a_late_repeat_of_leaving_does_not_unseat_whoever_came_next(alice, bob):
    invitation = starting.start(alice, seats=[Wanted(), Wanted()]).row.invitation
    seat, guest = invitations.join(bob, invitation).seat, Guest.objects.create()
    leaving.leave(seat)
    assert invitations.join(guest, invitation).number == seat.number
    leaving.leave(seat)
    assert stored.own(guest, seat.game_id).number == seat.number
