from django.urls import path

from puzzlesite.daily import api as endpoints
from puzzlesite.daily import views

pages = [
    path("daily/tomorrow/", views.tomorrow, name="tomorrow"),
    path("daily/tomorrow/<game:game>/redraw/", views.redraw, name="redraw"),
    path("daily/barred-words/<int:pk>/delete/", views.unbar, name="unbar"),
    path("daily/<day:day>/<game:game>/", views.play, name="play"),
]
api = [
    path("daily/tomorrow/", endpoints.Tomorrow.as_view(), name="daily-tomorrow"),
    path("daily/tomorrow/<game:game>/redraw/", endpoints.Redraw.as_view(), name="daily-redraw"),
    path("daily/barred-words/", endpoints.BarredList.as_view(), name="barred-words"),
    path("daily/barred-words/<int:pk>/", endpoints.Unbar.as_view(), name="barred-word"),
    path("daily/<day:day>/<game:game>/", endpoints.OwnAttempt.as_view(), name="daily-attempt"),
    path("daily/<day:day>/<game:game>/hints/", endpoints.NextHint.as_view(), name="daily-hints"),
    path("daily/<day:day>/<game:game>/reveal/", endpoints.Reveal.as_view(), name="daily-reveal"),
]
