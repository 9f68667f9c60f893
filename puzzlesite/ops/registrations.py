import puzzlesite.ops.checks  # noqa: F401
