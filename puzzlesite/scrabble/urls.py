from django.urls import URLPattern, path

from puzzlesite.scrabble.board import api as board_api
from puzzlesite.scrabble.board import views as board_views
from puzzlesite.scrabble.games import api as games_api
from puzzlesite.scrabble.games import views as games_views
from puzzlesite.scrabble.leaves import api as leaves_api
from puzzlesite.scrabble.leaves import views as leaves_views
from puzzlesite.scrabble.lookahead import api as lookahead_api
from puzzlesite.scrabble.lookahead import views as lookahead_views
from puzzlesite.scrabble.rack import api as rack_api
from puzzlesite.scrabble.rack import views as rack_views
from puzzlesite.scrabble.reviews import api as reviews_api
from puzzlesite.scrabble.reviews import views as reviews_views


def of_any_game(start: str, name: str, is_dealt: bool) -> list[URLPattern]:
    views = {"export": games_api.Export, "score": games_api.Score, "review": reviews_api.GameReview}
    return [
        path(f"{start}/<int:pk>/{end}/", view.as_view(is_dealt=is_dealt), name=f"{name}-{end}")
        for end, view in views.items()
    ]


pages = [
    path("scrabble/", rack_views.rack, name="rack"),
    path("scrabble/board/", board_views.board, name="board"),
    path("scrabble/board/ahead/", lookahead_views.look_ahead, name="look-ahead"),
    path("scrabble/board/ahead/<uuid:pk>/", lookahead_views.progress, name="ahead"),
    path("scrabble/games/", games_views.save_game, name="save-game"),
    path("scrabble/play/", games_views.lobby, name="play"),
    path("scrabble/games/<int:pk>/", games_views.game, name="game"),
    path("scrabble/games/<int:pk>/board/", games_views.on_the_board, name="game-board"),
    path("scrabble/games/<int:pk>/export/", games_views.export, name="export-game"),
    path("scrabble/games/<int:pk>/review/", reviews_views.review_game, name="review-game"),
    path("scrabble/games/<int:pk>/delete/", games_views.delete_game, name="delete-game"),
    path("scrabble/reviews/", reviews_views.review_list, name="reviews"),
    path("scrabble/reviews/<int:pk>/", reviews_views.review, name="review"),
    path("scrabble/reviews/<int:pk>/deep/", reviews_views.deepen, name="deepen-review"),
    path("scrabble/reviews/<int:pk>/link/", reviews_views.link, name="review-link"),
    path("scrabble/reviews/shared/<uuid:token>/", reviews_views.shared_review, name="shared-review"),
    path("scrabble/reviews/jobs/<uuid:pk>/", reviews_views.review_job, name="review-job"),
    path("scrabble/leaves/", leaves_views.leave_values, name="leaves"),
    path("scrabble/leaves/learn/", leaves_views.learn_leaves, name="learn-leaves"),
]
api = [
    path("scrabble/rack/", rack_api.Rack.as_view(), name="scrabble-rack"),
    path("scrabble/plays/", board_api.PlayList.as_view(), name="scrabble-plays"),
    path("scrabble/verdicts/", board_api.Verdicts.as_view(), name="scrabble-verdicts"),
    path("scrabble/simulations/", lookahead_api.Simulations.as_view(), name="scrabble-simulations"),
    path("scrabble/endgames/", lookahead_api.Endgames.as_view(), name="scrabble-endgames"),
    path("scrabble/glances/", lookahead_api.Glances.as_view(), name="scrabble-glances"),
    path("scrabble/games/", games_api.Games.as_view(), name="scrabble-games"),
    path("scrabble/games/new/", games_api.NewGame.as_view(), name="scrabble-new-game"),
    path("scrabble/games/imports/", games_api.Imports.as_view(), name="scrabble-game-imports"),
    path("scrabble/games/<int:pk>/", games_api.KeptGame.as_view(), name="scrabble-game"),
    path("scrabble/games/<int:pk>/turns/", games_api.Turns.as_view(), name="scrabble-game-turns"),
    path("scrabble/games/<int:pk>/turns/<int:number>/", games_api.Turn.as_view(), name="scrabble-game-turn"),
    path("scrabble/games/<int:pk>/tiles/", games_api.Tiles.as_view(), name="scrabble-game-tiles"),
    *of_any_game("scrabble/games", "scrabble-game", is_dealt=False),
    path("scrabble/matches/", games_api.Matches.as_view(), name="scrabble-matches"),
    path("scrabble/matches/<int:pk>/", games_api.Match.as_view(), name="scrabble-match"),
    path("scrabble/matches/<int:pk>/moves/", games_api.Moves.as_view(), name="scrabble-match-moves"),
    path("scrabble/matches/<int:pk>/hints/", games_api.Hints.as_view(), name="scrabble-match-hints"),
    path("scrabble/matches/<int:pk>/hurry/", games_api.Hurry.as_view(), name="scrabble-match-hurry"),
    path("scrabble/matches/<int:pk>/resign/", games_api.Resign.as_view(), name="scrabble-match-resign"),
    *of_any_game("scrabble/matches", "scrabble-match", is_dealt=True),
    path("scrabble/reviews/", reviews_api.Reviews.as_view(), name="scrabble-reviews"),
    path("scrabble/reviews/<int:pk>/link/", reviews_api.Link.as_view(), name="scrabble-review-link"),
    path(
        "scrabble/reviews/shared/<uuid:token>/",
        reviews_api.SharedReview.as_view(),
        name="scrabble-shared-review",
    ),
    path("scrabble/leaves/", leaves_api.LeavesInUse.as_view(), name="scrabble-leaves"),
    path("scrabble/leave-searches/", leaves_api.LeaveSearches.as_view(), name="scrabble-leave-searches"),
]
