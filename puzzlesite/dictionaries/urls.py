from django.urls import path

from puzzlesite.dictionaries import api as endpoints
from puzzlesite.dictionaries import private_views, views

ONE = "dictionaries/<slug:slug>/"
VERSION = ONE + "versions/<int:number>/"

# A page that is about no one dictionary has two parts to its path, so that any slug is free.
pages = [
    path("dictionaries/", views.dictionaries, name="list"),
    path("dictionaries/new/upload/", views.upload, name="upload"),
    path(ONE, views.dictionary, name="dictionary"),
    path(ONE + "hide/", views.hide, name="hide"),
    path(ONE + "offline/", views.allow_offline, name="offline"),
    path(ONE + "discard/", views.discard, name="discard"),
    path(VERSION, views.version, name="version"),
    path(VERSION + "publish/", views.publish, name="publish"),
    path(VERSION + "discard/", views.discard_preview, name="discard-preview"),
    path("account/dictionaries/", views.own_defaults, name="own-defaults"),
    path("account/word-lists/", private_views.lists, name="private"),
    path("account/word-lists/remove/", private_views.remove, name="remove-private"),
]
api = [
    path("dictionaries/", endpoints.DictionaryList.as_view(), name="dictionaries"),
    path(ONE, endpoints.DictionaryDetail.as_view(), name="dictionary"),
    path(ONE + "export/", endpoints.Export.as_view(), name="dictionary-export"),
    path(ONE + "versions/", endpoints.VersionList.as_view(), name="dictionary-versions"),
    path(VERSION, endpoints.VersionDetail.as_view(), name="dictionary-version"),
    path(VERSION + "publish/", endpoints.Publish.as_view(), name="dictionary-publish"),
    path("site/defaults/", endpoints.SiteDefaults.as_view(), name="site-defaults"),
    path("me/defaults/", endpoints.OwnDefaults.as_view(), name="own-defaults"),
]
