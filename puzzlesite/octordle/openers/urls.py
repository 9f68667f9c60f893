from django.urls import path

from puzzlesite.octordle.openers import api as endpoints
from puzzlesite.octordle.openers import views

pages = [
    path("octordle/openers/", views.lab, name="openers"),
    path("octordle/openers/jobs/<uuid:pk>/", views.job, name="opener-job"),
    path("octordle/openers/searches/<int:pk>/", views.result, name="opener-search"),
]
api = [
    path("octordle/opener-searches/", endpoints.Searches.as_view(), name="opener-searches"),
    path("octordle/opener-searches/<int:pk>/", endpoints.FinishedSearch.as_view(), name="opener-search"),
    path("octordle/opener-measures/", endpoints.Measures.as_view(), name="opener-measures"),
    path("octordle/letter-counts/", endpoints.LetterCounts.as_view(), name="letter-counts"),
]
