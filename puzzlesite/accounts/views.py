from allauth.account.forms import ReauthenticateForm
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzlesite.accounts import contacts, emails, profile, services
from puzzlesite.accounts.forms import BlockForm, EmailForm, TimeZoneForm, TokenForm
from puzzlesite.accounts.models import Token
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import unless_gone
from solver.errors import PuzzleError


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
def email(request: HttpRequest) -> HttpResponse:
    user = services.player(request)
    form = EmailForm(request.POST if "email" in request.POST else None, initial={"email": user.email})
    if form.is_valid():
        emails.change(user, form.cleaned_data["email"])
        emails.send_link_and_say_so(request, user)
        return redirect("accounts:email")
    context = {"form": form, "is_verified": user.has_verified_email(), "others": emails.other_addresses(user)}
    return render(request, "accounts/email.html", context)


@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user = services.player(request)
    form = TokenForm(user, request.POST or None)
    created = submit(form, services.create_token, user)
    context = {
        "form": TokenForm(user) if created else form,
        "key": created and created[1],
        "tokens": Token.objects.filter(user=user),
    }
    return render(request, "accounts/tokens.html", context)


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_key: str) -> HttpResponse:
    if token := unless_gone(Token.objects.filter(user=services.player(request)), token_key=token_key):
        token.delete()
        messages.success(request, _("The token “%s” is revoked.") % token.name)
    return redirect("accounts:tokens")


@login_required
@never_cache
def blocks(request: HttpRequest) -> HttpResponse:
    user, form = services.player(request), BlockForm(request.POST or None)
    if "unblock" in request.POST and form.is_valid():
        contacts.unblock(user, form.cleaned_data["username"])
        return redirect("accounts:blocks")
    if blocked := submit(form, contacts.block, user):
        messages.success(request, _("You have blocked %s.") % blocked.username)
        return redirect("accounts:blocks")
    return render(request, "accounts/blocks.html", {"form": form, "names": contacts.blocked_by(user)})


@login_required
def close(request: HttpRequest) -> HttpResponse:
    user = services.player(request)
    form = ReauthenticateForm(request.POST or None, user=user, auto_id="close_%s")
    try:
        services.require_an_admin_without([user])
        if form.is_valid():
            services.close_account(user)
            auth.logout(request)
            messages.success(request, _("Your account is closed, and its data is deleted."))
            return redirect("/")
    except PuzzleError as error:
        return render(request, "accounts/close.html", {"refusal": error.message})
    context = {"form": form, "effects": services.effects_of_closing([user])}
    return render(request, "accounts/close.html", context)
