"""Small positions for tests."""

from copy import copy
from functools import cache

from solver.scrabble import PlayFinder, Position, Ruleset, self_play
from solver.scrabble._kernels.best import best_play, new_desk
from solver.scrabble.equity import NO_NETWORK
from solver.wordlists.builtin import english

SHORT_WORDS = ["at", "ta", "as", "qi", "it", "its", "tin", "nit", "sat", "tas", "cat", "act"]
WORDS = [*SHORT_WORDS, "cats", "acts", "scat", "cast", "rain", "stain", "train", "retains", "nastier"]


def cgp(rows=None, racks="/", rest="0/0 0"):
    """`rows` are by number, from 1."""
    return "/".join((rows or {}).get(number, "15") for number in range(1, 16)) + f" {racks} {rest}"


def position(rows=None, racks="/", rest="0/0 0"):
    return Position.from_cgp(cgp(rows, racks, rest))


def nearly_over(tiles, rack, unseen):
    """A position whose top rows hold every tile but CAT at 12G, the rack and the unseen ones."""
    left = tiles.counts.copy()
    left.subtract("CAT" + rack + unseen)
    board = ["e" if tile == "?" else tile for tile in left.elements()]
    board += [""] * (171 - len(board)) + list("CAT") + [""] * 51
    return Position(tuple(board), (tuple(rack), ()))


@cache
def built_in(ruleset="scrabble"):
    return PlayFinder(english().lexicon, Ruleset.named(ruleset))


def played_until(finder, bag, seed=0):
    """The first position of self-play, from this seed on, with so many tiles in the bag."""
    games = (self_play(finder, each) for each in range(seed, seed + 100))
    return next(where for game in games for where in game.positions() if finder.turn(where).bag == bag)


def without_board_sense(finder):
    plain = copy(finder)
    plain.network = NO_NETWORK
    return plain


def plain_best(finder, where):
    """The best by the score and the leave alone, with its leave's worth."""
    turn, engine = finder.turn(where), without_board_sense(finder).engine(finder.rules)
    laid, at, _equity = best_play(
        new_desk(), turn.board, turn.appraisal.knowledge, turn.appraisal.worths, turn.most_exchanged, engine
    )
    play = turn.unpack(laid, at, equity=0)
    return play, turn.worth_kept(play)
