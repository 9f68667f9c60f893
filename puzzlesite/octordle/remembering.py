"""Keeping a game or a review in history."""

from typing import Any

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history.models import Entry
from puzzlesite.octordle.assistant import services as assistant
from puzzlesite.octordle.assistant.recording import remember_game
from puzzlesite.octordle.assistant.serializers import AdviceQuery, GameIdQuery
from puzzlesite.octordle.reviews import services as reviews
from puzzlesite.octordle.reviews.serializers import GameReviewQuery


def remember(user: User, asked: dict[str, Any]) -> Entry:
    """A request for a review, or else for advice."""
    if "answers" in asked:
        return reviews.remember_review(user, reviews.review(user, **parsed(GameReviewQuery, asked)))
    advised = assistant.advise(user, **parsed(AdviceQuery, asked))
    return remember_game(user, advised, **parsed(GameIdQuery, asked))
