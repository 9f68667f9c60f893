"""Keeping a game that is played elsewhere. Its own players judge the words, and may count otherwise."""

from collections.abc import Callable, Sequence
from functools import partial

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.messages import filled
from puzzlesite.dictionaries import lookup, privacy
from puzzlesite.dictionaries.models import Role
from puzzlesite.scrabble.engines import DEFAULT_RULESET, Engine
from puzzlesite.scrabble.games.services import naming, records, stored
from puzzlesite.scrabble.games.services.saving import free_name, name_taken
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.tables import read_rack
from solver.errors import require_range
from solver.scrabble import Game
from solver.scrabble.game import corrections
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.gcg import MAX_NAME
from solver.scrabble.game.standing import Rack
from solver.scrabble.rules import MAX_PLAYERS


def start(
    user: User,
    opponents: Sequence[str | naming.Member] = (),
    name: str = "",
    dictionary: str = "",
    ruleset: str = DEFAULT_RULESET,
    premiums: str = "",
) -> View:
    """`opponents` are in the order of play, after the owner."""
    opponents = opponents or [_("Opponent")]
    refusal = _("The number of opponents must be from {lowest:,} to {highest:,}, not {value:,}.")
    require_range("opponents", partial(filled, refusal), len(opponents), 1, MAX_PLAYERS - 1)
    others = [naming.seat_for(user, opponent, "opponents") for opponent in opponents]
    names = (user.username[:MAX_NAME], *(seat.name for seat in others))
    naming.require_distinct(names, "opponents")
    engine = Engine.of(lookup.choose(user, Role.SCRABBLE, dictionary), ruleset, premiums)
    with transaction.atomic():
        user.lock()
        for number, seat in enumerate(others, 1):
            if seat.user:
                privacy.require_reader(seat.user, engine.version)
                naming.list_for_member(user, seat, naming.title_for(number, names))
        name = name or free_name(user, naming.title_for(0, names))
        return _create(user, name, engine, Game(engine.rules, names), others)


def bring_in(
    user: User,
    file: "UploadedFile[bytes] | None" = None,
    text: str = "",
    player: int | None = None,
    name: str = "",
    dictionary: str = "",
    ruleset: str = "",
) -> View:
    """From GCG. `player` is the user's place in it, from 1. Left out, it is that of their name."""
    with records.opened(user, file, text, dictionary, ruleset) as opened:
        place = opened.record.player_named(user.username) if player is None else player - 1
        game = Game.from_gcg(opened.text, opened.engine.rules, place)
    return _create(user, name or free_name(user, opened.title), opened.engine, game)


def _create(user: User, name: str, engine: Engine, game: Game, others: Sequence[Seat] = ()) -> View:
    view = stored.create(user, name, name.casefold(), engine, game, others)
    if not view:
        raise name_taken(name)
    return view


def enter(
    view: View,
    notation: str,
    seat: int | None = None,
    score: int | None = None,
    rack: str | None = None,
    racks: Sequence[str] = (),
    revision: int | None = None,
    turn: int | None = None,
) -> View:
    """Add a turn, by the next player or the one in `seat`. `rack` is theirs, and `racks` everyone's."""

    def add(game: Game) -> None:
        for each, text in enumerate(racks):
            game.hold(each, rack_of(view, text))
        if rack is not None:
            game.hold(game.seat_for(notation, seat), rack_of(view, rack))
        game.play(notation, seat, score)

    return _change(view, revision, turn, add)


def correct(
    view: View,
    number: int,
    notation: str,
    seat: int | None = None,
    score: int | None = None,
    rack: str | None = None,
    respell: bool = False,
    revision: int | None = None,
) -> View:
    """Write an earlier turn again. Its player and rack stay as they were unless they are given."""

    def rewrite(game: Game) -> None:
        held = None if rack is None else rack_of(view, rack)
        corrections.correct(game, number, notation, seat, score, held, respell)

    return _change(view, revision, None, rewrite)


def take_back(view: View, number: int, revision: int | None = None) -> View:
    """Without a revision, only the last turn goes, so that a request can safely come twice."""
    turn = number if revision is None else None
    return _change(view, revision, turn, lambda game: corrections.remove(game, number))


def amend(
    view: View,
    finished: bool | None = None,
    racks: Sequence[str] = (),
    scores: Sequence[int] = (),
    counting: str = "",
    revision: int | None = None,
    turn: int | None = None,
) -> View:
    """End the game or take it up again, and say what the players hold or have scored."""

    def step(game: Game) -> None:
        if finished:
            game.stop()
        elif finished is not None:
            game.carry_on()
        if racks and turn in (None, len(game.entered)):
            corrections.set_racks(game, [rack_of(view, text, "racks") for text in racks])
        if scores:
            corrections.set_scores(game, scores)
        if counting and game.is_over:
            game.counting = Counting(counting)

    return _change(view, revision, None, step)


def rack_of(view: View, text: str, field: str = "rack") -> Rack:
    return read_rack(view.engine, text, field, _("The rack"))


def _change(view: View, revision: int | None, turn: int | None, step: Callable[[Game], None]) -> View:
    """Given `turn`, only if the game has that many."""
    view.require_keeper()
    return stored.change(view, revision, lambda now: step(now.game) if turn in (None, now.turn) else None)
