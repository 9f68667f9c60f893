from django.urls import path

from puzzlesite.scrabble import api as endpoints
from puzzlesite.scrabble import daily_api, views

pages = [
    path("scrabble/", views.rack, name="rack"),
    path("scrabble/board/", views.board, name="board"),
    path("scrabble/games/", views.save_game, name="save-game"),
    path("scrabble/games/<int:pk>/delete/", views.delete_game, name="delete-game"),
    path("scrabble/reviews/", views.review_list, name="reviews"),
    path("scrabble/reviews/<int:pk>/", views.review, name="review"),
    path("scrabble/reviews/jobs/<uuid:pk>/", views.review_job, name="review-job"),
    path("scrabble/leaves/", views.leave_values, name="leaves"),
    path("scrabble/leaves/learn/", views.learn_leaves, name="learn-leaves"),
]
api = [
    path("daily/<day:day>/scrabble/plays/", daily_api.SubmitPlay.as_view(), name="daily-scrabble"),
    path("scrabble/rack/", endpoints.Rack.as_view(), name="scrabble-rack"),
    path("scrabble/plays/", endpoints.PlayList.as_view(), name="scrabble-plays"),
    path("scrabble/verdicts/", endpoints.Verdicts.as_view(), name="scrabble-verdicts"),
    path("scrabble/games/", endpoints.Games.as_view(), name="scrabble-games"),
    path("scrabble/reviews/", endpoints.Reviews.as_view(), name="scrabble-reviews"),
    path("scrabble/leaves/", endpoints.LeavesInUse.as_view(), name="scrabble-leaves"),
    path("scrabble/leave-searches/", endpoints.LeaveSearches.as_view(), name="scrabble-leave-searches"),
]
