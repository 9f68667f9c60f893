"""The daily services, for a day and a game."""

from puzzlesite.daily import services
from puzzlesite.daily.attempts import Attempt


def attempt_at(player, day, game):
    return services.attempt_at(player, services.puzzle_on(player, day, game))


def play(player, day, game, move):
    return services.play(player, services.puzzle_on(player, day, game), move)


def hint(player, day, game):
    return services.change(player, services.puzzle_on(player, day, game), Attempt.take_hint)


def reveal(player, day, game):
    return services.change(player, services.puzzle_on(player, day, game), Attempt.reveal)
