"""The review of a game: for each turn what was known, the best guess, and the skill and luck shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from statistics import fmean

import numpy as np

from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.advice import BoardAdvice, describe_boards
from solver.octordle.assistant.choice import Choice
from solver.octordle.assistant.outlook import MAX_MEMBERS
from solver.octordle.assistant.reasons import reason
from solver.octordle.colouring import COLOURINGS, SOLVED, colours
from solver.octordle.game import Board, Game
from solver.octordle.lists import WordLists
from solver.octordle.policy import best_of, forced_guesses
from solver.octordle.rules import Rules
from solver.octordle.skill import FULL_MARKS, Skill, skill_of
from solver.octordle.slips import GuessWarning, warnings_of
from solver.octordle.turns import read_words
from solver.octordle.vocabulary import vocabulary_of

# Luck is a rank among this many sampled outcomes.
OUTCOMES = 2000
DRAWS = (np.arange(OUTCOMES) + 0.5) / OUTCOMES
# Solving a board is as lucky as learning this many more bits.
SOLVE_BITS = 2.0
WORDS_KNOWN = 5
# Weighing a turn takes time for each candidate and board. Dozens of guesses that teach nothing would hold
# a request for seconds, so once this many have been weighed, only forced turns are marked.
MAX_WEIGHED, BOARD_AS_CANDIDATES = 16_000, 25
# In Sequence the unseen boards are played out too, each from the whole answer list.
SEQUENCE_WORK = 2
# A last board's tree takes this much longer for each candidate, until the search is narrowed.
TREE_WORK, MOST_TREE_WORK = 40, 4000
# Stands in a link for the answer of a board that was not solved.
UNKNOWN = "?????"


@dataclass(frozen=True)
class Known:
    """One board before a turn, and the colours that it then showed."""

    count: int
    candidates: list[str]
    colours: str | None  # None if the board was already solved, or still unseen.
    offensive: bool = False  # The board had no candidate that is fit to show.
    left: int | None = None  # The candidates after the turn, if it showed colours. None are, once solved.


@dataclass(frozen=True)
class TurnReview:
    """Skill is 100 for a guess as good as the best, and 0 for one that costs a whole turn on average.

    Luck is the percentage of the guess's possible outcomes that would have been worse, counting ties as half.
    Each is None where it had no part: in a guess that the game made, or an outcome that was certain.
    """

    turn: int
    guess: str
    given: bool
    known: list[Known]
    solved: list[int]
    best: str | None
    reason: str
    skill: int | None
    luck: int | None
    offensive: bool = False  # Of the best guess.
    equal: bool = False  # The guess is not the best, but is as good.
    skill_reason: str = ""  # Why the guess has less than full marks.


@dataclass(frozen=True)
class Review:
    answers: list[str]
    guesses: list[str]
    solved_at: list[int | None]
    score: int
    won: bool
    skill: int | None
    luck: int | None
    turns: list[TurnReview]
    warnings: list[GuessWarning]


def review(
    lists: WordLists,
    rules: Rules,
    answers: Sequence[str],
    guesses: Sequence[str],
    first_words: Sequence[str] = (),
) -> Review:
    """`first_words` are as for `advise`."""
    if len(answers) != rules.boards:
        raise PuzzleError("answers", Say.answer_for_each_board(boards=rules.boards, count=len(answers)))
    if UNKNOWN in answers:
        raise PuzzleError("answers", Say.answer_unknown(board=answers.index(UNKNOWN) + 1, mark=UNKNOWN))
    if not guesses:
        raise PuzzleError("guesses", Say.no_guesses())
    answers = list(read_words(lists.book_for(*answers), answers, "answers"))
    guesses = list(read_words(lists.book_for(*guesses), guesses, "guesses"))
    games = [Game.against(vocabulary_of(lists), rules, guesses[:n], answers) for n in range(len(guesses) + 1)]
    if games[-2].finished:
        last = next(game for game in games if game.finished)
        raise PuzzleError("guesses", Say.guesses_after_end(turn=len(last.guesses)))
    turns = [
        _review_turn(before, after, answers, first_words, weigh=weighed <= MAX_WEIGHED)
        for (before, after), weighed in zip(
            pairwise(games), accumulate(map(_work, games, guesses)), strict=True
        )
    ]
    solved_at = games[-1].solved_at
    skill, luck = _mean([turn.skill for turn in turns]), _mean([turn.luck for turn in turns])
    score, won = rules.score(solved_at), rules.won(solved_at)
    return Review(answers, guesses, solved_at, score, won, skill, luck, turns, warnings_of(games[-1]))


def _work(game: Game, guess: str) -> int:
    sizes = {board.row: len(board.candidates) for board in game.boards if board.open}
    if len(game.guesses) < game.rules.given_guesses or guess in forced_guesses(game):
        return 0
    candidates = min(sum(sizes.values()), MAX_MEMBERS)
    if game.rules.in_sequence:
        candidates *= SEQUENCE_WORK
    if game.guesses and game.solved_at.count(None) == 1:
        candidates = min(TREE_WORK * candidates, MOST_TREE_WORK)
    return candidates + BOARD_AS_CANDIDATES * game.solved_at.count(None)


def _review_turn(
    game: Game, after: Game, answers: Sequence[str], first_words: Sequence[str], weigh: bool
) -> TurnReview:
    turn, guess = len(after.guesses), after.guesses[-1]
    given = turn <= game.rules.given_guesses
    boards = zip(describe_boards(game), after.boards, answers, strict=True)
    known = [_known(board, then, guess, answer) for board, then, answer in boards]
    solved = [number for number, at in enumerate(after.solved_at, 1) if at == turn]
    choice = Choice(game)
    best = (
        _best(choice, guess, first_words) if not given and (weigh or guess in forced_guesses(game)) else None
    )
    why = reason(game, best) if best else ""
    skill = skill_of(choice, guess, best, bool(solved)) if best else Skill()
    offensive = best is not None and game.vocabulary.offends(best)
    luck, equal = _luck(game, after), skill.mark == FULL_MARKS and best != guess
    return TurnReview(
        turn, guess, given, known, solved, best, why, skill.mark, luck, offensive, equal, skill.reason
    )


def _known(board: BoardAdvice, then: Board, guess: str, answer: str) -> Known:
    shown = None if board.solved_at or board.unseen else colours(guess, answer)
    words = board.hints[:WORDS_KNOWN]
    left = len(then.candidates) if shown else None
    return Known(board.count, words, shown, any(word in board.offensive for word in words), left)


def _best(choice: Choice, played: str, first_words: Sequence[str]) -> str | None:
    """Of several forced guesses, each is as good as the others."""
    return played if played in forced_guesses(choice.game) else next(iter(best_of(choice, first_words)), None)


def _luck(game: Game, after: Game) -> int | None:
    orders = iter(_orders_of_draws(game.rules.boards))
    outcomes, actual = np.zeros(OUTCOMES), 0.0
    prospects = {
        board: _prospects(game, board, after.guesses[-1]) for board in set(game.boards) if board.open
    }
    for board, then in zip(game.boards, after.boards, strict=True):
        if not board.open:
            continue
        mass, bits, drawn = prospects[board]
        if mass[then.row[-1]]:  # It is 0 if the answer is in neither list.
            outcomes += drawn[next(orders)]
            actual += bits[then.row[-1]]
    ties = np.isclose(outcomes, actual)
    return None if ties.all() else round(100 * float(np.where(ties, 0.5, outcomes < actual).mean()))


def _prospects(game: Game, board: Board, guess: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each colouring's chance and bits, and the bits of each of the draws."""
    shown = game.vocabulary.colourings([guess], board.candidates)[0]
    mass = np.bincount(shown, game.chances(board), COLOURINGS)
    bits = -np.log2(np.where(mass, mass, 1)) + SOLVE_BITS * (np.arange(COLOURINGS) == SOLVED)
    return mass, bits, bits[np.searchsorted(np.cumsum(mass), DRAWS)]


@cache
def _orders_of_draws(boards: int) -> list[np.ndarray]:
    random = np.random.default_rng(0)
    return [random.permutation(OUTCOMES) for _board in range(boards)]


def _mean(marks: Sequence[int | None]) -> int | None:
    given = [mark for mark in marks if mark is not None]
    return round(fmean(given)) if given else None
