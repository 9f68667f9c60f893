"""`<day:…>` and `<game:…>` in routes."""

from datetime import date

from django.urls.converters import StringConverter

from puzzlesite.daily.attempts import GAMES


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)


class GameConverter(StringConverter):
    regex = "[a-z]+"

    def to_python(self, value: str) -> str:
        if value not in GAMES:
            raise ValueError(value)
        return value
