"""Other programs' binary word graphs."""

from solver.wordlists.formats.graphs.files import read_graph

__all__ = ["read_graph"]
