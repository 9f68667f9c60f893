"""Putting a game right afterwards: its turns, its racks and its scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from solver.errors import PuzzleError, require_range
from solver.messages.scrabble import Say
from solver.scrabble.game.counting import Counting, require_tiles_left
from solver.scrabble.game.game import Game
from solver.scrabble.game.laying import MOST_POINTS
from solver.scrabble.game.standing import Rack, off_the_board
from solver.scrabble.game.turn import MOVES, POSITION_MARK, RULINGS, Kind, Turn, kind_of, position_in
from solver.scrabble.placement import FIELD
from solver.scrabble.tiles import write


def before(game: Game, number: int) -> Game:
    """As it was when that turn, counted from 1, was entered."""
    require_range("number", Say.turn_range, number, 1, len(game.entered))
    turn = game.entered[number - 1]
    earlier = Game(game.rules, game.names).replayed(game.entered[: number - 1])
    earlier.hold(turn.seat, turn.rack)
    return earlier


def correct(
    game: Game,
    number: int,
    notation: str,
    seat: int | None = None,
    score: int | None = None,
    rack: Rack | None = None,
    respell: bool = False,
) -> None:
    """Write a turn again, with the same player and rack unless others are given.

    The later turns are scored anew. They must still fit, and spell what they did unless `respell` is set.
    """
    earlier, old = before(game, number), game.entered[number - 1]
    seat = earlier.seat_for(notation, old.seat if seat is None else seat)
    if rack is not None:
        earlier.hold(seat, rack)
    if score is None and old.kind in RULINGS and old.kind == kind_of(notation.strip()):
        score = old.score
    new = replace(earlier.play(notation, seat, score), note=old.note, time=old.time)
    _rewrite(game, number, [new], respell)


def remove(game: Game, number: int) -> None:
    """Take back the last turn, or a challenge or a penalty wherever it is."""
    require_range("number", Say.turn_range, number, 1, len(game.entered))
    is_last = all(turn.kind == Kind.TILES_LEFT for turn in game.entered[number:])
    if not (is_last or game.entered[number - 1].kind in RULINGS):
        raise PuzzleError("number", Say.only_last_taken_back())
    _rewrite(game, number, [], respell=False)


def _rewrite(game: Game, number: int, instead: list[Turn], respell: bool) -> None:
    turns = [*game.entered[: number - 1], *instead, *game.entered[number:]]
    rewritten = _checked(game, number, instead, respell)
    if _ending(rewritten) != _ending(game):
        game.counting = Counting.ALL
    elif game.entered[number - 1].kind != Kind.TILES_LEFT:
        # The same tiles are left, so a record's own count of them still holds.
        rewritten = game.replayed(turns)
    changed = game.entered[number - 1]
    for seat, (old, new) in enumerate(zip(_leaves(game), _leaves(rewritten), strict=True)):
        if game.racks[seat] == old:
            rewritten.hold(seat, new)
    if changed.kind in MOVES and not instead:
        rewritten.hold(changed.seat, changed.rack)
    is_sound = game.racks == _possible_racks(game, changed.seat)
    game.racks = _possible_racks(rewritten, changed.seat) if is_sound else rewritten.racks
    game.entered = rewritten.entered


def _checked(game: Game, number: int, instead: list[Turn], respell: bool) -> Game:
    """With no count of the tiles left."""
    head = [*game.entered[: number - 1], *instead]
    rewritten = game.replayed(turn for turn in head if turn.kind != Kind.TILES_LEFT)
    for later, old in enumerate(game.entered[number:], number + 1):
        try:
            if (
                old.kind in MOVES
                and rewritten.standing.is_over
                and not game.standing_before(later - 1).is_over
            ):
                raise PuzzleError(FIELD, Say.over_before_it())
            new = old if old.kind == Kind.TILES_LEFT else rewritten.push(old)
            if old.placement and new.placement and not old.placement.fault:
                new.placement.require_connected()
        except PuzzleError as error:
            raise PuzzleError(
                FIELD, Say.later_turn_would_not_fit(turn=later, play=old.notation, problem=error.message)
            ) from None
        if not respell and game.rules.tiles.capital(new.notation) != game.rules.tiles.capital(old.notation):
            raise PuzzleError(
                "respell", Say.later_turn_would_change(turn=later, old=old.notation, new=new.notation)
            )
    return rewritten


def _ending(game: Game) -> object:
    end = game.standing
    return off_the_board(end.board, game.rules.tiles), end.holding, end.is_over, end.idle_turns


def _possible_racks(game: Game, first: int) -> tuple[Rack, ...]:
    """A rack is forgotten if its tiles are on the board or on an earlier rack, counting from `first`."""
    racks, left = list(game.racks), off_the_board(game.standing.board, game.rules.tiles)
    for seat in sorted(range(len(racks)), key=lambda seat: seat != first):
        if not (Counter(racks[seat]) <= left and len(racks[seat]) <= game.standing.holding[seat]):
            racks[seat] = ()
        left -= Counter(racks[seat])
    return tuple(racks)


def _leaves(game: Game) -> list[Rack]:
    """What the turns alone show each player to hold."""
    racks: list[Rack] = [()] * len(game.names)
    for turn in game.entered:
        if turn.kind == Kind.POSITION:
            racks = list(position_in(turn.action, game.rules.tiles, len(racks)).racks)
        elif turn.kind in MOVES:
            racks[turn.seat] = turn.leave
    return list(map(game.rules.tiles.sorted, racks))


def set_racks(game: Game, racks: Sequence[Rack]) -> None:
    """By seat. Once the game is over they are the tiles left, and must add up."""
    asked = replace(game)
    for seat, rack in enumerate(racks):
        asked.hold(seat, rack)
    if game.is_over:
        asked.counting = Counting.ALL
    if asked.counts_tiles:
        require_tiles_left(asked.standing, asked.racks)
        _require_whole(asked, known=game.racks)
        # With tiles in the bag, nothing can check a rack, and its player may not have drawn yet.
        if asked.bag and all(asked.racks) and asked.unsure_seats:
            asked.counting = Counting.KNOWN
    game.racks, game.counting = asked.racks, asked.counting


def _require_whole(game: Game, known: Sequence[Rack]) -> None:
    """With the bag empty, the turns tell how many tiles each player has, unless it emptied out of sight."""
    if game.bag or any(turn.kind == Kind.POSITION and not turn.after.bag for turn in game.entered):
        return
    for seat, (rack, count) in enumerate(zip(game.racks, game.standing.holding, strict=True)):
        if rack and rack != known[seat] and len(rack) != count:
            raise PuzzleError(
                "racks", Say.rack_not_whole(rack=write(rack), player=game.names[seat], count=count)
            )


def set_scores(game: Game, totals: Sequence[int]) -> None:
    """Say what the scores are now, before any count of the tiles left, in a game taken up at a position."""
    places = [place for place, turn in enumerate(game.entered) if turn.kind == Kind.POSITION]
    if not places:
        raise PuzzleError("scores", Say.scores_follow_turns())
    if len(totals) != len(game.names):
        raise PuzzleError("scores", Say.score_for_each_player(count=len(game.names)))
    for total in totals:
        require_range("scores", Say.total_range, total, -MOST_POINTS, MOST_POINTS)
    turns = list(game.entered)
    leap = turns[places[-1]]
    position = position_in(leap.action, game.rules.tiles, len(totals))
    each = zip(position.scores, game.standing.totals, totals, strict=True)
    position = replace(position, scores=tuple(then + total - now for then, now, total in each))
    turns[places[-1]] = replace(leap, action=POSITION_MARK + position.to_cgp())
    game.entered = game.replayed(turns).entered
