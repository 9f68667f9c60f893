"""Advice on a game, and the opener that a player has saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.octordle.lists import Lists, OnLists
from puzzlesite.octordle.models import SavedOpener
from puzzlesite.octordle.openers import first_words
from puzzlesite.octordle.state import GameState
from solver import octordle
from solver.errors import PuzzleError
from solver.octordle import Advice, Game
from solver.octordle.filling import refill
from solver.octordle.turns import check_rows, read_distinct, trim_rows
from solver.octordle.vocabulary import vocabulary_of


@dataclass(frozen=True)
class Advised(OnLists):
    state: GameState
    opener: Sequence[str]

    @cached_property
    def game(self) -> Game:
        return Game(vocabulary_of(self.lists.words), self.state.rules, self.state.guesses, self.state.rows)

    @cached_property
    def advice(self) -> Advice:
        first = [] if self.game.guesses else first_words.best(self.lists, self.game.rules)
        return octordle.advise(self.game, self.opener, first)

    @property
    def kept_state(self) -> GameState:
        """It names its lists, since the player's defaults may change."""
        slugs = self.lists.slugs
        return replace(self.state, answer_list=slugs["answer_list"], guess_list=slugs["guess_list"])


@dataclass(frozen=True)
class Drafted:
    state: GameState  # With the colours that are confirmed.
    waiting: list[list[int]]  # Each board's rows, if some are tapped but not yet confirmed.
    reopened: bool  # A correction has unsettled tiles that were filled in.


def advise(user: Visitor, request: Mapping[str, Any]) -> Advised:
    """For a POST, since it may start the search for Wordle's first word."""
    lists = lists_for(user, request.get("answer_list", ""), request.get("guess_list", ""))
    state = GameState.from_request(request, lists.words)
    check_rows(state.guesses, state.rows, lists.words.language)
    advised = Advised(lists, state, opener_for(user, lists, request.get("opener")))
    first_words.search_once(lists, state.rules)
    return advised


def lists_for(user: Visitor, answer_list: str, guess_list: str) -> Lists:
    lists = Lists.choose(user, answer_list, guess_list)
    vocabulary_of(lists.words)  # Refuses lists that no game can be played with.
    return lists


def colour_in(
    advised: Advised, guesses: Sequence[str], draft: Sequence[Sequence[int]], *, done: bool
) -> Drafted:
    """A draft corrects the game's rows at once. Its further rows wait until the player is `done`.

    `guesses` are the game's own, of which any may be corrected. Those keep their colours.
    """
    game = replace(advised.game, guesses=tuple(guesses))
    merged = ([*new, *old[len(new) :]] for old, new in zip(game.rows, draft, strict=True))
    confirmed, waiting, reopened = [], [], False
    for before, taps in zip(game.rows, trim_rows(game.rules, merged), strict=True):
        rows, standing = refill(game, before, taps, advised.game)
        kept = standing if done else min(standing, len(before))
        confirmed.append(rows[:kept])
        waiting.append(rows if kept < len(rows) else [])
        reopened |= standing < len(rows)
    return Drafted(replace(advised.state, guesses=game.guesses).with_rows(confirmed), waiting, reopened)


def opener_for(user: Visitor, lists: Lists, asked: Sequence[str] | None) -> Sequence[str]:
    """The opener asked for, or else the saved one if these lists' alphabet can spell it."""
    words = saved_opener(user) if asked is None else asked
    try:
        opener = read_distinct(lists.words.book_for(*words), words, "opener")
    except PuzzleError:
        if asked is not None:
            raise
        return ()
    return [word for word in opener if word not in lists.refused]


def saved_opener(user: Visitor) -> list[str]:
    saved = SavedOpener.objects.filter(user=user).first() if user.is_authenticated else None
    return saved.words if saved else []


def save_opener(user: User, words: Sequence[str] = (), guess_list: str = "") -> list[str]:
    """No words forgets the opener."""
    book = Lists.choose(user, guess_list=guess_list).words.book_for(*words)
    opener = list(read_distinct(book, words, "words"))
    if opener:
        SavedOpener.objects.update_or_create(user=user, defaults={"words": opener})
    else:
        SavedOpener.objects.filter(user=user).delete()
    return opener
