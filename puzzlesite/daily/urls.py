from django.urls import path

from puzzlesite.daily import api as endpoints
from puzzlesite.daily import views
from puzzlesite.daily.attempts import GAMES

pages = [
    path("daily/tomorrow/", views.tomorrow, name="tomorrow"),
    path("daily/tomorrow/<game:game>/redraw/", views.redraw, name="redraw"),
    path("daily/barred-words/<int:pk>/delete/", views.unbar, name="unbar"),
    path("daily/<day:day>/<game:game>/", views.play, name="play"),
    path("play/<day:day>/<game:game>/", views.shared, name="shared"),
    path("practice/<game:game>/", views.begin_practice, name="begin-practice"),
    path("practice/<int:pk>/", views.practise, name="practice"),
]
api = [
    path("daily/tomorrow/", endpoints.Tomorrow.as_view(), name="daily-tomorrow"),
    path("daily/tomorrow/<game:game>/redraw/", endpoints.Redraw.as_view(), name="daily-redraw"),
    path("daily/barred-words/", endpoints.BarredList.as_view(), name="barred-words"),
    path("daily/barred-words/<int:pk>/", endpoints.Unbar.as_view(), name="barred-word"),
    path("daily/<day:day>/<game:game>/", endpoints.DAILY_ATTEMPT.as_view(), name="daily-attempt"),
    path("daily/<day:day>/<game:game>/hints/", endpoints.DAILY_HINT.as_view(), name="daily-hints"),
    path("daily/<day:day>/<game:game>/reveal/", endpoints.DAILY_REVEAL.as_view(), name="daily-reveal"),
    *(
        path(
            f"daily/<day:day>/{name}/{game.endpoint.path}/",
            endpoints.moves_view(game).as_view(),
            {"game": name},
            name=f"daily-{name}",
        )
        for name, game in GAMES.items()
    ),
    path("practice/", endpoints.BeginPractice.as_view(), name="practices"),
    path("practice/<int:pk>/", endpoints.PRACTICE_ATTEMPT.as_view(), name="practice"),
    path("practice/<int:pk>/moves/", endpoints.PracticeMove.as_view(), name="practice-moves"),
    path("practice/<int:pk>/hints/", endpoints.NextHint.as_view(), name="practice-hints"),
    path("practice/<int:pk>/reveal/", endpoints.PRACTICE_REVEAL.as_view(), name="practice-reveal"),
]
