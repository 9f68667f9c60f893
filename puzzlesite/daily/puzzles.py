"""Making each day's puzzles, once, whoever asks first."""

import hmac
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from random import Random

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.core.digests import digest_of
from puzzlesite.core.errors import NotYet
from puzzlesite.daily.attempts import GAMES
from puzzlesite.daily.models import BarredWord, Puzzle, Secret
from puzzlesite.dictionaries import books, lookup
from puzzlesite.dictionaries.models import Version
from solver.errors import PuzzleError

YEAR = timedelta(days=366)


def _stored(day: date, game: str, edition: str) -> Puzzle | None:
    """In SQL, for speed: every request about a daily puzzle makes it."""
    sql = "SELECT * FROM daily_puzzle WHERE date = %s AND game = %s AND edition = %s"
    if puzzle := next(iter(Puzzle.objects.raw(sql, [day, game, edition])), None):
        puzzle.version = lookup.version_by_id(puzzle.version_id)
    return puzzle


def _edition_for(day: date, game: str, language: str) -> str:
    """A language has puzzles of its own, unless the usual one is in it or the site no longer has it."""
    if not language or _stored(day, game, language):
        return language
    usual = _stored(day, game, "")
    usual_language = (usual if usual and not _is_outdated(usual) else site_defaults(game)[0]).language
    return language if language != usual_language and language in lookup.languages() else ""


def open_puzzle(day: date, game: str, today: date, language: str = "") -> Puzzle:
    """A puzzle that a player may see. Past a year, only those that were made at the time are kept open."""
    if day > today:
        raise NotYet(_("That day has not begun in your time zone. Its puzzles open at midnight."))
    if day < today - YEAR and not _stored(day, game, _edition_for(day, game, language)):
        raise Http404
    return puzzle_of(day, game, language)


def puzzle_of(day: date, game: str, language: str = "") -> Puzzle:
    edition = _edition_for(day, game, language)
    puzzle = _stored(day, game, edition) or _make(day, game, edition, 0)
    if _is_outdated(puzzle):
        with suppress(PuzzleError):  # Someone has just started it.
            puzzle = _make(day, game, edition, puzzle.draw + 1)
    return puzzle


def redraw(day: date, game: str, language: str = "") -> Puzzle:
    """Another puzzle in place of one that nobody has started."""
    old = puzzle_of(day, game, language)
    return _make(day, game, old.edition, old.draw + 1)


def all_made(day: date, language: str = "") -> bool:
    made = [_stored(day, game, _edition_for(day, game, language)) for game in GAMES]
    return all(puzzle and not _is_outdated(puzzle) for puzzle in made)


def site_defaults(game: str, language: str = "") -> list[Version]:
    return [lookup.site_default(role, language) for role in GAMES[game].roles]


def _default_uploads(game: str, edition: str) -> list[int]:
    """Single words added or removed leave these as they are."""
    return [books.original(version)[0].pk for version in site_defaults(game, edition)]


def _is_outdated(puzzle: Puzzle) -> bool:
    """Whether it is for a day to come, nobody has started it, and the site's defaults have changed."""
    to_come = puzzle.date is not None and puzzle.date > timezone.now().date()
    is_open = to_come and not puzzle.attempts.exists()
    return is_open and puzzle.defaults != _default_uploads(puzzle.game, puzzle.edition)


def luck_of(day: date, game: str, draw: int) -> Random:
    """The same on each of the site's machines, and not to be worked out without its secret."""
    secret = Secret.objects.get_or_create(pk=1)[0]
    return Random(hmac.digest(secret.value.encode(), f"{game} {day} {draw}".encode(), "sha256"))


def _make(day: date, game: str, edition: str, draw: int) -> Puzzle:
    defaults = _default_uploads(game, edition)
    for new in draws(game, luck_of(day, game + edition, draw), edition):
        new.date, new.edition, new.draw, new.defaults = day, edition, draw, defaults
        if kept := _keep(new, day):
            return kept
    raise none_left()


def none_left() -> PuzzleError:
    return PuzzleError("", _("No puzzle can be made from the words that are left."))


def draws(game: str, random: Random, language: str = "") -> Iterator[Puzzle]:
    """With no date, and not yet saved."""
    barred = frozenset(BarredWord.objects.values_list("word", flat=True))
    for version in _versions(game, language):
        folded = frozenset(map(lookup.wordbook(version).language.fold, barred))
        for drawn in GAMES[game].draws(version, random, folded):
            signature = digest_of(drawn.signature)
            yield Puzzle(
                game=game, language=version.language, version=version, data=drawn.data, signature=signature
            )


def _versions(game: str, language: str) -> Iterator[Version]:
    """The site's default, then the built-in dictionary in case that one is too small to set a puzzle."""
    yield site_defaults(game, language)[0]
    yield from Version.objects.filter(built_in=True)[:1]


@transaction.atomic
def _keep(new: Puzzle, day: date) -> Puzzle | None:
    """The day's puzzle, which may be another request's; or None if this one would be a repeat."""
    Secret.objects.select_for_update().get()
    in_edition = Puzzle.objects.filter(edition=new.edition)
    old = in_edition.select_for_update(no_key=True).filter(date=day, game=new.game).first()
    if old and old.draw >= new.draw:
        return old
    if old and old.attempts.exists():
        raise PuzzleError("", _("Someone has started that puzzle, so it cannot be replaced."))
    near = in_edition.filter(game=new.game, date__range=(day - YEAR, day + YEAR))
    if near.filter(signature=new.signature).exists() or _spoils_another(new, day):
        return None
    new.pk = old.pk if old else None
    new.save()
    return new


def _spoils_another(new: Puzzle, day: date) -> bool:
    secrets = GAMES[new.game](new).secrets
    others = Puzzle.objects.filter(date=day, game__in=GAMES, language=new.language).exclude(game=new.game)
    return bool(secrets) and any(secrets & GAMES[other.game](other).secrets for other in others)
