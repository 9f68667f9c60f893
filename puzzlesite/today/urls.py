from django.urls import URLPattern, path

from puzzlesite.today import views

pages = [
    path("", views.today, name="today"),
    path("help/", views.help_page, name="help"),
]
api: list[URLPattern] = []
