from django.urls import path

from puzzlesite.scrabble.reviews import api as endpoints
from puzzlesite.scrabble.reviews import views

pages = [
    path("scrabble/games/<int:pk>/review/", views.review_game, name="review-game"),
    path("scrabble/games/<int:pk>/quick-review/", views.unkept_review, name="quick-review"),
    path("scrabble/reviews/", views.review_list, name="reviews"),
    path("scrabble/reviews/<int:pk>/", views.review, name="review"),
    path("scrabble/reviews/<int:pk>/deep/", views.deepen, name="deepen-review"),
    path("scrabble/reviews/<int:pk>/seat/", views.choose_seat, name="review-seat"),
    path("scrabble/reviews/<int:pk>/link/", views.link, name="review-link"),
    path("scrabble/reviews/shared/<uuid:token>/", views.shared_review, name="shared-review"),
    path("scrabble/reviews/jobs/<uuid:pk>/", views.review_job, name="review-job"),
]
api = [
    path(
        "scrabble/matches/<int:pk>/quick-review/",
        endpoints.QuickReview.as_view(),
        name="scrabble-quick-review",
    ),
    path("scrabble/reviews/", endpoints.Reviews.as_view(), name="scrabble-reviews"),
    path("scrabble/reviews/<int:pk>/seat/", endpoints.OwnSeat.as_view(), name="scrabble-review-seat"),
    path("scrabble/reviews/<int:pk>/link/", endpoints.Link.as_view(), name="scrabble-review-link"),
    path(
        "scrabble/reviews/shared/<uuid:token>/",
        endpoints.SharedReview.as_view(),
        name="scrabble-shared-review",
    ),
    path(
        "scrabble/games/<int:pk>/review/",
        endpoints.GameReview.as_view(is_dealt=False),
        name="scrabble-game-review",
    ),
    path(
        "scrabble/matches/<int:pk>/review/",
        endpoints.GameReview.as_view(is_dealt=True),
        name="scrabble-match-review",
    ),
]
