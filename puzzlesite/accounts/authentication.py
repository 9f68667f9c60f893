from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.contrib.knox_auth_token import KnoxTokenScheme
from knox import auth
from knox.crypto import hash_token
from rest_framework.exceptions import AuthenticationFailed

from puzzlesite.accounts.models import User

# In SQL, for speed, with the columns that most requests need. Django reads any other when it is used.
HOLDER = """
    SELECT u.id, u.username, u.is_active, u.is_staff, u.time_zone, u.language
    FROM accounts_user u JOIN accounts_token t ON t.user_id = u.id WHERE t.digest = %s AND u.is_active
"""


class TokenAuthentication(auth.TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> tuple[User, None]:
        """One query, without Knox's search for expired tokens: ours last until they are revoked."""
        holders = User.objects.raw(HOLDER, [hash_token(token.decode())]) if token.isalnum() else []
        if not (user := next(iter(holders), None)):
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
