"""Games whose tiles we deal. The bag is whatever is nowhere else, so no stored order can give it away."""

from collections import Counter

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game.game import Game
from solver.scrabble.game.laying import CHALLENGE_BONUS, read_laying
from solver.scrabble.game.standing import Rack
from solver.scrabble.game.turn import ACTIONS, Challenges, Kind, kind_of
from solver.scrabble.rules import Ruleset


def require_tiles(rules: Ruleset) -> None:
    if not rules.tiles.is_known:
        raise PuzzleError("dictionary", Say.no_tiles_to_play())


def deal(game: Game, random: np.random.Generator) -> Game:
    """Give each player their first rack."""
    require_tiles(game.rules)
    for seat in range(len(game.names)):
        _draw(game, seat, (), random)
    return game


def move(game: Game, finder: PlayFinder, notation: str, random: np.random.Generator) -> None:
    """The mover makes a play, an exchange or a pass that their rack and the rules allow, and draws."""
    if game.awaits_acceptance:
        _accept(game, notation)
        return
    position, may_bluff = game.position(), game.challenges != Challenges.REFUSE
    if not notation.strip().startswith("-"):
        notation = read_laying(notation, position, game.rules).notation
    turn = game.play(finder.read_play(position, notation, any_words=may_bluff).notation)
    _draw(game, turn.seat, () if turn.placement else turn.used, random)
    game.awaits_acceptance = game.is_over and can_challenge(game)


def _accept(game: Game, notation: str) -> None:
    """That pass is no turn, and is not recorded."""
    if kind_of(notation.strip()) != Kind.PASS:
        raise PuzzleError("", Say.accept_or_challenge())
    game.awaits_acceptance = False


def _draw(game: Game, seat: int, exchanged: Rack, random: np.random.Generator) -> None:
    """Exchanged tiles go back only after the draw."""
    bag = list((game.tiles_unseen() - Counter(exchanged)).elements())
    needed = game.standing.holding[seat] - len(game.racks[seat])
    drawn = [bag[place] for place in random.choice(len(bag), needed, replace=False)]
    game.hold(seat, [*game.racks[seat], *drawn])


# Challenges


def can_challenge(game: Game) -> bool:
    """Whether the last turn is a play. A challenge is a turn too, so there is no second one."""
    is_play = bool(game.entered) and game.entered[-1].kind == Kind.PLAY
    return is_play and game.challenges != Challenges.REFUSE


def is_phony(game: Game, finder: PlayFinder) -> bool:
    """Whether a challenge would now succeed."""
    placement = game.entered[-1].placement if can_challenge(game) else None
    return bool(placement and finder.unknown_words(placement))


def challenge(game: Game, finder: PlayFinder) -> None:
    """The mover challenges all the words of the last play. If it comes off, what was drawn goes back."""
    game.require_in_play()
    if game.challenges == Challenges.REFUSE:
        raise PuzzleError("", Say.no_challenges())
    if not can_challenge(game):
        raise PuzzleError("", Say.nothing_to_challenge())
    game.awaits_acceptance = False
    if is_phony(game, finder):
        game.play(ACTIONS[Kind.WITHDRAWAL])
        return
    bonus = CHALLENGE_BONUS if game.challenges == Challenges.FIVE_POINT else 0
    game.play(ACTIONS[Kind.CHALLENGE], score=bonus)
    if game.challenges == Challenges.DOUBLE and not game.is_over:
        game.play(ACTIONS[Kind.PASS])


# The clock


def stop_clock(game: Game, now: float) -> None:
    """After a turn. If the game has been played out, overtime is paid for."""
    if not game.clock:
        return
    game.clock = game.clock.stopped(now)
    if game.is_over and not game.resignation:
        for seat in range(len(game.names)):
            if penalty := game.clock.penalty(seat):
                game.play(ACTIONS[Kind.TIME], seat, penalty)


def start_clock(game: Game, now: float, *, is_timed: bool) -> None:
    """For the next turn, whose player may be one whose time does not count."""
    if game.clock and not game.is_over:
        game.clock = game.clock.started(game.mover if is_timed else None, now)


def call_time(game: Game, now: float) -> None:
    """End the game if the mover's time has run out. If they had only to accept the last play, they do."""
    if not (game.clock and game.clock.is_due(now)):
        return
    if game.awaits_acceptance:
        game.awaits_acceptance = False
    else:
        game.resign(game.mover)
    stop_clock(game, now)
