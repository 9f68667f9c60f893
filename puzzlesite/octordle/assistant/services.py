"""Advice on a game, and the opener that a player has saved."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.octordle.first_words import first_words
from puzzlesite.octordle.lists import Lists, OnLists
from puzzlesite.octordle.models import SavedOpener
from solver import octordle
from solver.errors import PuzzleError
from solver.octordle import Advice, Game, Rules, Turn
from solver.octordle.filling import refill
from solver.octordle.turns import read_distinct, read_word, read_words, trim_rows, write_turns


@dataclass(frozen=True)
class Advised(OnLists):
    game: Game
    opener: Sequence[str]

    @cached_property
    def advice(self) -> Advice:
        first = [] if self.game.guesses else first_words(self.lists, self.game.rules)
        return octordle.advise(self.game, self.opener, first)

    @property
    def request(self) -> dict[str, Any]:
        """The request that gives this game again, in one spelling."""
        turns = [asdict(turn) for turn in write_turns(self.game.guesses, self.game.rows)]
        return {**asdict(self.game.rules), **self.lists.slugs, "turns": turns}


@dataclass(frozen=True)
class Drafted:
    advised: Advised  # With the colours that are confirmed.
    waiting: list[list[int]]  # Each board's rows, if some are tapped but not yet confirmed.
    reopened: bool  # A correction has unsettled tiles that were filled in.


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
    return Advised(
        lists, game, [word for word in opener_for(user, lists, opener) if word not in lists.refused]
    )


def with_turns(
    advised: Advised, guesses: Sequence[str], rows: Sequence[Sequence[int]], typed: Sequence[str] = ()
) -> Advised:
    """The game after these guesses and those just `typed`. The rows may stop short, and are not checked."""
    book = advised.lists.words.book_for(*guesses, *typed)
    played = read_words(book, [*read_words(book, guesses, "guesses"), *typed], "guess")
    return replace(
        advised, game=replace(advised.game, guesses=played, rows=trim_rows(advised.game.rules, rows))
    )


def colour_in(
    advised: Advised, draft: Sequence[Sequence[int]], retyped: Mapping[int, str], *, done: bool
) -> Drafted:
    """A draft corrects the game's rows at once. Its further rows wait until the player is `done`.

    `retyped` corrects the guesses of some turns, which keep their colours.
    """
    game = replace(advised.game, guesses=_corrected(advised, retyped))
    merged = ([*new, *old[len(new) :]] for old, new in zip(game.rows, draft, strict=True))
    confirmed, waiting, reopened = [], [], False
    for before, taps in zip(game.rows, trim_rows(game.rules, merged), strict=True):
        rows, standing = refill(game, before, taps, advised.game)
        kept = standing if done else min(standing, len(before))
        confirmed.append(rows[:kept])
        waiting.append(rows if kept < len(rows) else [])
        reopened |= standing < len(rows)
    coloured = replace(game, rows=trim_rows(game.rules, confirmed))
    return Drafted(replace(advised, game=coloured), waiting, reopened)


def _corrected(advised: Advised, retyped: Mapping[int, str]) -> tuple[str, ...]:
    book = advised.lists.words.book_for(*retyped.values())
    return tuple(
        read_word(book, retyped[turn], guess_field(turn)) if turn in retyped else guess
        for turn, guess in enumerate(advised.game.guesses, 1)
    )


def guess_field(turn: int) -> str:
    return f"guess_{turn}"


def opener_for(user: Visitor, lists: Lists, asked: Sequence[str] | None) -> Sequence[str]:
    """The opener asked for, or else the saved one if these lists' alphabet can spell it."""
    if asked is not None:
        return read_distinct(lists.words.book_for(*asked), asked, "opener")
    saved = saved_opener(user)
    try:
        return read_distinct(lists.words.book_for(*saved), saved, "opener")
    except PuzzleError:
        return ()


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
