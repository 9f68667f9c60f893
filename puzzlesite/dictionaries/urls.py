from django.urls import URLPattern, path

from puzzlesite.dictionaries import api as endpoints

pages: list[URLPattern] = []
api = [
    path("dictionaries/", endpoints.DictionaryList.as_view(), name="dictionaries"),
    path("dictionaries/<slug:slug>/", endpoints.DictionaryDetail.as_view(), name="dictionary"),
]
