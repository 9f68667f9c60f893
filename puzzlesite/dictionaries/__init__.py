"""Dictionaries, their versions and each user's defaults."""
