from django.db.models.signals import pre_delete

from puzzlesite.accounts import guests, profile
from puzzlesite.accounts.models import Guest, User
from puzzlesite.core import heartbeat
from puzzlesite.daily import recording as daily
from puzzlesite.history import exports
from puzzlesite.history import kinds as entry_kinds
from puzzlesite.history.models import Entry
from puzzlesite.jobs import kinds as job_kinds
from puzzlesite.scrabble.board import remembering
from puzzlesite.scrabble.daily import ScrabbleAttempt
from puzzlesite.scrabble.games.services import (
    entries,
    guest_games,
    leaving,
    matches,
    reminders,
    stored,
    uptime,
)
from puzzlesite.scrabble.leaves import services as leaves
from puzzlesite.scrabble.lookahead import services as lookahead
from puzzlesite.scrabble.reviews import services as reviews

for entry_kind in (
    remembering.RACK,
    remembering.BOARD,
    entries.KEPT,
    entries.MATCH,
    entries.FRIENDS,
    reviews.REVIEW,
):
    entry_kinds.register(entry_kind)
entry_kinds.HELPERS["scrabble"] = remembering.remember
exports.LISTS["scrabble_games"] = stored.exported
guests.ADOPTERS.append(guest_games.adopt)
pre_delete.connect(leaving.before_entry_is_deleted, Entry)
pre_delete.connect(leaving.before_guest_is_deleted, Guest)
pre_delete.connect(leaving.before_user_is_deleted, User)
profile.BEFORE_CLOSING.append(leaving.before_closing)
profile.EFFECTS_OF_CLOSING.append(leaving.resignations)
leaving.FORGETTERS.append(reviews.forget_name)
heartbeat.DUTIES.extend([uptime.beat, matches.end_overdue])

for job_kind in (reviews.REVIEW_JOB, leaves.LEARNING_JOB, lookahead.SIMULATION_JOB, lookahead.ENDGAME_JOB):
    job_kinds.register(job_kind)
job_kinds.register(matches.THINKING_JOB)
job_kinds.register(reminders.REMINDER_JOB)
daily.register(ScrabbleAttempt)
