"""A position as the record that the kernels play on."""

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels import turns
from solver.scrabble.position import TURNS_LEFT, Position
from solver.scrabble.rules import MAX_PLAYERS, MAX_TURNS, Ruleset
from solver.scrabble.tiles import EMPTY, EVERY_CODE


def undealt(rules: Ruleset, position: Position) -> np.ndarray:
    """An array of one game: the position, with all the tiles that it does not show in the bag, in order."""
    games, tiles, players = np.zeros(1, turns.GAME), rules.tiles, len(position.racks)
    if players > MAX_PLAYERS or tiles.counts.total() > turns.MAX_TILES:
        raise PuzzleError("cgp", Say.too_large_to_deal(players=MAX_PLAYERS, tiles=turns.MAX_TILES))
    game = games[0]
    game["board"] = bytearray(tiles.encode(position.board))
    game["racks"] = game["exchanged"] = EMPTY
    for seat, rack in enumerate(position.racks):
        game["racks"][seat, : len(rack)] = tiles.encode_rack(rack)
    game["players"] = players
    game["scores"][:players] = position.scores
    game["zero_turns"] = position.zero_turns
    game["turns_left"] = int(position.operations.get(TURNS_LEFT, MAX_TURNS))
    left = tiles.counts_without(np.concatenate([game["board"], game["racks"].ravel()]))
    bag = EVERY_CODE.repeat(np.maximum(left, 0))
    game["bag"][: len(bag)] = bag
    game["in_bag"] = len(bag)
    return games


def new_deal(rules: Ruleset, players: int, random: np.random.Generator) -> turns.GameRecord:
    """The start of a game, with the bag shuffled and every rack drawn."""
    [game] = undealt(rules, Position(racks=((),) * players, scores=(0,) * players))
    random.shuffle(game["bag"][: game["in_bag"]])
    for seat in range(players):
        turns.refill(game, seat)
    return game
