"""Any sequence of turns, corrections and take-backs, under any rules, with two to four players."""

from collections import Counter
from contextlib import contextmanager
from copy import copy

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from solver.errors import PuzzleError
from solver.scrabble import RULESETS, Game
from solver.scrabble.game import corrections
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.turn import MOVES
from tests.solver.scrabble.boards import built_in
from tests.solver.scrabble.game.games import read_back

numbers = st.integers(0, 1000)
in_play = precondition(lambda self: not self.game.is_over)
has_turns = precondition(lambda self: self.game.entered)


class AnyGame(RuleBasedStateMachine):
    @initialize(
        ruleset=st.sampled_from(list(RULESETS)),
        players=st.integers(2, 4),
        seed=numbers,
        bag=st.sampled_from([200, 30, 8, 0]),
    )
    def begin(self, ruleset, players, seed, bag):
        """It is played on until the bag is so small, so that many games reach their end."""
        self.finder, self.random = built_in(ruleset), np.random.default_rng(seed)
        self.game = Game(self.finder.rules, ("Ann Ash", "Bo", "Cy: 3", "Di")[:players])
        while self.game.bag > bag and not self.game.is_over:
            self.play(0, knows_rack=self.random.random() < 0.5)

    @contextmanager
    def perhaps(self):
        """What is refused changes nothing."""
        was = copy(self.game)
        try:
            yield
        except PuzzleError:
            assert self.game == was

    def whole_rack(self, seat):
        game = self.game
        unseen = list(game.tiles_unseen().elements())
        drawn = self.random.permutation(unseen)[: game.standing.holding[seat] - len(game.racks[seat])]
        return (*game.racks[seat], *drawn.tolist())

    def play_from(self, position, choice):
        plays = self.finder.plays(position)
        return plays[choice % len(plays)].notation if plays else "-"

    @in_play
    @rule(choice=st.integers(0, 5), knows_rack=st.booleans())
    def play(self, choice, knows_rack):
        game = self.game
        rack = self.whole_rack(game.mover)
        notation = self.play_from(game.position().with_rack(rack), choice)
        game.hold(game.mover, rack if knows_rack else ())
        game.play(notation)

    @in_play
    @rule(count=st.integers(0, 3), named=st.booleans(), out_of_turn=st.booleans(), times=st.integers(1, 6))
    def exchange_or_pass(self, count, named, out_of_turn, times):
        for _time in range(times):
            seat = (self.game.mover + out_of_turn) % len(self.game.names)
            tiles = self.whole_rack(seat)[: min(count, self.game.bag)]
            with self.perhaps():
                self.game.play("-" + ("".join(tiles) if named or not tiles else str(len(tiles))), seat)

    @rule(notation=st.sampled_from(["--", "(challenge)", "(time)"]), points=st.none() | st.integers(1, 30))
    def rule_on(self, notation, points):
        with self.perhaps():
            self.game.play(notation, score=points)

    @has_turns
    @rule(back=st.integers(0, 3), choice=numbers, score=st.none() | st.integers(0, 99), respell=st.booleans())
    def correct(self, back, choice, score, respell):
        game = self.game
        number = max(len(game.entered) - back, 1)
        turn = game.entered[number - 1]
        plays = list(self.finder.plays(game.position_before(number - 1))[:50]) if turn.placement else []
        if any(later.kind in MOVES for later in game.entered[number:]):
            # Later players were dealt from what this play left.
            plays = [play for play in plays if Counter(play.leave) == Counter(turn.held) - Counter(turn.used)]
        notation = plays[choice % len(plays)].notation if plays else turn.action
        with self.perhaps():
            corrections.correct(game, number, notation, score=score, respell=respell)

    @has_turns
    @rule()
    def take_back(self):
        corrections.remove(self.game, len(self.game.entered))

    @rule(seat=numbers)
    def tell_a_rack(self, seat):
        racks, seat = list(self.game.racks), seat % len(self.game.names)
        racks[seat] = self.whole_rack(seat)
        corrections.set_racks(self.game, racks)

    @rule(how=st.sampled_from(["stop", "resign", *Counting, "carry on"]))
    def end(self, how):
        game = self.game
        if how == "stop":
            game.stop()
        elif how == "resign" and not game.is_over:
            game.resign(game.mover)
        elif how in list(Counting) and game.is_over:
            game.counting = how
        else:
            game.carry_on()

    @invariant()
    def tiles_are_conserved(self):
        game, tiles = self.game, self.game.rules.tiles
        on_board = Counter(tiles.as_held(tile) for tile in game.standing.board if tile)
        played = Counter(
            tile for turn in game.turns if turn.placement and not turn.withdrawn for tile in turn.used
        )
        assert on_board == played
        assert on_board + Counter(tile for rack in game.racks for tile in rack) <= tiles.counts
        assert on_board.total() + sum(game.standing.holding) + game.bag == tiles.counts.total()
        assert all(len(rack) <= count for rack, count in zip(game.racks, game.standing.holding, strict=True))

    @invariant()
    def totals_are_the_sum_of_the_turns(self):
        turns, seats = self.game.turns, range(len(self.game.names))
        assert self.game.totals == tuple(
            sum(turn.score for turn in turns if turn.seat == seat) for seat in seats
        )

    @invariant()
    def it_survives_export_and_import(self):
        again = read_back(self.game)
        assert (again, again.turns, again.winner) == (self.game, self.game.turns, self.game.winner)


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(max_examples=30, stateful_step_count=14)
