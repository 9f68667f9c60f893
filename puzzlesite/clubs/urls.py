from django.urls import path

from puzzlesite.clubs import api as endpoints
from puzzlesite.clubs import views
from puzzlesite.clubs.chats import api as chat_endpoints
from puzzlesite.clubs.chats import views as chats
from puzzlesite.clubs.games import urls as games

pages = [
    *games.pages,
    path("clubs/", views.clubs, name="clubs"),
    path("clubs/join/<slug:token>/", views.join, name="join"),
    path("clubs/<int:pk>/", views.club, name="club"),
    path("clubs/<int:pk>/members/", views.members, name="members"),
    path("clubs/<int:pk>/invitation/", views.replace_invitation, name="replace-invitation"),
    path("clubs/<int:pk>/language/", views.set_language, name="language"),
    path("clubs/<int:pk>/remove/", views.remove, name="remove"),
    path("clubs/<int:pk>/hand-on/", views.hand_on, name="hand-on"),
    path("clubs/<int:pk>/leave/", views.leave, name="leave"),
    path("clubs/<int:pk>/close/", views.close, name="close"),
    path("clubs/<int:pk>/chat/", chats.chat, name="chat"),
    path("clubs/<int:pk>/chat/match/", chats.match, name="match-names"),
    path("clubs/<int:pk>/chat/names/<int:number>/", chats.name, name="chat-name"),
    path("clubs/<int:pk>/chat/names/<int:number>/remove/", chats.remove_name, name="remove-name"),
    path("clubs/<int:pk>/chat/bot/", chats.bot, name="bot"),
    path("clubs/<int:pk>/chat/bot/revoke/", chats.revoke_token, name="revoke-token"),
    path("clubs/<int:pk>/<day:day>/<game:game>/", views.compare, name="compare"),
]
api = [
    *games.api,
    path("clubs/", endpoints.Clubs.as_view(), name="clubs"),
    path("clubs/join/", endpoints.Join.as_view(), name="join-club"),
    path("clubs/<int:pk>/", endpoints.OwnClub.as_view(), name="club"),
    path("clubs/<int:pk>/invitation/", endpoints.ReplaceInvitation.as_view(), name="club-invitation"),
    path("clubs/<int:pk>/members/<str:username>/", endpoints.Member.as_view(), name="club-member"),
    path("clubs/<int:pk>/table/", endpoints.ClubTable.as_view(), name="club-table"),
    path("clubs/<int:pk>/table/export/", endpoints.TableExport.as_view(), name="club-export"),
    path("clubs/<int:pk>/table/text/", endpoints.TableText.as_view(), name="club-text"),
    path("clubs/<int:pk>/chat/", chat_endpoints.Chat.as_view(), name="club-chat"),
    path("clubs/<int:pk>/names/", chat_endpoints.Names.as_view(), name="club-names"),
    path("clubs/<int:pk>/names/<int:number>/", chat_endpoints.Name.as_view(), name="club-name"),
    path("clubs/<int:pk>/token/", chat_endpoints.Token.as_view(), name="club-token"),
    path("clubs/<int:pk>/results/", chat_endpoints.Results.as_view(), name="club-results"),
    path("clubs/<int:pk>/<day:day>/<game:game>/", endpoints.Compare.as_view(), name="club-comparison"),
]
