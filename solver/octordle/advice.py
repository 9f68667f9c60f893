"""Advice on a game in progress: each board's candidates, and the best next guesses."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.octordle.choice import SUGGESTIONS, keeps_hints
from solver.octordle.game import Board, Game, Suspect
from solver.octordle.policy import best_guesses
from solver.octordle.reasons import effect_of, reason

MAX_CANDIDATES = 100
# A candidate is likely if the likeliest is at most this many times likelier.
LIKELY_RATIO = 10
COLOUR_NAMES = {"B": "grey", "Y": "yellow", "G": "green"}


@dataclass(frozen=True)
class BoardAdvice:
    """A solved board's one candidate is its answer."""

    solved_at: int | None
    count: int
    likely: int
    candidates: list[str]  # Likeliest first.
    chances: list[float]
    hints: list[str]  # The candidates that are fit to show.
    widened: bool
    unseen: bool
    suspect: Suspect | None
    note: str


@dataclass(frozen=True)
class Suggestion:
    word: str
    reason: str
    from_opener: bool = False


@dataclass(frozen=True)
class Advice:
    boards: list[BoardAdvice]
    suggestions: list[Suggestion]  # Best first, unless the player's opener has a word to go.
    max_guesses: int
    turns_left: int
    finished: bool
    score: int | None  # Once every board is solved or the turns have run out.


def advise(game: Game, opener: Sequence[str] = ()) -> Advice:
    return Advice(
        describe_boards(game),
        suggest(game, opener),
        game.rules.turn_limit,
        max(game.turns_left, 0),
        game.finished,
        game.score,
    )


def suggest(game: Game, opener: Sequence[str] = ()) -> list[Suggestion]:
    if not any(board.open for board in game.boards):
        return []
    planned = next_of_opener(game, opener)
    first = [Suggestion(planned, effect_of(game, planned), from_opener=True)] if planned else []
    best = [Suggestion(word, reason(game, word)) for word in best_guesses(game) if word != planned]
    return (first + best)[:SUGGESTIONS]


def next_of_opener(game: Game, opener: Sequence[str]) -> str | None:
    """None once the opener is played or left, and where the rules do not allow it."""
    waiting = [word for word in opener if word not in game.guesses]
    if not waiting or not set(game.guesses) <= set(opener) or game.rules.given_guesses:
        return None
    letters = game.vocabulary.encode(waiting[:1])
    return waiting[0] if not game.rules.hard or keeps_hints(game, letters)[0] else None


def describe_boards(game: Game) -> list[BoardAdvice]:
    return [_describe(game, board) for board in game.boards]


def _describe(game: Game, board: Board) -> BoardAdvice:
    suspect = game.suspect(board)
    note = _note(game, board, suspect)
    if board.solved_at:
        answer = [game.guesses[len(board.row) - 1]]
        return BoardAdvice(board.solved_at, 1, 1, answer, [1.0], answer, False, False, suspect, note)
    vocabulary, chances = game.vocabulary, game.chances(board)
    numbers = board.candidates[:MAX_CANDIDATES].tolist()
    words = [vocabulary.words[number] for number in numbers]
    polite = [vocabulary.words[number] for number in numbers if not vocabulary.offensive[number]]
    return BoardAdvice(
        None,
        len(chances),
        int((chances * LIKELY_RATIO >= chances.max(initial=0)).sum()),
        words,
        chances[:MAX_CANDIDATES].round(4).tolist(),
        polite or words[:1],
        board.widened and board.open,
        board.unseen,
        suspect,
        note,
    )


def _note(game: Game, board: Board, suspect: Suspect | None) -> str:
    if suspect is None:
        return ""
    guess = game.guesses[suspect.turn - 1].upper()
    question = (
        f"Should the {guess[suspect.place - 1]} in place {suspect.place} of {guess} (guess {suspect.turn}) "
        f"be {COLOUR_NAMES[suspect.colour]}?"
    )
    if board.solved_at:
        return f"The word that solved this board does not fit its earlier colours. {question}"
    if board.open:
        return f"No listed answer fits, so these words are from the guess list. {question}"
    return f"No word fits these colours. {question}"
