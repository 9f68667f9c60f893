"""`<day:…>` and `<game:…>` in routes."""

from datetime import date

from django.urls.converters import StringConverter

from puzzlesite.history.models import Game


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)


class GameConverter(StringConverter):
    regex = "|".join(Game.values)
