"""The ways of writing a day for which Django has no format in each language."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import pgettext


def with_weekday(day: date) -> str:
    # Translators: Django's codes for "Friday 1 January". A backslash keeps the next letter as it is.
    return date_format(day, pgettext("date format", "l j F"))


def with_weekday_and_year(day: date) -> str:
    # Translators: Django's codes for "Friday 1 January 2027".
    return date_format(day, pgettext("date format", "l j F Y"))


def short_day(day: date) -> str:
    # Translators: Django's codes for "1 Jan".
    return date_format(day, pgettext("date format", "j M"))


def short_date(day: date) -> str:
    # Translators: Django's codes for "1 Jan 2027".
    return date_format(day, pgettext("date format", "j M Y"))


def short_date_with_weekday(day: date) -> str:
    # Translators: Django's codes for "Fri 1 Jan 2027".
    return date_format(day, pgettext("date format", "D j M Y"))
