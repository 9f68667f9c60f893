from typing import Any

from django import template

from puzzlesite.accounts import admission, site_settings
from puzzlesite.accounts.models import Signup

register = template.Library()


@register.simple_tag(takes_context=True)
def this_site(context: template.Context) -> site_settings.Site:
    """A page is drawn without its request when the database may have failed."""
    return site_settings.to_show() if "request" in context else site_settings.last_known()


@register.simple_tag(takes_context=True)
def entrance(context: template.Context, signup: str) -> dict[str, Any]:
    """Whether this visitor may sign up, and on what invitations."""
    request = context.get("request")
    if request is None:
        return {}
    return {
        "is_open": admission.may_sign_up(request, signup),
        "by_invitation": signup == Signup.INVITATION,
        "welcomes": lambda: admission.welcomes(request),
    }
