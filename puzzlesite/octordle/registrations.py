import puzzlesite.octordle.openers.registrations  # noqa: F401
