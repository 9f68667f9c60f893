"""Advice on a game in progress: each board's candidates, and the best next guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress

from solver.messages import paragraph
from solver.messages.octordle import Say
from solver.octordle.assistant.choice import SUGGESTIONS, keeps_hints
from solver.octordle.assistant.reasons import TELLS_LITTLE, TELLS_NOTHING, effect_of, reason
from solver.octordle.deduction import Deduction, deduce
from solver.octordle.game import Board, Game, Suspect
from solver.octordle.policy import best_guesses
from solver.octordle.slips import GuessWarning, warnings_of

MAX_CANDIDATES = 100
# A candidate is likely if the likeliest is at most this many times likelier.
LIKELY_RATIO = 10
QUESTIONS = {"B": Say.should_be_grey, "Y": Say.should_be_yellow, "G": Say.should_be_green}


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
    suspect: Suspect | None  # Only where the colours contradict each other.
    note: str
    offensive: list[str] = field(default_factory=list)  # Among the candidates.
    # Where the colours agree but fit no listed answer: what they prove, and the tile to doubt otherwise.
    unlisted: Deduction | None = None
    doubt: Suspect | None = None


@dataclass(frozen=True)
class Suggestion:
    word: str
    reason: str
    from_opener: bool = False
    offensive: bool = False


@dataclass(frozen=True)
class Advice:
    boards: list[BoardAdvice]
    suggestions: list[Suggestion]  # Best first, unless the player's opener has a word to go.
    max_guesses: int
    turns_left: int
    finished: bool
    score: int | None  # Once every board is solved or the turns have run out.
    won: bool
    warnings: list[GuessWarning]


def advise(game: Game, opener: Sequence[str] = (), first_words: Sequence[str] = ()) -> Advice:
    """One board's first word is searched for, once, unless `first_words` are given in its place."""
    return Advice(
        describe_boards(game),
        suggest(game, opener, first_words),
        game.rules.turn_limit,
        max(game.turns_left, 0),
        game.finished,
        game.score,
        game.won,
        warnings_of(game),
    )


def suggest(game: Game, opener: Sequence[str] = (), first_words: Sequence[str] = ()) -> list[Suggestion]:
    if not any(board.open for board in game.boards):
        return []
    ranked = [
        Suggestion(word, reason(game, word), offensive=game.vocabulary.offends(word))
        for word in best_guesses(game, first_words)
    ]
    suggestions = ranked[:1] + [other for other in ranked[1:] if other.reason != TELLS_LITTLE]
    if planned := next_of_opener(game, opener):
        rest = (suggestion for suggestion in suggestions if suggestion.word != planned)
        suggestions = [Suggestion(planned, effect_of(game, planned), from_opener=True), *rest]
    return [suggestion for suggestion in suggestions if suggestion.reason != TELLS_NOTHING][:SUGGESTIONS]


def next_of_opener(game: Game, opener: Sequence[str]) -> str | None:
    """None once the opener is played or left, and where the rules do not allow it."""
    waiting = [word for word in opener if word not in game.guesses]
    if not waiting or not set(game.guesses) <= set(opener) or game.rules.given_guesses:
        return None
    letters = game.vocabulary.encode(waiting[:1])
    return waiting[0] if not game.rules.hard or keeps_hints(game, letters)[0] else None


def describe_boards(game: Game) -> list[BoardAdvice]:
    described = {board: _describe(game, board) for board in set(game.boards)}
    return [described[board] for board in game.boards]


def _describe(game: Game, board: Board) -> BoardAdvice:
    suspect = game.suspect(board)
    unlisted = deduce(game.guesses, board.row) if board.widened else None
    note = _unlisted_note(game, board, unlisted) if unlisted else _mistake_note(game, board, suspect)
    if board.solved_at:
        answer = [game.guesses[len(board.row) - 1]]
        return BoardAdvice(board.solved_at, 1, 1, answer, [1.0], answer, False, False, suspect, note)
    vocabulary, chances = game.vocabulary, game.chances(board)
    words = [vocabulary.words[number] for number in board.candidates[:MAX_CANDIDATES].tolist()]
    offensive = list(compress(words, vocabulary.offensive[board.candidates[:MAX_CANDIDATES]].tolist()))
    return BoardAdvice(
        solved_at=None,
        count=len(chances),
        likely=int((chances * LIKELY_RATIO >= chances.max(initial=0)).sum()),
        candidates=words,
        chances=chances[:MAX_CANDIDATES].round(4).tolist(),
        hints=[word for word in words if word not in offensive] or words[:1],
        widened=board.widened and board.open,
        unseen=board.unseen,
        suspect=None if unlisted else suspect,
        note=note,
        offensive=offensive,
        unlisted=unlisted,
        doubt=suspect if unlisted else None,
    )


def _unlisted_note(game: Game, board: Board, known: Deduction) -> str:
    said = [
        Say.from_guess_list() if board.open else Say.no_word_fits(),
        Say.may_be_unlisted(),
        Say.known(pattern=game.capital(" ".join(known.pattern))),
    ]
    if known.unplaced:
        said.append(Say.still_to_place(letters=game.capital(" ".join(known.unplaced))))
    if known.absent:
        said.append(Say.not_in_it(letters=game.capital(" ".join(known.absent))))
    return paragraph(*said)


def _mistake_note(game: Game, board: Board, suspect: Suspect | None) -> str:
    if suspect is None:
        return ""
    if board.solved_at:
        return Say.solved_word_does_not_fit(question=question(game, suspect))
    return Say.no_word_fits_colours(question=question(game, suspect))


def question(game: Game, suspect: Suspect) -> str:
    guess, ask = game.capital(game.guesses[suspect.turn - 1]), QUESTIONS[suspect.colour]
    return ask(letter=guess[suspect.place - 1], place=suspect.place, guess=guess, turn=suspect.turn)
