from django.utils.translation import gettext_lazy as _

import puzzlesite.octordle.openers.registrations  # noqa: F401
from puzzlesite.accounts import profile
from puzzlesite.daily import services as daily
from puzzlesite.history import kinds as history
from puzzlesite.history.kinds import Scores
from puzzlesite.jobs import kinds as jobs
from puzzlesite.octordle import entries, services, trials
from puzzlesite.octordle.daily import OctordleAttempt
from puzzlesite.octordle.serializers import SavedOpenerSerializer

jobs.register(trials.TRIAL)
history.register(entries.GAME)
history.register(entries.REVIEW)
history.register(entries.SHARE)
history.HELPERS["octordle"] = entries.remember
profile.FACTS["opener"] = profile.Fact(
    SavedOpenerSerializer, lambda user: {"words": services.saved_opener(user)}
)
daily.register(OctordleAttempt, Scores(_("daily puzzles"), _("Score"), bucket=4))
