from puzzlesite.accounts import guests
from puzzlesite.history import exports
from puzzlesite.reports import own_words
from puzzlesite.reports.api import WordReportSerializer
from puzzlesite.reports.own_words_api import OwnWordSerializer

exports.LISTS["reports"] = lambda user: (
    WordReportSerializer(user.reports.select_related("dictionary"), many=True).data
)
exports.LISTS["refused_words"] = lambda user: OwnWordSerializer(own_words.listed(user), many=True).data
exports.LISTS["accepted_words"] = lambda user: (
    OwnWordSerializer(own_words.listed(user, accepted=True), many=True).data
)
guests.ADOPTERS.append(own_words.adopt)
