from django.urls import path

from puzzlesite.target import api as endpoints
from puzzlesite.target import views

pages = [path("target/", views.solve, name="solve"), path("target/words/", views.keep_words, name="words")]
api = [
    path("target/solve/", endpoints.Solve.as_view(), name="target-solve"),
    path("target/hints/", endpoints.Hints.as_view(), name="target-hints"),
    path("target/words/", endpoints.KeptWords.as_view(), name="target-words"),
]
