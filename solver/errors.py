"""The one family of errors that the solver raises for bad input."""

from collections.abc import Callable


class PuzzleError(ValueError):
    """Bad input. The message is fit to show to a player, and `field` names the argument at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
        self.message = message


class DamagedFileError(PuzzleError):
    """A saved file is cut off, altered, or in a format that this release does not know."""

    def __init__(self, message: str) -> None:
        super().__init__("file", message)


class TooLargeError(PuzzleError):
    """A file is past a limit of size."""


def require_range(field: str, refusal: Callable[..., str], value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise PuzzleError(field, refusal(value=value, lowest=lowest, highest=highest))
