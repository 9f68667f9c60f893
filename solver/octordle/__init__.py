"""Octordle: colourings, opener searches and advice."""
