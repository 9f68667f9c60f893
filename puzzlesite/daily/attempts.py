"""One player's attempt at one puzzle. Each game subclasses `Attempt` and registers it in `GAMES`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from django.utils.translation import gettext as _

from puzzlesite.accounts import site_settings
from puzzlesite.daily.models import Practice, Puzzle
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.lexicon.clues import clue
from solver.search import Json

MAX_MOVE = 60
ALREADY_PLAYED = "already played"


@dataclass(frozen=True)
class Drawn:
    data: Json
    signature: Json  # Puzzles with the same one are never set within a year of each other.


class WordError(PuzzleError):
    """A move was refused for a word that the player may want to report."""

    def __init__(self, field: str, message: str, word: str) -> None:
        super().__init__(field, message)
        self.word = word


class Attempt(ABC):
    """Its state is the player's own moves and the hints given, so it can be stored where they can read it."""

    game: ClassVar[str]
    # The uses for which it takes the site's default dictionaries. Puzzles are drawn from the first.
    roles: ClassVar[tuple[Role, ...]]
    lower_wins: ClassVar[bool] = False

    def __init__(self, puzzle: Puzzle | Practice, state: Json = None) -> None:
        state = state or {}
        self.puzzle = puzzle
        self.moves: list[Any] = list(state.get("moves", []))
        self.hints: list[dict[str, str]] = list(state.get("hints", []))
        self.revealed: bool = state.get("revealed", False)

    @classmethod
    @abstractmethod
    def draws(cls, version: Version, random: Random, barred: Collection[str]) -> Iterator[Drawn]:
        """Puzzles to choose from. None, if the dictionary cannot make one."""

    @abstractmethod
    def play(self, move: str) -> Any:
        """Mark a move and keep it. The result is for the reply."""

    def insist(self, move: str) -> None:
        """The same, for a caller that wants any refusal as an error."""
        self.play(move)

    @abstractmethod
    def possible_hints(self) -> Iterator[tuple[str, str]]:
        """The hints that would help now, gentlest first, each after a name that gives nothing away."""

    @property
    @abstractmethod
    def played_out(self) -> bool:
        """Whether the moves alone have ended the attempt."""

    @property
    def done(self) -> bool:
        """Whether it counts towards a streak."""
        return self.played_out

    @property
    @abstractmethod
    def score(self) -> int | None: ...

    @property
    def standing(self) -> int:
        """Its score in a club's table, were it to end now."""
        return self.score or 0

    @property
    @abstractmethod
    def played(self) -> list[str]:
        """Its moves in words, which only those who have finished may see."""

    @property
    @abstractmethod
    def pitch(self) -> str:
        """What the puzzle asks, in a line."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """Progress in a few words that spoil nothing."""

    @property
    @abstractmethod
    def picture(self) -> str:
        """The result in emoji."""

    @property
    @abstractmethod
    def triumphs(self) -> int:
        """How many things there are to celebrate so far."""

    @property
    @abstractmethod
    def answers(self) -> list[str]: ...

    @property
    @abstractmethod
    def missed(self) -> list[str]:
        """The words worth learning that the player did not find."""

    @property
    def versions(self) -> list[Version]:
        """The lists that the puzzle uses, one for each of `roles`."""
        return [self.puzzle.version]

    @cached_property
    def book(self) -> Wordbook:
        return lookup.wordbook(self.puzzle.version)

    @property
    def state(self) -> Json:
        return {"moves": self.moves, "hints": self.hints, "revealed": self.revealed}

    @property
    def started(self) -> bool:
        return bool(self.moves or self.hints or self.revealed)

    @property
    def finished(self) -> bool:
        return self.revealed or self.played_out

    @property
    def gave_up(self) -> bool:
        return self.revealed and not self.done

    @property
    def share_text(self) -> str:
        hinted = f" 💡{len(self.hints)}" if self.hints else ""
        return f"{site_settings.name()} {self.puzzle}\n{self.summary}{hinted}\n{self.picture}"

    def require_open(self, field: str) -> None:
        if self.finished:
            raise self.ended(field)

    def ended(self, field: str) -> PuzzleError:
        return PuzzleError(field, _("Your attempt at this puzzle has ended."))

    def reveal(self) -> "Attempt":
        """End the attempt, unless it has ended."""
        self.revealed = self.revealed or not self.played_out
        return self

    def take_hint(self) -> str:
        self.require_open("")
        given = {hint["name"] for hint in self.hints}
        for name, text in self.possible_hints():
            if text and name not in given:
                self.hints.append({"name": name, "text": text})
                return text
        return _("There are no more hints.")

    def clue_hint(self, subject: str, word: str, secrets: Collection[str] = ()) -> str:
        """A definition that gives away neither this answer nor another. Empty if there is none."""
        [entry] = self.book.entries([word])
        text = clue(self.book, entry, secrets)
        wording = (
            _("%(subject)s means: %(clue)s") if entry.definition else _("%(subject)s comes from: %(clue)s")
        )
        return text and wording % {"subject": subject, "clue": text}


GAMES: dict[str, type[Attempt]] = {}
