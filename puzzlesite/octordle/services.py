"""Advice, reviews and the saved opener."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.dictionaries.models import Version
from puzzlesite.octordle.grids import Row
from puzzlesite.octordle.lists import Lists
from puzzlesite.octordle.models import SavedOpener
from solver import octordle
from solver.errors import PuzzleError
from solver.octordle import Advice, Game, Rules, Turn
from solver.octordle import review as reviews
from solver.octordle.rules import MAX_BOARDS
from solver.octordle.turns import read_opener, write_turns


@dataclass(frozen=True)
class OnLists:
    lists: Lists

    @property
    def version(self) -> Version:
        return self.lists.answers


@dataclass(frozen=True)
class Advised(OnLists):
    game: Game
    opener: Sequence[str]

    @cached_property
    def advice(self) -> Advice:
        return octordle.advise(self.game, self.opener)

    @property
    def request(self) -> dict[str, Any]:
        """The request that gives this game again, in one spelling."""
        turns = [asdict(turn) for turn in write_turns(self.game.guesses, self.game.rows)]
        return {**asdict(self.game.rules), **self.lists.slugs, "turns": turns}


@dataclass(frozen=True)
class Reviewed(OnLists):
    rules: Rules
    review: reviews.Review

    @property
    def request(self) -> dict[str, Any]:
        words = {"answers": self.review.answers, "guesses": self.review.guesses}
        return {**asdict(self.rules), **self.lists.slugs, **words}

    @property
    def solved_late(self) -> bool:
        return None not in self.review.solved_at and not self.review.won

    @property
    def turns(self) -> list[tuple[reviews.TurnReview, list[tuple[int, reviews.Known, list[Row]]]]]:
        """Each turn with the boards then in play: their numbers, what was known, and the row played."""
        return [
            (
                turn,
                [
                    (n, known, [Row.of(turn.turn, turn.guess, known.colours)])
                    for n, known in enumerate(turn.known, 1)
                    if known.colours
                ],
            )
            for turn in self.review.turns
        ]


def advise(
    user: Visitor,
    turns: Sequence[Mapping[str, Any]] = (),
    opener: Sequence[str] | None = None,
    answer_list: str = "",
    guess_list: str = "",
    **rules: Any,
) -> Advised:
    lists = Lists.choose(user, answer_list, guess_list)
    game = Game.read(lists.words, Rules(**rules), [Turn(**turn) for turn in turns])
    return Advised(lists, game, opener_for(user, lists, opener))


def review(
    user: Visitor,
    answers: Sequence[str],
    guesses: Sequence[str],
    answer_list: str = "",
    guess_list: str = "",
    **rules: Any,
) -> Reviewed:
    """There is a board for each answer, unless the rules say how many."""
    rules.setdefault("boards", min(max(len(answers), 1), MAX_BOARDS))
    return review_on(Lists.choose(user, answer_list, guess_list), Rules(**rules), answers, guesses)


def review_on(lists: Lists, rules: Rules, answers: Sequence[str], guesses: Sequence[str]) -> Reviewed:
    return Reviewed(lists, rules, reviews.review(lists.words, rules, answers, guesses))


def opener_for(user: Visitor, lists: Lists, asked: Sequence[str] | None) -> Sequence[str]:
    """The opener asked for, or else the saved one if these lists' alphabet can spell it."""
    if asked is not None:
        return read_opener(lists.words.book_for(*asked), asked, "opener")
    saved = saved_opener(user)
    try:
        return read_opener(lists.words.book_for(*saved), saved, "opener")
    except PuzzleError:
        return ()


def saved_opener(user: Visitor) -> list[str]:
    saved = SavedOpener.objects.filter(user=user).first() if user.is_authenticated else None
    return saved.words if saved else []


def save_opener(user: User, words: Sequence[str] = (), guess_list: str = "") -> list[str]:
    """No words forgets the opener."""
    book = Lists.choose(user, guess_list=guess_list).words.book_for(*words)
    opener = list(read_opener(book, words, "words"))
    if opener:
        SavedOpener.objects.update_or_create(user=user, defaults={"words": opener})
    else:
        SavedOpener.objects.filter(user=user).delete()
    return opener
