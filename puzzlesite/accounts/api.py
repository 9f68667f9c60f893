from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.permissions import AllowAny, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts import contacts, emails, guests, profile, services
from puzzlesite.accounts.models import Token, User
from puzzlesite.core.api import Shape, parsed, shaped


def _fact_field(fact: profile.Fact) -> serializers.ReadOnlyField:
    @extend_schema_field(fact.shape)
    class FactField(serializers.ReadOnlyField):
        def to_representation(self, value: User) -> Any:
            return fact.shape(fact.value(value)).data

    return FactField(source="*")


class MeSerializer(serializers.ModelSerializer[User]):
    name = serializers.CharField(source="username", read_only=True)

    class Meta:
        model = User
        fields = ["name", "username", "is_staff", "time_zone", "language"]
        read_only_fields = ["username", "is_staff"]

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {name: _fact_field(fact) for name, fact in profile.FACTS.items()}


class TokenSerializer(serializers.ModelSerializer[Token]):
    id = serializers.CharField(source="token_key", read_only=True)

    class Meta:
        model = Token
        fields = ["id", "name", "created"]


class NewTokenSerializer(TokenSerializer):
    key = serializers.CharField(read_only=True, help_text="Shown only this once.")

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "key"]


class EmailSerializer(Shape):
    email = serializers.EmailField(max_length=emails.MAX_LENGTH, allow_blank=True)
    verified = serializers.SerializerMethodField(help_text="Only a verified address is sent reset links.")

    def get_verified(self, user: User) -> bool:
        return user.has_verified_email()


class VerifyEmailQuery(Shape):
    key = serializers.CharField(max_length=200, help_text="The last part of the link in the mail.")
    password = serializers.CharField(trim_whitespace=False)


class PasswordQuery(Shape):
    password = serializers.CharField(trim_whitespace=False)
    new_password = serializers.CharField(trim_whitespace=False)
    keep_tokens = serializers.BooleanField(default=False)


CLOSING = "Close your account, and delete all its data for good. For the site's only admin, this is a 400."


@extend_schema_view(delete=extend_schema(description=CLOSING))
class Me(generics.RetrieveUpdateDestroyAPIView[User]):
    """Your name, time zone, language, defaults and job quota."""

    serializer_class = MeSerializer
    http_method_names = ["get", "patch", "delete", "head", "options"]

    def get_object(self) -> User:
        return services.player(self.request)

    @transaction.atomic
    def perform_update(self, serializer: serializers.BaseSerializer[User]) -> None:
        for field, setter in profile.SETTERS.items():
            if field in serializer.validated_data:
                setter(self.get_object(), serializer.validated_data.pop(field))
        serializer.save()

    def perform_destroy(self, instance: User) -> None:
        services.close_account(instance)


class Email(APIView):
    @extend_schema(responses=EmailSerializer)
    def get(self, request: Request) -> Response:
        """Your email address."""
        return Response(shaped(EmailSerializer, request.user))

    @extend_schema(request=EmailSerializer, responses=EmailSerializer)
    def put(self, request: Request) -> Response:
        """Set it, and mail it a link unless it is verified. After a 429 or a 503 it is set, with no mail."""
        user = services.player(request)
        emails.change(user, **parsed(EmailSerializer, request.data))
        emails.send_link(request, user)
        return self.get(request)


class VerifyEmail(APIView):
    @extend_schema(request=VerifyEmailQuery, responses=EmailSerializer)
    def post(self, request: Request) -> Response:
        """Verify your email address."""
        emails.verify(services.player(request), **parsed(VerifyEmailQuery, request.data))
        return Response(shaped(EmailSerializer, request.user))


class Password(APIView):
    @extend_schema(request=PasswordQuery, responses={204: None})
    def post(self, request: Request) -> Response:
        """Change your password. Every browser is signed out, and your tokens go unless you keep them."""
        services.change_password(services.player(request), **parsed(PasswordQuery, request.data))
        return Response(status=204)


class OwnTokens(generics.GenericAPIView[Token]):
    queryset = Token.objects.none()
    serializer_class = TokenSerializer
    lookup_field = "token_key"

    def get_queryset(self) -> QuerySet[Token]:
        return Token.objects.filter(user=self.request.user.pk)


class Tokens(OwnTokens, generics.ListAPIView[Token]):
    """Your API tokens."""

    @extend_schema(responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Make a token."""
        token, key = services.create_token(services.player(request), **parsed(TokenSerializer, request.data))
        return Response(shaped(TokenSerializer, token) | {"key": key}, status=201)


class RevokeToken(OwnTokens, generics.DestroyAPIView[Token]):
    """Revoke a token."""


class BlockSerializer(Shape):
    username = serializers.CharField(max_length=150)


class Blocks(APIView):
    @extend_schema(responses=BlockSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The players whom you have blocked."""
        return Response([{"username": name} for name in contacts.blocked_by(services.player(request))])

    @extend_schema(request=BlockSerializer, responses={201: BlockSerializer})
    def post(self, request: Request) -> Response:
        """Block a player. Neither of you can then invite the other, or join a game that the other is in."""
        blocked = contacts.block(services.player(request), **parsed(BlockSerializer, request.data))
        return Response(shaped(BlockSerializer, blocked), status=201)


class Unblock(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Unblock a player."""
        contacts.unblock(services.player(request), **parsed(BlockSerializer, {"username": username}))
        return Response(status=204)


class IsPlaying(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return not isinstance(guests.onlooker(request), AnonymousUser)


class PlayerView(APIView):
    """For a user, or for a guest who has the cookie from `guests/`."""

    permission_classes = [IsPlaying]


class Guests(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Begin to play as a guest.

        Send the cookie that this sets with each request about a daily puzzle, practice or a game that the
        site deals.
        """
        guests.player(request)
        return Response(status=204)
