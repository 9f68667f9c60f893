"""Compiles every kernel, or loads it from Numba's cache, ahead of its first use."""

import pkgutil
from importlib import import_module

import solver


def warm_up() -> None:
    """Call the `warm_up` of each package that has one."""
    for module in pkgutil.walk_packages(solver.__path__, "solver."):
        if module.ispkg and (warm := getattr(import_module(module.name), "warm_up", None)):
            warm()
