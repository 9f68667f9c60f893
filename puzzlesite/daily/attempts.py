"""One player's attempt at one puzzle. Each daily game is a subclass of `Attempt`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from django.utils.translation import gettext as _

from puzzlesite.accounts import site_settings
from puzzlesite.daily import models
from puzzlesite.daily.models import Puzzle
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.history.kinds import Scores
from puzzlesite.history.models import DAILY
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


@dataclass(frozen=True)
class Moves:
    """The endpoint that takes a game's moves."""

    path: str  # After the puzzle's own.
    query: Any  # A serializer whose one field is the move.
    reply: Any  # A serializer for what `play` returns.
    description: str


class WordError(PuzzleError):
    """A move was refused for a word that the player may want to report."""

    def __init__(self, field: str, message: str, word: str) -> None:
        super().__init__(field, message)
        self.word = word


class Attempt(ABC):
    """Its state is the player's own moves and the hints given, so it can be stored where they can read it."""

    game: ClassVar[str]  # Its name in addresses and in `templates/`.
    contest: ClassVar[str] = ""  # Its name in clubs' tables, where that is another.
    label: ClassVar[Any]
    variant_of: ClassVar[str] = ""  # The game that history files it under, if that has a daily puzzle too.
    scores: ClassVar[Scores]
    puzzle_shape: ClassVar[Any]  # A serializer for what anyone may see, from an attempt with no moves.
    endpoint: ClassVar[Moves]
    # The uses for which it takes the site's default dictionaries. Puzzles are drawn from the first.
    roles: ClassVar[tuple[Role, ...]]
    lower_wins: ClassVar[bool] = False

    def __init__(self, puzzle: Puzzle, state: Json = None, row: models.Attempt | None = None) -> None:
        state = state or {}
        self.puzzle, self.row = puzzle, row
        self.moves: list[Any] = list(state.get("moves", []))
        self.given: list[Json] = list(state.get("hints", []))
        self.revealed: bool = state.get("revealed", False)

    @staticmethod
    def of(row: models.Attempt) -> "Attempt":
        return GAMES[row.puzzle.game](row.puzzle, row.state, row)

    @classmethod
    def family(cls) -> str:
        return cls.variant_of or cls.game

    @classmethod
    def contest_name(cls) -> str:
        return cls.contest or cls.game

    @classmethod
    def kind(cls) -> str:
        return f"{DAILY}-{cls.game}" if cls.variant_of else DAILY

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
    def possible_hints(self) -> Iterator[tuple[str, Json]]:
        """The facts that would help now, gentlest first, each after a name that gives nothing away."""

    @abstractmethod
    def worded(self, facts: Json) -> str:
        """A hint, in the reader's language."""

    def take_in(self, other: "Attempt") -> None:
        """Add the same player's other attempt. The moves are those of the one that went further."""
        if not self.played_out and (other.played_out or len(other.moves) > len(self.moves)):
            self.moves = other.moves
        names = {hint["name"] for hint in self.given}
        self.given += [hint for hint in other.given if hint["name"] not in names]
        self.revealed = self.revealed or (other.revealed and not self.played_out)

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
    def secrets(self) -> set[str]:
        """Answers that no other puzzle of the same day may have."""
        return set()

    @property
    def versions(self) -> list[Version]:
        """The lists that the puzzle uses, one for each of `roles`."""
        return [self.puzzle.version]

    @cached_property
    def book(self) -> Wordbook:
        return lookup.wordbook(self.puzzle.version)

    def capital(self, text: str) -> str:
        return self.puzzle.version.capital(text)

    @property
    def state(self) -> Json:
        return {"moves": self.moves, "hints": self.given, "revealed": self.revealed}

    @property
    def shown_state(self) -> Json:
        return self.state | {"hints": self.hints}

    @property
    def hints(self) -> list[dict[str, str]]:
        """One that is stored as a sentence has no facts."""
        return [{"name": hint["name"], "text": hint.get("text") or self.worded(hint)} for hint in self.given]

    @property
    def glimpse(self) -> list[str]:
        """The templates that may picture it on the front page. A game need not have one of its own."""
        return [f"{self.game}/_today.html", "daily/_today.html"]

    @property
    def is_deleted(self) -> bool:
        """From its player's history."""
        row = self.row
        return bool(row and row.user_id and row.result and not row.result.entry_id)

    @property
    def started(self) -> bool:
        return bool(self.moves or self.given or self.revealed)

    @property
    def finished(self) -> bool:
        return self.revealed or self.played_out

    @property
    def gave_up(self) -> bool:
        return self.revealed and not self.done

    @property
    def share_text(self) -> str:
        hinted = f" 💡{len(self.given)}" if self.given else ""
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
        names = {hint["name"] for hint in self.given}
        for name, facts in self.possible_hints():
            if facts and name not in names:
                self.given.append({"name": name, **facts})
                return self.worded(facts)
        return _("There are no more hints.")

    def clue_to(self, word: str, secrets: Collection[str], **subject: Json) -> Json:
        """A definition that gives away neither this answer nor another. None if there is none."""
        [entry] = self.book.entries([word])
        text = clue(self.book, entry, secrets)
        return {"clue": text, "is_meaning": bool(entry.definition), **subject} if text else None


def worded_clue(subject: str, facts: Json) -> str:
    wording = (
        _("%(subject)s means “%(clue)s”.")
        if facts["is_meaning"]
        else _("%(subject)s comes from a word that means “%(clue)s”.")
    )
    return wording % {"subject": subject, "clue": facts["clue"]}


GAMES: dict[str, type[Attempt]] = models.GAMES
