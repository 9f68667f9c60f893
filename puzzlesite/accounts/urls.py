from django.urls import path

from puzzlesite.accounts import api as endpoints
from puzzlesite.accounts import people_api, people_views, site_api, site_views, views

pages = [
    path("account/", views.account, name="account"),
    # Comes before allauth's page, whose links therefore lead here.
    path("account/email/", views.email, name="email"),
    path("account/blocked/", views.blocks, name="blocks"),
    path("account/close/", views.close, name="close"),
    path("account/tokens/", views.tokens, name="tokens"),
    path("account/tokens/<slug:token_key>/revoke/", views.revoke_token, name="revoke-token"),
    path("people/", people_views.people, name="people"),
    path("people/invitations/<int:pk>/revoke/", people_views.revoke_invitation, name="revoke-invitation"),
    path("invited/<slug:token>/", people_views.invited, name="invited"),
    path("site/", site_views.settings, name="site"),
    path("manifest.webmanifest", site_views.manifest, name="manifest"),
]
api = [
    path("me/", endpoints.Me.as_view(), name="me"),
    path("me/blocks/", endpoints.Blocks.as_view(), name="blocks"),
    path("me/blocks/<str:username>/", endpoints.Unblock.as_view(), name="block"),
    path("me/email/", endpoints.Email.as_view(), name="email"),
    path("me/email/verify/", endpoints.VerifyEmail.as_view(), name="verify-email"),
    path("me/password/", endpoints.Password.as_view(), name="password"),
    path("me/tokens/", endpoints.Tokens.as_view(), name="tokens"),
    path("me/tokens/<slug:token_key>/", endpoints.RevokeToken.as_view(), name="token"),
    path("guests/", endpoints.Guests.as_view(), name="guests"),
    path("invitations/", people_api.Invitations.as_view(), name="invitations"),
    path("invitations/<int:pk>/", people_api.RevokeInvitation.as_view(), name="invitation"),
    path("password-links/", people_api.ResetLinks.as_view(), name="password-links"),
    path("site/", site_api.Settings.as_view(), name="site"),
]
