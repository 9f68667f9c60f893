"""Games whose tiles we deal. The bag is whatever is nowhere else, so no stored order can give it away."""

from collections import Counter

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game.game import Game
from solver.scrabble.game.laying import read_laying
from solver.scrabble.game.standing import Rack
from solver.scrabble.rules import Ruleset


def deal(rules: Ruleset, names: tuple[str, ...], random: np.random.Generator) -> Game:
    if not rules.tiles.is_known:
        raise PuzzleError("dictionary", Say.no_tiles_to_play())
    game = Game(rules, names)
    for seat in range(len(names)):
        _draw(game, seat, (), random)
    return game


def move(game: Game, finder: PlayFinder, notation: str, random: np.random.Generator) -> None:
    """The mover makes a play, an exchange or a pass that their rack and the dictionary allow, and draws."""
    position = game.position()
    if not notation.strip().startswith("-"):
        notation = read_laying(notation, position, game.rules).notation
    turn = game.play(finder.read_play(position, notation).notation)
    _draw(game, turn.seat, () if turn.placement else turn.used, random)


def _draw(game: Game, seat: int, exchanged: Rack, random: np.random.Generator) -> None:
    """Exchanged tiles go back only after the draw."""
    bag = list((game.tiles_unseen() - Counter(exchanged)).elements())
    needed = game.standing.holding[seat] - len(game.racks[seat])
    drawn = [bag[place] for place in random.choice(len(bag), needed, replace=False)]
    game.hold(seat, [*game.racks[seat], *drawn])
