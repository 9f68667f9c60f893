from django.urls import path

from puzzlesite.finder import api as endpoints
from puzzlesite.finder import views

# JUDGE is a word too, so the other pages have more parts to their paths.
pages = [
    path("words/", views.find, name="find"),
    path("words/tools/judge/", views.judge, name="judge"),
    path("words/tools/judge/club/", views.club_judge, name="club-judge"),
    path("words/tools/judge/club/worker.js", views.club_worker, name="club-worker"),
    path("words/tools/drill-search/", views.drill_search, name="drill-search"),
    path("words/short/<int:length>/", views.short_words, name="short"),
    path("words/<str:word>/", views.one_word, name="word"),
    path("words/<str:word>/drill/", views.drill_word, name="drill-word"),
]
api = [
    path("words/", endpoints.Find.as_view(), name="words"),
    path("words/<str:word>/", endpoints.Word.as_view(), name="word"),
    path("words/<str:word>/drill/", endpoints.DrillWord.as_view(), name="drill-word"),
    path("word-drill/", endpoints.DrillSearch.as_view(), name="drill-search"),
    path("word-judge/", endpoints.Judge.as_view(), name="word-judge"),
    path("word-judge/offline/", endpoints.OfflineJudge.as_view(), name="offline-judge"),
]
