"""Compiles kernels, or loads them from the cache, ahead of their first use."""

from importlib import import_module

from numba.core import event

# The modules that have a `warm_up`. The games' are in two halves, which take about as long to compile.
WORDS = ("solver.lexicon", "solver.wordlists", "solver.scrabble.rack")
GAMES = (("solver.scrabble",), ("solver.octordle", "solver.octordle.openers", "solver.scrabble.lookahead"))
EVERYTHING = (*WORDS, *GAMES[0], *GAMES[1])


def warm_up(modules: tuple[str, ...] = EVERYTHING) -> None:
    for module in modules:
        import_module(module).warm_up()


def load_compiled() -> bool:
    """Whether every kernel came from the cache. It stops at the first that would have to be compiled."""
    try:
        with event.install_listener("numba:compile", _NoCompiling()):
            warm_up()
    except _NotCompiledError:
        return False
    return True


class _NotCompiledError(Exception):
    pass


class _NoCompiling(event.Listener):
    def on_start(self, _event: event.Event) -> None:
        raise _NotCompiledError

    def on_end(self, _event: event.Event) -> None:
        pass
