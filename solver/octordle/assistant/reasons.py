"""Why a guess is suggested, in a few words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.messages.octordle import Say
from solver.octordle.assistant.opening import opening_of
from solver.octordle.colouring import COLOURINGS, SOLVED
from solver.octordle.game import Board, Game
from solver.octordle.policy import is_opening

WORTH_SAYING = 0.1
NEARLY_ONE = 1.05
BOARDS_NAMED = 3
TELLS_NOTHING, TELLS_LITTLE = Say.tells_nothing(), Say.tells_little()


@dataclass(frozen=True)
class _Effect:
    """What a guess is expected to do to one board. Words are counted by weight, the likeliest as one."""

    board: int
    chance: float
    certain: bool
    before: float
    after: float
    splits: bool  # Whether its colours depend on the answer at all.


def reason(game: Game, word: str) -> str:
    return _pairing(game, word) if weighs_pairs(game) else effect_of(game, word)


def weighs_pairs(game: Game) -> bool:
    return is_opening(game) and game.rules.boards > 1 and not game.rules.hard


def effect_of(game: Game, word: str) -> str:
    """What the word does by itself."""
    effects = [
        _effect(game, word, number, board) for number, board in enumerate(game.boards, 1) if board.open
    ]
    solving, narrowing = _solving(game, effects), _narrowing(game, effects)
    if solving and narrowing:
        return Say.solves_and_leaves(solving=solving, narrowing=narrowing)
    least = TELLS_LITTLE if any(effect.splits for effect in effects) else TELLS_NOTHING
    return solving or narrowing or least


def _effect(game: Game, word: str, number: int, board: Board) -> _Effect:
    chances = game.chances(board)
    shown = game.vocabulary.colourings([word], board.candidates)[0]
    mass = np.bincount(shown, chances, COLOURINGS)
    certain, splits = bool((shown == SOLVED).all()), bool((shown != shown[0]).any())
    return _Effect(number, mass[SOLVED], certain, 1 / chances[0], _left(shown, chances), splits)


def _left(shown: np.ndarray, chances: np.ndarray) -> float:
    _, likeliest, groups = np.unique(shown, return_index=True, return_inverse=True)
    return float((np.bincount(groups, chances) ** 2 / chances[likeliest]).sum())


def _pairing(game: Game, word: str) -> str:
    """A first word is chosen for what it does together with a second."""
    vocabulary, board = game.vocabulary, game.boards[0]
    partner = opening_of(vocabulary).partners(vocabulary, word)[0]
    first, second = vocabulary.colourings([word, partner], board.candidates).astype(np.uint16)
    left = _left(first * COLOURINGS + second, game.chances(board))
    say = Say.pair_leaves_likely if vocabulary.general else Say.pair_leaves
    return say(partner=game.capital(partner), left=left)


def _solving(game: Game, effects: Sequence[_Effect]) -> str:
    is_alone = game.rules.boards == 1
    if certain := [effect.board for effect in effects if effect.certain]:
        return Say.solves_it() if is_alone else Say.solves(boards=_boards(game, certain))
    best = max(effects, key=lambda effect: effect.chance)
    if best.chance < WORTH_SAYING:
        return ""
    chance = min(best.chance, 0.99)
    return Say.may_solve_it(chance=chance) if is_alone else Say.may_solve(board=best.board, chance=chance)


def _narrowing(game: Game, effects: Sequence[_Effect]) -> str:
    helped = [effect for effect in effects if effect.after * NEARLY_ONE < effect.before]
    if not helped:
        return ""
    if len(helped) > BOARDS_NAMED and len({round(effect.after) for effect in helped}) == 1:
        named = helped
    else:
        fewest = round(min(effect.after for effect in helped))
        named = [effect for effect in helped if round(effect.after) <= fewest * 1.25][:BOARDS_NAMED]
    left = sum(effect.after for effect in named) / len(named)
    if left < NEARLY_ONE:
        leaves = Say.leaves_one_likely() if game.vocabulary.general else Say.leaves_one()
    else:
        say = Say.leaves_about_likely if game.vocabulary.general else Say.leaves_about
        leaves = say(count=round(left))
    if game.rules.boards == 1:
        return leaves
    return Say.leaves_on(leaves=leaves, boards=_boards(game, [effect.board for effect in named]))


def _boards(game: Game, numbers: Sequence[int]) -> str:
    if len(numbers) <= BOARDS_NAMED:
        return boards_named(numbers)
    if len(numbers) == game.solved_at.count(None):
        return Say.each_board()
    return Say.some_boards(count=len(numbers))


def boards_named(numbers: Sequence[int]) -> str:
    *others, last = numbers
    return Say.boards(others=others, last=last) if others else Say.board(board=last)
