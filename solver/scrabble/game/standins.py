"""Lines and racks that an export makes up, so that other programs will open it.

They want every play, a rack on every line, and the players in turn. A note after each line that was made
up for them says what it stands for, so that we can read back what was really kept.
"""

import re
from collections import Counter
from dataclasses import replace

from solver.scrabble.game.gcg import Event, Record
from solver.scrabble.game.standing import Rack, Standing
from solver.scrabble.game.turn import POSITION_MARK, Kind, Turn, kind_of

NOTE = "Made up by Puzzlesite in place of: "
NO_TURN = "no turn"
NO_RACK = "no rack"
THE_RACK = "the rack "
LAST_RACK = re.compile(rf"{NOTE}(rack[0-9]) (\S+)")


def rack_meant(turn: Turn, written: Rack, before: Standing) -> Rack:
    """Whoever does not know the rack of a play writes just its tiles."""
    is_short = len(written) < before.holding[turn.seat]
    return () if turn.placement and is_short and Counter(written) == Counter(turn.used) else written


def without_stand_ins(record: Record) -> Record:
    events, pragmas = [], dict(record.pragmas)
    for event in record.events:
        pragmas |= {noted[1]: noted[2] for noted in map(LAST_RACK.fullmatch, event.notes) if noted}
        notes = [note for note in event.notes if not LAST_RACK.fullmatch(note)]
        if not (notes and notes[0].startswith(NOTE)):
            events.append(replace(event, notes=notes))
        elif (truth := notes[0].removeprefix(NOTE)) != NO_TURN:
            events.append(_as_noted(replace(event, notes=notes[1:], is_ours=True), truth))
    return replace(record, events=events, pragmas=pragmas)


def _as_noted(event: Event, truth: str) -> Event:
    if truth.startswith(POSITION_MARK):
        return replace(event, action=truth)
    if truth == NO_RACK or truth.startswith(THE_RACK):
        return replace(event, rack=truth.removeprefix(NO_RACK).removeprefix(THE_RACK))
    rack, _, action = truth.rpartition(" ")
    return (
        replace(event, rack=rack, action=action) if kind_of(action) in (Kind.PASS, Kind.EXCHANGE) else event
    )
