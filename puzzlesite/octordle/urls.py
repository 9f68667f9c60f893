from django.urls import path

from puzzlesite.octordle import api as endpoints
from puzzlesite.octordle import daily_api, views
from puzzlesite.octordle.openers import urls as openers

pages = [
    path("octordle/", views.assistant, name="assistant"),
    path("octordle/review/", views.review, name="review"),
    path("octordle/opener/", views.save_opener, name="save-opener"),
    path("octordle/openers/trials/", views.opener_trials, name="trials"),
    path("octordle/shares/", views.shares, name="shares"),
    path("octordle/shares/<int:pk>/", views.share, name="share"),
    *openers.pages,
]
api = [
    path("daily/<day:day>/octordle/guesses/", daily_api.SubmitGuess.as_view(), name="daily-octordle"),
    path("octordle/advice/", endpoints.Advise.as_view(), name="octordle-advice"),
    path("octordle/reviews/", endpoints.ReviewGame.as_view(), name="octordle-reviews"),
    path("octordle/opener/", endpoints.OwnOpener.as_view(), name="octordle-opener"),
    path("octordle/opener-trials/", endpoints.StartTrial.as_view(), name="opener-trials"),
    path("octordle/shares/", endpoints.RecordShare.as_view(), name="octordle-shares"),
    *openers.api,
]
