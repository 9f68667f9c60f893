from puzzlesite.daily import recording as daily
from puzzlesite.history import kinds
from puzzlesite.target import entries
from puzzlesite.target.daily import TargetAttempt

kinds.register(entries.HELPER)
kinds.HELPERS["target"] = entries.remember
daily.register(TargetAttempt)
