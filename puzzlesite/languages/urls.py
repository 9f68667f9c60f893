from django.urls import path

from puzzlesite.languages import api as endpoints
from puzzlesite.languages import views

pages = [
    path("languages/choose/", views.choose, name="choose"),
    path("languages/add/", views.add, name="add"),
]
api = [path("languages/", endpoints.Languages.as_view(), name="languages")]
