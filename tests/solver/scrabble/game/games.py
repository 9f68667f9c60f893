"""Games for tests."""

import numpy as np

from solver.scrabble import Game, Ruleset
from solver.scrabble.game import dealing
from tests.solver.scrabble.boards import built_in

NAMES = ("Ann Ash", "Bo")
# The third player goes out, and the others hold OQV and AAGI.
THREE_PLAYERS = [
    *("8D WIFED", "7D EPODE", "6B ZEP", "9A BURST", "H1 OUtVOTED", "5D SICKO", "A7 UNBIND", "3H tYRANT"),
    *("4G OVA", "2J EAU", "1L DOLL", "10E AWOL", "4L TAM", "11E SERIN", "O3 RELAYS", "A7 UNBINDING"),
    *("J10 JETTON", "13F EIGHTIEs", "12L FIRM", "14D HEX", "O10 CAMBER"),
]


def kept(*turns, ruleset="scrabble", names=NAMES, racks=()):
    """With these turns made in order. Each is a notation, or the arguments of `play`."""
    game = Game(Ruleset.named(ruleset), names)
    for turn in turns:
        game.play(*([turn] if isinstance(turn, str) else turn))
    for seat, rack in enumerate(racks):
        game.hold(seat, rack)
    return game


def three_players():
    return kept(*THREE_PLAYERS, names=("a", "b", "c"))


def played_out(seed, ruleset="scrabble", turns=None):
    """Best equity against itself."""
    finder, random = built_in(ruleset), np.random.default_rng(seed)
    game = dealing.deal(Game(finder.rules, NAMES), random)
    while not game.is_over and len(game.entered) != turns:
        dealing.move(game, finder, finder.best(game.seen_by(game.mover).position()).notation, random)
    return game


def read_back(game):
    return Game.from_gcg(game.to_gcg("A\ngame"))


def listed(turns):
    return [(turn.seat, turn.notation, turn.score) for turn in turns]
