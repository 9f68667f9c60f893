"""Guesses that the game may have refused, and so were probably mistyped."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from solver.messages.octordle import Say
from solver.octordle.colouring import to_colours
from solver.octordle.game import Game

KINDS = UNLISTED, HARD_MODE = "unlisted", "hard_mode"


@dataclass(frozen=True)
class GuessWarning:
    turn: int  # From 1.
    guess: str
    kind: str
    note: str


@dataclass
class Hints:
    """What one board has shown, which hard mode makes every later guess use."""

    greens: dict[int, str] = field(default_factory=dict)
    letters: Counter[str] = field(default_factory=Counter)

    def learn(self, guess: str, colouring: int) -> None:
        tiles = list(zip(guess, to_colours(colouring), strict=True))
        self.greens |= {place: letter for place, (letter, colour) in enumerate(tiles) if colour == "G"}
        self.letters |= Counter(letter for letter, colour in tiles if colour != "B")

    def ignored_by(self, guess: str) -> str:
        """The first that the guess does not use, or nothing."""
        for place, letter in sorted(self.greens.items()):
            if guess[place] != letter:
                return Say.letter_in_place(letter=letter, place=place + 1)
        for letter in self.letters - Counter(guess):
            return Say.copies_of_letter(letter=letter, count=self.letters[letter])
        return ""


def warnings_of(game: Game) -> list[GuessWarning]:
    """The guesses still count, since the game's lists and settings may differ from ours."""
    return sorted([*_unlisted(game), *_forbidden(game)], key=lambda warning: warning.turn)


def _unlisted(game: Game) -> Iterator[GuessWarning]:
    for turn, guess in enumerate(game.guesses, 1):
        if guess not in game.vocabulary.number_of:
            note = Say.unlisted_guess(guess=game.capital(guess))
            yield GuessWarning(turn, guess, UNLISTED, note)


def _forbidden(game: Game) -> Iterator[GuessWarning]:
    """With several boards, one board's hints are enough."""
    if not game.rules.hard:
        return
    hints = [Hints() for _board in game.boards]
    for turn, word in enumerate(game.guesses, 1):
        guess = game.capital(word)
        ignored = {board: hints[board].ignored_by(guess) for board in _in_play(game, turn)}
        if ignored and all(ignored.values()) and turn > game.rules.given_guesses:
            board = min(ignored)
            if game.rules.boards > 1:
                note = Say.hard_mode_on_board(guess=guess, hint=ignored[board], board=board + 1)
            else:
                note = Say.hard_mode(guess=guess, hint=ignored[board])
            yield GuessWarning(turn, word, HARD_MODE, note)
        for shown, row in zip(hints, game.rows, strict=False):
            if turn <= len(row):
                shown.learn(guess, row[turn - 1])


def _in_play(game: Game, turn: int) -> list[int]:
    """The boards that were in view and unsolved before a turn, counted from 0."""
    unsolved = [board for board, at in enumerate(game.solved_at) if at is None or at >= turn]
    return unsolved[:1] if game.rules.in_sequence else unsolved
