"""Registers the opener lab."""
