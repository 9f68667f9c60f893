from django.urls import path

from puzzlesite.clubs.games import api as endpoints
from puzzlesite.clubs.games import views

pages = [
    path("clubs/<int:pk>/games/", views.games, name="games"),
    path("clubs/<int:pk>/games/<int:number>/", views.game, name="game"),
    path("clubs/<int:pk>/games/<int:number>/export/", views.export, name="export-game"),
]
api = [
    path("clubs/<int:pk>/games/", endpoints.Games.as_view(), name="club-games"),
    path("clubs/<int:pk>/games/<int:number>/", endpoints.OneGame.as_view(), name="club-game"),
    path("clubs/<int:pk>/games/<int:number>/export/", endpoints.Export.as_view(), name="club-game-export"),
    path("clubs/<int:pk>/games/table/", endpoints.Table.as_view(), name="club-games-table"),
    path("clubs/<int:pk>/games/table/text/", endpoints.TableText.as_view(), name="club-games-text"),
    path("clubs/<int:pk>/games/head-to-head/", endpoints.HeadToHead.as_view(), name="club-head-to-head"),
]
