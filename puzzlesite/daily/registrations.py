from django.urls import register_converter

from puzzlesite.accounts import guests
from puzzlesite.daily import ahead, converters, practice, recording, services
from puzzlesite.history import exports
from puzzlesite.jobs import kinds, sweeper

register_converter(converters.DayConverter, "day")
register_converter(converters.GameConverter, "game")
kinds.register(ahead.AHEAD)
sweeper.CHORES.append(ahead.make_ahead)
sweeper.CHORES.append(guests.prune)
guests.ADOPTERS.append(services.adopt)
sweeper.CHORES.append(practice.prune)
exports.LISTS["other_attempts"] = recording.unlisted
