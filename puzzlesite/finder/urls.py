from django.urls import path

from puzzlesite.finder import api as endpoints
from puzzlesite.finder import views

# JUDGE is a word too, so the other pages have two parts to their paths.
pages = [
    path("words/", views.find, name="find"),
    path("words/tools/judge/", views.judge, name="judge"),
    path("words/short/<int:length>/", views.short_words, name="short"),
    path("words/<str:word>/", views.word, name="word"),
]
api = [
    path("words/", endpoints.Find.as_view(), name="words"),
    path("words/<str:word>/", endpoints.Word.as_view(), name="word"),
    path("word-judge/", endpoints.Judge.as_view(), name="word-judge"),
]
