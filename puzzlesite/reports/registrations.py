from puzzlesite.history import exports
from puzzlesite.reports.api import WordReportSerializer

exports.LISTS["reports"] = lambda user: (
    WordReportSerializer(user.reports.select_related("dictionary"), many=True).data
)
