from django.urls import path

from puzzlesite.accounts import api as endpoints
from puzzlesite.accounts import views

pages = [
    path("account/", views.account, name="account"),
    path("account/close/", views.close, name="close"),
    path("account/tokens/", views.tokens, name="tokens"),
    path("account/tokens/<slug:token_key>/revoke/", views.revoke_token, name="revoke-token"),
]
api = [
    path("me/", endpoints.Me.as_view(), name="me"),
    path("me/tokens/", endpoints.Tokens.as_view(), name="tokens"),
    path("me/tokens/<slug:token_key>/", endpoints.RevokeToken.as_view(), name="token"),
]
