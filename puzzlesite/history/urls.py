from django.urls import URLPattern, path

from puzzlesite.history import api as endpoints

pages: list[URLPattern] = []
api = [
    path("history/", endpoints.EntryList.as_view(), name="history"),
    path("history/<int:pk>/", endpoints.EntryDetail.as_view(), name="entry"),
]
