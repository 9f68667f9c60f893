from puzzlesite.accounts import profile
from puzzlesite.daily import recording as daily
from puzzlesite.history import kinds as history
from puzzlesite.history import results
from puzzlesite.jobs import kinds as jobs
from puzzlesite.octordle import entries, remembering
from puzzlesite.octordle.assistant import services as assistant
from puzzlesite.octordle.assistant.serializers import SavedOpenerSerializer
from puzzlesite.octordle.daily.attempt import OctordleAttempt
from puzzlesite.octordle.openers import searches
from puzzlesite.octordle.trials import services as trials

jobs.register(searches.SEARCH)
jobs.register(trials.TRIAL)
history.register(entries.GAME)
history.register(entries.REVIEW)
for share in entries.SHARES.values():
    history.register(share)
for contest in entries.CONTESTS.values():
    results.register(contest)
history.HELPERS["octordle"] = remembering.remember
profile.FACTS["opener"] = profile.Fact(
    SavedOpenerSerializer, lambda user: {"words": assistant.saved_opener(user)}
)
daily.register(OctordleAttempt)
