from puzzlesite.daily import recording as daily
from puzzlesite.history import kinds
from puzzlesite.target import api, entries
from puzzlesite.target.daily import TargetAttempt

kinds.register(entries.HELPER)
kinds.HELPERS["target"] = api.remember
daily.register(TargetAttempt)
