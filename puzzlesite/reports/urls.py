from django.urls import path

from puzzlesite.reports import api as endpoints
from puzzlesite.reports import own_words_api, own_words_views, views

pages = [
    path("reports/", views.reports, name="reports"),
    path("refused-words/", own_words_views.refuse, name="refuse"),
    path("accepted-words/", own_words_views.accept, name="accept"),
    path("own-words/<int:pk>/undo/", own_words_views.undo, name="undo"),
]
api = [
    path("reports/", endpoints.Reports.as_view(), name="reports"),
    path("reports/rulings/", endpoints.Rulings.as_view(), name="report-rulings"),
    path("refused-words/", own_words_api.RefusedWords.as_view(), name="refused-words"),
    path("refused-words/<int:pk>/", own_words_api.OneRefusedWord.as_view(), name="refused-word"),
    path("accepted-words/", own_words_api.AcceptedWords.as_view(), name="accepted-words"),
    path("accepted-words/<int:pk>/", own_words_api.OneAcceptedWord.as_view(), name="accepted-word"),
]
