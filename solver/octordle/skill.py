"""How a guess compares with the best one, on what was known before it was played."""

from dataclasses import dataclass

import numpy as np

from solver.messages import paragraph
from solver.messages.octordle import Say
from solver.octordle.assistant.choice import Choice
from solver.octordle.assistant.last_board import LastBoard
from solver.octordle.assistant.opening import opening_of
from solver.octordle.assistant.reasons import TELLS_NOTHING, effect_of
from solver.octordle.policy import is_opening, search_for

FULL_MARKS = 100
# Limits on the playouts for each word compared.
BOARDS_PLAYED, CANDIDATES_PLAYED, FEWEST_GAMES = 4800, 600_000, 16


@dataclass(frozen=True)
class Skill:
    mark: int | None = None
    reason: str = ""  # Why the mark is not full.


def skill_of(choice: Choice, played: str, best: str, solved: bool) -> Skill:
    """`solved` says that the guess solved a board, which changes the reason but not the mark."""
    if played == best:
        return Skill(FULL_MARKS)
    search = search_for(choice)
    wasted = search.turns_wasted(played, best) if search else _turns_wasted(choice, played, best)
    mark = round(FULL_MARKS * min(max(1 - wasted, 0), 1))
    if mark == FULL_MARKS:
        return Skill(mark)
    gamble = _gamble(choice, played) if solved else ""
    risk = _risk(search, played, best) if isinstance(search, LastBoard) else ""
    return Skill(mark, paragraph(gamble, risk or _cost(choice, played, wasted)))


def _gamble(choice: Choice, played: str) -> str:
    number = choice.game.vocabulary.number_of.get(played)
    chance = 0 if number is None else choice.chances[number]
    return Say.right_by_luck(chance=_percent(chance)) if round(chance, 2) < 1 else ""


def _risk(search: LastBoard, played: str, best: str) -> str:
    risk, least = (_percent(search.chance_of_losing(word)) for word in (played, best))
    if risk == least or search.chance_of_losing(played) < search.chance_of_losing(best):
        return ""
    return Say.riskier(risk=risk, least=least)


def _cost(choice: Choice, played: str, wasted: float) -> str:
    """The mark comes from playing games out. A count of the words left can point the other way."""
    cost = Say.costs_little() if wasted < 0.1 else Say.costs_turns(turns=wasted)
    nothing = Say.it_tells_nothing() if effect_of(choice.game, played) == TELLS_NOTHING else ""
    return paragraph(nothing, cost)


def _percent(chance: float) -> str:
    return Say.under_one_percent() if 0 < chance < 0.01 else Say.percent(chance=chance)


def _turns_wasted(choice: Choice, played: str, best: str) -> float:
    game, games = choice.game, _games_to_play(choice, played)

    def cost(word: str) -> float:
        vocabulary = game.vocabulary
        probes = (
            opening_of(vocabulary).partners(vocabulary, word) if is_opening(game) else list(choice.shortlist)
        )
        return choice.mean_cost(word, probes, games)

    return (cost(played) - cost(best)) / choice.wasted_turn


def _games_to_play(choice: Choice, played: str) -> int:
    """Fewer after a guess that leaves many candidates: such games are slow, and the verdict is plain."""
    shown = choice.game.vocabulary.colourings([played], choice.outlook.members)[0]
    left = sum((np.bincount(shown[a:b]) ** 2).sum() / (b - a) for a, b in choice.outlook.spans)
    boards = max(choice.game.rules.boards, 4)
    return max(min(BOARDS_PLAYED // boards, int(CANDIDATES_PLAYED / left)), FEWEST_GAMES)
