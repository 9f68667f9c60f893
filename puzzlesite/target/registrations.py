from django.utils.translation import gettext_lazy as _

from puzzlesite.daily import services as daily
from puzzlesite.daily.api import PUZZLE_SHAPES
from puzzlesite.history import kinds
from puzzlesite.history.kinds import Scores
from puzzlesite.target import api, entries
from puzzlesite.target.daily import TargetAttempt
from puzzlesite.target.daily_api import DailyTargetSerializer

kinds.register(entries.HELPER)
kinds.HELPERS["target"] = api.remember
daily.register(TargetAttempt, Scores(_("daily puzzles"), _("Words"), bucket=5))
PUZZLE_SHAPES["target"] = DailyTargetSerializer
