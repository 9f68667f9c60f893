from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzlesite.accounts import profile, services
from puzzlesite.accounts.forms import TimeZoneForm, TokenForm
from puzzlesite.accounts.models import Token
from puzzlesite.core.forms import submit


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = services.player(request)
    form = TimeZoneForm(request.POST or None, instance=user, initial={"time_zone": user.time_zone or "UTC"})
    if form.is_valid():
        form.save()
        messages.success(request, _("Your time zone is saved."))
        return redirect("accounts:account")
    sections = [render_to_string(s.template, s.context(request), request) for s in profile.SECTIONS]
    return render(request, "accounts/account.html", {"form": form, "sections": sections})


@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST or None)
    created = submit(form, services.create_token, request.user)
    context = {
        "form": TokenForm() if created else form,
        "key": created and created[1],
        "tokens": Token.objects.filter(user=request.user),
    }
    return render(request, "accounts/tokens.html", context)


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_key: str) -> HttpResponse:
    token = get_object_or_404(Token, user=request.user, token_key=token_key)
    token.delete()
    messages.success(request, _("The token “%s” is revoked.") % token.name)
    return redirect("accounts:tokens")
