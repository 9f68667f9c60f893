from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.contrib.knox_auth_token import KnoxTokenScheme
from knox import auth
from knox.crypto import hash_token
from rest_framework.exceptions import AuthenticationFailed

from puzzlesite.accounts.models import User
from puzzlesite.core.queries import first_of


@first_of
def _holder(digest: str) -> QuerySet[User]:
    return User.objects.filter(auth_token_set__digest=digest, is_active=True)


class TokenAuthentication(auth.TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> tuple[User, None]:
        """One query, without Knox's search for expired tokens: ours last until they are revoked."""
        user = _holder(hash_token(token.decode())) if token.isalnum() else None
        if user is None:
            raise AuthenticationFailed(_("Invalid token."))
        return user, None


class TokenScheme(KnoxTokenScheme):
    """Describes it in the OpenAPI schema."""

    target_class = f"{__name__}.TokenAuthentication"

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        advice = (
            "Make a key at [/account/tokens/](/account/tokens/). Enter `Token`, a space, and then the key."
        )
        return {**super().get_security_definition(auto_schema), "description": advice}
