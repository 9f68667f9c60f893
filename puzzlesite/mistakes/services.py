"""Listing a player's mistakes, and trying one again."""

from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.mistakes.models import Mistake
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.reviews.kept import KeptReview
from solver.errors import PuzzleError
from solver.scrabble.game.mistakes import Retry
from solver.scrabble.plays import suggestion
from solver.search import Json


@dataclass(frozen=True)
class Card:
    """A mistake, with the turn of its review."""

    mistake: Mistake

    @cached_property
    def review(self) -> KeptReview:
        return KeptReview(self.mistake.review)

    @property
    def turn(self) -> Json:
        return self.review.turns[self.mistake.turn - 1]

    @cached_property
    def retry(self) -> Retry:
        """With the review's dictionary, less the words that the player has refused by now."""
        vocabulary = Vocabulary.of(self.mistake.user, self.review.version)
        engine = Engine.advising(vocabulary, self.review.rules.code, self.review.premiums)
        return Retry(engine.finder, engine.book, self.turn)

    @property
    def is_due(self) -> bool:
        return self.mistake.is_due(self.mistake.user.today())

    @property
    def is_answered(self) -> bool:
        """Until it is, its best plays are a secret."""
        return self.mistake.last_try is not None and not self.is_due


def stored(user: User) -> QuerySet[Mistake]:
    """Each with the `level` of the computer, if its game was against one."""
    computers = Seat.objects.filter(
        game__seats__review=OuterRef("review"), game__invitation=None, level__gt=0
    )
    return user.mistakes.select_related("review").annotate(level=Subquery(computers.values("level")[:1]))


def listed(user: User) -> QuerySet[Mistake]:
    """Each position once, as its latest review has it. Those that are due come first."""
    later = Mistake.objects.filter(user=user, position=OuterRef("position"), pk__gt=OuterRef("pk"))
    return stored(user).filter(~Exists(later), removed=False).defer("review__data")


def due(user: User) -> QuerySet[Mistake]:
    return listed(user).filter(due_on__lte=user.today())


def own(user: User, pk: int) -> Card:
    return Card(get_object_or_404(stored(user), pk=pk, removed=False))


def answer(card: Card, notation: str = "", give_up: bool = False) -> Card:
    """An illegal play is refused, and costs nothing. Only a mistake that is due gets a new date."""
    if not (notation or give_up):
        raise PuzzleError("notation", _("Put some tiles on the board, or type a play such as 8D WORD."))
    tried = _judged(card.retry, "" if give_up else notation)
    mistake = card.mistake
    with transaction.atomic():
        # Another tab may have answered it since it was read.
        for now in _alike(mistake).select_for_update()[:1]:
            mistake.run, mistake.due_on = now.run, now.due_on
        mistake.answered(tried["right"], mistake.user.today())
        mistake.last_try = tried
        _alike(mistake).update(run=mistake.run, due_on=mistake.due_on, last_try=tried)
    return card


def _judged(retry: Retry, notation: str) -> Json:
    if not notation:
        return {"right": False, "play": None, "points_lost": None, "chance_lost": None}
    play = retry.finder.read_play(retry.position, notation)
    loss = retry.loss_of(play)
    return {
        "right": loss.is_small,
        "play": suggestion(play),
        "points_lost": loss.points,
        "chance_lost": loss.chance,
    }


def remove(mistake: Mistake) -> None:
    _alike(mistake).update(removed=True)


def _alike(mistake: Mistake) -> QuerySet[Mistake]:
    return Mistake.objects.filter(user=mistake.user_id, position=mistake.position)
