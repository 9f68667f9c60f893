from puzzlesite.history import exports
from puzzlesite.history.missed import LISTENERS
from puzzlesite.study import missed
from puzzlesite.study.serializers import MissedWordSerializer

LISTENERS.append(missed.add)
exports.LISTS["missed_words"] = lambda user: (
    MissedWordSerializer(missed.listed(user, missed.stored(user)), many=True).data
)
