from django.urls import path

from puzzlesite.study import api as endpoints
from puzzlesite.study import views

pages = [
    path("history/missed/", views.missed_words, name="missed"),
    path("history/missed/drill/", views.next_card, name="drill"),
    path("history/missed/<int:pk>/drill/", views.answer_card, name="answer"),
    path("history/missed/<int:pk>/delete/", views.forget_word, name="forget"),
    path("history/missed/chosen/delete/", views.forget_chosen, name="forget-chosen"),
]
api = [
    path("history/missed/", endpoints.MissedWords.as_view(), name="missed-words"),
    path("history/missed/<int:pk>/", endpoints.ForgetWord.as_view(), name="missed-word"),
    path("history/missed/<int:pk>/answers/", endpoints.Drill.as_view(), name="missed-word-answers"),
    path("history/missed/drill/", endpoints.NextCard.as_view(), name="next-card"),
    path("history/missed/<int:pk>/drill/", endpoints.Giving.as_view(), name="card-answers"),
    path("history/missed/chosen/", endpoints.ChosenWords.as_view(), name="chosen-words"),
]
