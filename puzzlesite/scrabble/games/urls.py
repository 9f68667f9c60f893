from django.urls import path

from puzzlesite.scrabble.games import api as endpoints
from puzzlesite.scrabble.games import events, match_api, starting_views, views

pages = [
    path("games/", views.my_games, name="my-games"),
    path("games/table/", starting_views.keep_score, name="keep-score"),
    path("games/app/", starting_views.from_app, name="game-from-app"),
    path("games/import/", starting_views.import_game, name="import-game"),
    path("scrabble/games/", views.save_game, name="save-game"),
    path("scrabble/play/", starting_views.play, name="play"),
    path("scrabble/friends/", starting_views.play_friends, name="play-friends"),
    path("scrabble/join/<slug:token>/", starting_views.join, name="join"),
    path("scrabble/games/<int:pk>/rematch/", views.rematch, name="rematch"),
    path("scrabble/games/<int:pk>/", views.game, name="game"),
    path("scrabble/games/<int:pk>/board/", views.on_the_board, name="game-board"),
    path("scrabble/games/<int:pk>/export/", views.export, name="export-game"),
    path("scrabble/games/<int:pk>/delete/", views.delete_game, name="delete-game"),
]
api = [
    path("games/", endpoints.MyGames.as_view(), name="my-games"),
    path("scrabble/games/", endpoints.Games.as_view(), name="scrabble-games"),
    path("scrabble/games/new/", endpoints.NewGame.as_view(), name="scrabble-new-game"),
    path("scrabble/games/imports/", endpoints.Imports.as_view(), name="scrabble-game-imports"),
    path("scrabble/games/<int:pk>/", endpoints.KeptGame.as_view(), name="scrabble-game"),
    path("scrabble/games/<int:pk>/turns/", endpoints.Turns.as_view(), name="scrabble-game-turns"),
    path("scrabble/games/<int:pk>/turns/<int:number>/", endpoints.Turn.as_view(), name="scrabble-game-turn"),
    path("scrabble/games/<int:pk>/members/", endpoints.Members.as_view(), name="scrabble-game-members"),
    path("scrabble/games/<int:pk>/tiles/", endpoints.Tiles.as_view(), name="scrabble-game-tiles"),
    path("scrabble/matches/", match_api.Matches.as_view(), name="scrabble-matches"),
    path("scrabble/matches/invitations/", match_api.Invitations.as_view(), name="scrabble-invitations"),
    path("scrabble/matches/join/", match_api.Join.as_view(), name="scrabble-join"),
    path("scrabble/matches/decline/", match_api.Decline.as_view(), name="scrabble-decline"),
    path("scrabble/matches/<int:pk>/challenge/", match_api.Challenge.as_view(), name="scrabble-challenge"),
    path("scrabble/matches/<int:pk>/rematch/", match_api.Rematch.as_view(), name="scrabble-rematch"),
    path("scrabble/matches/<int:pk>/", match_api.Match.as_view(), name="scrabble-match"),
    path("scrabble/matches/<int:pk>/moves/", match_api.Moves.as_view(), name="scrabble-match-moves"),
    path("scrabble/matches/<int:pk>/hints/", match_api.Hints.as_view(), name="scrabble-match-hints"),
    path("scrabble/matches/<int:pk>/hurry/", match_api.Hurry.as_view(), name="scrabble-match-hurry"),
    path("scrabble/matches/<int:pk>/resign/", match_api.Resign.as_view(), name="scrabble-match-resign"),
    path("scrabble/games/<int:pk>/events/", events.Events.as_view(), name="scrabble-game-events"),
    path("scrabble/games/<int:pk>/export/", endpoints.Export.as_view(), name="scrabble-game-export"),
    path("scrabble/games/<int:pk>/score/", endpoints.Score.as_view(), name="scrabble-game-score"),
    path("scrabble/matches/<int:pk>/export/", match_api.MatchExport.as_view(), name="scrabble-match-export"),
    path("scrabble/matches/<int:pk>/events/", events.MatchEvents.as_view(), name="scrabble-match-events"),
    path("scrabble/matches/<int:pk>/score/", match_api.MatchScore.as_view(), name="scrabble-match-score"),
]
