from django.urls import path

from puzzlesite.history import api as endpoints
from puzzlesite.history import views

pages = [
    path("history/", views.entries, name="entries"),
    path("history/<int:pk>/delete/", views.delete_entry, name="delete"),
    path("history/stats/", views.statistics, name="stats"),
]
api = [
    path("history/", endpoints.EntryList.as_view(), name="history"),
    path("history/<int:pk>/", endpoints.EntryDetail.as_view(), name="entry"),
    path("history/stats/", endpoints.Statistics.as_view(), name="history-stats"),
    path("history/export/", endpoints.Export.as_view(), name="history-export"),
]
