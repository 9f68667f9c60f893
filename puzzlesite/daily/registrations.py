from django.urls import register_converter

from puzzlesite.daily import ahead, converters
from puzzlesite.jobs import kinds, sweeper

register_converter(converters.DayConverter, "day")
register_converter(converters.GameConverter, "game")
kinds.register(ahead.AHEAD)
sweeper.CHORES.append(ahead.make_ahead)
