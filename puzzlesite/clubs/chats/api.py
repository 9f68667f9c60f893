from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.authentication import TokenAuthentication, TokenScheme
from puzzlesite.accounts.services import player
from puzzlesite.clubs import services as clubs
from puzzlesite.clubs.chats import files, names, serializers, services, tokens
from puzzlesite.clubs.chats.serializers import ChatNameSerializer, ChatReportSerializer
from puzzlesite.clubs.models import ChatName, Club
from puzzlesite.core.api import parsed, shaped
from puzzlesite.core.bodies import may_send


@may_send(files.MAX_UPLOAD)
class Chat(APIView):
    @extend_schema(request=serializers.ChatQuery, responses=dict.fromkeys([200, 201], ChatReportSerializer))
    def post(self, request: Request, pk: int) -> Response:
        """Add a WhatsApp chat's results, but not its messages. 200 if none is new. For the owner."""
        report = services.add_chat(player(request), pk, **parsed(serializers.ChatQuery, request.data))
        return Response(shaped(ChatReportSerializer, report), status=201 if report.added else 200)


class Names(generics.ListAPIView[ChatName]):
    """The names that have results from the club's chat. For the owner."""

    queryset = ChatName.objects.none()
    serializer_class = ChatNameSerializer

    def get_queryset(self) -> QuerySet[ChatName]:
        return names.listed(clubs.owned(player(self.request), self.kwargs["pk"]))


class Name(APIView):
    @extend_schema(request=serializers.ChatNameQuery, responses=serializers.AmendedNameSerializer)
    def patch(self, request: Request, pk: int, number: int) -> Response:
        """Rename it, or say who it is. For the owner.

        Any one of `member`, `same_as` and `hidden` undoes the other two. A null `member` leaves it as a name.
        """
        changes = parsed(serializers.ChatNameQuery, request.data)
        # DRF takes a form that lacks a checkbox to have said false.
        changes = {field: value for field, value in changes.items() if field in request.data}
        name = names.amend(player(request), pk, number, **changes)
        return Response(shaped(serializers.AmendedNameSerializer, name))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int, number: int) -> Response:
        """Remove it and its results, with any names that are the `same_as` it. For the owner."""
        names.remove(player(request), pk, number)
        return Response(status=204)


class Token(APIView):
    @extend_schema(responses=serializers.HasTokenSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Whether the club has a token. For the owner."""
        return Response({"exists": bool(clubs.owned(player(request), pk).token_digest)})

    @extend_schema(request=None, responses={201: serializers.ClubTokenSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Make the club's one token, which can only post to `results/`. For the owner."""
        return Response({"token": tokens.make(player(request), pk)}, status=201)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Revoke it. It also ends when the club changes owner. For the owner."""
        tokens.revoke(player(request), pk)
        return Response(status=204)


class ClubOrUserToken(TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> tuple[Any, Any]:
        if not token.startswith(tokens.PREFIX.encode()):
            return super().authenticate_credentials(token)
        if not (club := token.isascii() and tokens.club_with(token.decode())):
            raise exceptions.AuthenticationFailed(_("Invalid token."))
        return AnonymousUser(), club


class ClubTokenScheme(TokenScheme):
    target_class = f"{__name__}.ClubOrUserToken"
    name = "clubToken"

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        advice = "Enter `Token`, a space, and then a club's token or its owner's."
        return super().get_security_definition(auto_schema) | {"description": advice}


class IsClubOrUser(IsAuthenticated):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return isinstance(request.auth, Club) or super().has_permission(request, view)


class Results(APIView):
    """The only view that knows a club's token."""

    authentication_classes = [ClubOrUserToken, SessionAuthentication]
    permission_classes = [IsClubOrUser]

    @extend_schema(request=serializers.ResultQuery, responses=dict.fromkeys([200, 201], ChatReportSerializer))
    def post(self, request: Request, pk: int) -> Response:
        """Post a member's result to this club's tables, with the club's token or as its owner.

        It takes the place of an earlier one for that puzzle, but never of one that the member has pasted.
        """
        club = request.auth if isinstance(request.auth, Club) else clubs.owned(player(request), pk)
        if club.pk != pk:
            raise exceptions.NotFound
        report = services.add_result(club, **parsed(serializers.ResultQuery, request.data))
        return Response(shaped(ChatReportSerializer, report), status=201 if report.added else 200)
