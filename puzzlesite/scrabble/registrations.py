from django.utils.translation import gettext_lazy as _

from puzzlesite.daily import services as daily
from puzzlesite.history import kinds as entry_kinds
from puzzlesite.history.kinds import Scores
from puzzlesite.jobs import kinds as job_kinds
from puzzlesite.scrabble import entries, leaves, reviews
from puzzlesite.scrabble.daily import ScrabbleAttempt

for entry_kind in (entries.RACK, entries.BOARD, entries.GAME, reviews.REVIEW):
    entry_kinds.register(entry_kind)
entry_kinds.HELPERS["scrabble"] = entries.remember

job_kinds.register(reviews.REVIEW_JOB)
job_kinds.register(leaves.LEARNING_JOB)
daily.register(ScrabbleAttempt, Scores(_("daily puzzles"), _("Points"), bucket=10))
