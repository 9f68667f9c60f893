from puzzlesite.history import exports
from puzzlesite.reports.api import WordReportSerializer
from puzzlesite.reports.refusal_api import RefusedWordSerializer

exports.LISTS["reports"] = lambda user: (
    WordReportSerializer(user.reports.select_related("dictionary"), many=True).data
)
exports.LISTS["refused_words"] = lambda user: RefusedWordSerializer(user.refused_words.all(), many=True).data
