"""The front page, the calendar and the help page."""
