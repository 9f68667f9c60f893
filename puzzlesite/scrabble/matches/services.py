"""Playing the computer."""

import uuid
from dataclasses import replace

import numpy as np
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, plain
from puzzlesite.scrabble.engines import DEFAULT_RULESET, Engine
from puzzlesite.scrabble.games import stored
from puzzlesite.scrabble.games.stored import MATCH, Game
from puzzlesite.scrabble.models import StoredGame
from puzzlesite.scrabble.tables import MarkedPlay, Table
from solver.errors import PuzzleError
from solver.scrabble import Play
from solver.scrabble.games import match
from solver.scrabble.games.levels import LOOKS_AHEAD, THINKING_SECONDS, Computer, require_level
from solver.search import Json

LEVELS = {
    1: gettext_lazy("Beginner"),
    2: gettext_lazy("Casual"),
    3: gettext_lazy("Keen"),
    4: gettext_lazy("Expert"),
    5: gettext_lazy("Master"),
}
DEFAULT_LEVEL = 2
HURRIED_SECONDS = 0.1
# The computer's jobs are the site's own, and outside a player's quota. In any more games, it hurries.
MOST_THINKING = 2


def luck() -> np.random.Generator:
    """Seeded afresh by the system, so that nothing stored can give away a draw."""
    return np.random.default_rng()


def start(
    user: User, level: int = DEFAULT_LEVEL, dictionary: str = "", ruleset: str = DEFAULT_RULESET
) -> Game:
    require_level(level)
    engine = Engine.of(lookup.choose(user, Role.SCRABBLE, dictionary), ruleset)
    sheet = match.deal(engine.rules, (user.username, _("Computer %d") % level), luck())
    title = _("Level %(level)d, %(name)s") % {"level": level, "name": LEVELS[level]}
    game = stored.store(Game(stored.new_entry(user, MATCH, str(uuid.uuid4()), title), engine, sheet, level))
    assert game, "No other game has its identity."
    return game


def move(game: Game, turn: int, notation: str) -> Game:
    """Make the player's move and, unless that takes a job, the reply. Only the next turn can be made."""

    def step(now: Game) -> Game:
        if turn != now.turn or now.thinking:
            return now
        _require_unfinished(now)
        moved = _making(now, match.read_move(now.engine.finder, now.position, notation))
        return moved if _takes_a_job(moved) else _replied(moved, HURRIED_SECONDS)

    return stored.change(game, step, _store_and_think)


def hurry(game: Game) -> Game:
    """Have the computer move now, whatever has become of its job."""
    return stored.change(game, lambda now: _replied(now, HURRIED_SECONDS))


def resign(game: Game) -> Game:
    return stored.change(game, lambda now: now if now.finished else replace(now, stopped=True))


def take_hint(game: Game, turn: int | None = None) -> Game:
    """Mark this turn as hinted, so that `hint_in` gives its hint."""

    def step(now: Game) -> Game:
        if turn not in (None, now.turn) or now.thinking or now.turn in now.hints:
            return now
        _require_unfinished(now)
        return replace(now, hints=(*now.hints, now.turn))

    return stored.change(game, step)


def hint_in(game: Game) -> MarkedPlay | None:
    """The best play by equity, if the player has asked for it on this turn."""
    if game.finished or game.turn not in game.hints:
        return None
    best = Computer(game.engine.finder, game.engine.book).best(game.position)
    return Table(game.engine, game.position, []).marked(best)[0]


def _require_unfinished(game: Game) -> None:
    if game.finished:
        raise PuzzleError("", _("The game is over."))


def _making(game: Game, play: Play) -> Game:
    return replace(game, sheet=match.make_move(game.sheet, game.engine.finder, play, luck()))


def _replied(game: Game, seconds: float) -> Game:
    if not game.thinking:
        return game
    computer = Computer(game.engine.finder, game.engine.book, game.level, seconds)
    return _making(game, computer.choose(match.view_of(game.sheet, match.COMPUTER), luck()))


def _takes_a_job(game: Game) -> bool:
    thinking = stored.in_progress(game.entry.user).filter(level=LOOKS_AHEAD, mover=match.COMPUTER)
    return game.level == LOOKS_AHEAD and thinking.count() < MOST_THINKING


@transaction.atomic
def _store_and_think(game: Game) -> Game | None:
    """Together, so that no move is left waiting for a reply that nobody is to make."""
    kept = stored.store(game)
    if kept and kept.thinking:
        jobs.start(None, THINKING_JOB, {"game": kept.entry.pk, "turn": kept.turn})
    return kept


def _think(params: Json) -> Json:
    """It may run twice, or after the game has moved on. Its result tells nothing of the tiles."""
    row = StoredGame.objects.filter(pk=params["game"]).first()
    if row and len(row.lines) == params["turn"] and not row.finished:
        stored.store(_replied(stored.load(row), THINKING_SECONDS))
    return {}


THINKING_JOB = JobKind(
    "scrabble-computer-move",
    plain(_think),
    lambda job: _("The computer's move in game %d") % job.params["game"],
    "scrabble/games/_thinking_job.html",
    urgent=True,
    game="scrabble",
)
