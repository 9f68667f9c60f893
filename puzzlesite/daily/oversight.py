"""What admins do about puzzles: look at tomorrow's, redraw them, and bar words."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES, MAX_MOVE, Attempt
from puzzlesite.daily.models import BarredWord
from puzzlesite.daily.services import language_for
from puzzlesite.dictionaries.models import Role, Version
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES


@dataclass(frozen=True)
class ListInUse:
    role: Role
    version: Version
    site_default: Version

    @property
    def stands_in(self) -> bool:
        return self.version.dictionary != self.site_default.dictionary


def lists_of(attempt: Attempt) -> list[ListInUse]:
    defaults = puzzles.site_defaults(attempt.game, attempt.puzzle.edition)
    return [ListInUse(*each) for each in zip(attempt.roles, attempt.versions, defaults, strict=True)]


def tomorrow(user: User) -> date:
    return user.today() + timedelta(days=1)


def preview(user: User, language: str = "") -> list[Attempt]:
    return [
        GAMES[game](puzzles.puzzle_of(tomorrow(user), game, language_for(user, language))) for game in GAMES
    ]


def redraw(user: User, game: str, language: str = "") -> Attempt:
    return GAMES[game](puzzles.redraw(tomorrow(user), game, language_for(user, language)))


def bar(word: str) -> BarredWord:
    folded = LANGUAGES["other"].fold(word).strip()
    if not folded.replace("·", "").isalpha() or len(folded) > MAX_MOVE:
        raise PuzzleError("word", _("Give one word, of letters only."))
    return BarredWord.objects.get_or_create(word=folded)[0]
