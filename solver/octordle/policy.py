"""Which guess to play next."""

from collections import Counter
from collections.abc import Sequence

from solver.octordle.assistant.choice import Choice
from solver.octordle.assistant.opening import opening_of
from solver.octordle.game import Game
from solver.octordle.rules import Rules
from solver.octordle.vocabulary import Vocabulary

# Raise it when the assistant plays differently, so that trials of the old play are not served or compared.
REVISION = 1
# With fewer answers than this, the first guess is weighed like any other.
FEW_ANSWERS = 200


def best_guesses(game: Game) -> list[str]:
    """Best first, and always the same for the same game. Empty if no board is open."""
    return best_of(Choice(game))


def best_of(choice: Choice) -> list[str]:
    game = choice.game
    if not any(board.open for board in game.boards):
        return []
    if forced := forced_guesses(game):
        return forced
    if is_opening(game):
        opening = opening_of(game.vocabulary)
        return list(opening.for_one_board if game.rules.boards == 1 else opening.for_many_boards)
    return choice.ranked()


def is_opening(game: Game) -> bool:
    spare_turns = game.turns_left - game.rules.boards
    return not game.guesses and game.vocabulary.answer_count >= FEW_ANSWERS and spare_turns > 0


def forced_guesses(game: Game) -> list[str]:
    """A board's last candidate must be played some time, and the sooner it is, the sooner it teaches."""
    lone = Counter(
        int(board.candidates[0]) for board in game.boards if board.open and len(board.candidates) == 1
    )
    return [game.vocabulary.words[number] for number, _ in lone.most_common()]


def play(vocabulary: Vocabulary, rules: Rules, answers: Sequence[str], opener: Sequence[str] = ()) -> Game:
    """Play the opener and then the best guesses, past the turn limit if need be, until all is solved."""
    game = Game(vocabulary, rules)
    while not game.finished:
        guesses = opener[len(game.guesses) :] or best_guesses(game)
        if not guesses:
            break
        game = Game.against(vocabulary, rules, [*game.guesses, guesses[0]], answers)
    return game
