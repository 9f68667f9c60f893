"""Limits, errors and page parts that every app shares. Imports no other app."""
