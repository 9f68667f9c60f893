from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.clubs import services as clubs
from puzzlesite.clubs.chats import display, files, names, services, tokens
from puzzlesite.clubs.chats.forms import ChatForm, RenameForm, matches_in
from puzzlesite.clubs.models import Club
from puzzlesite.core.bodies import may_send
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import unless_gone

NAMES_ON_A_PAGE = 50


@may_send(files.MAX_UPLOAD)
@sensitive_post_parameters("text")
@login_required
@never_cache
def chat(request: HttpRequest, pk: int) -> HttpResponse:
    club = clubs.owned(player(request), pk)
    form = ChatForm(request.POST, request.FILES) if request.method == "POST" else ChatForm()
    if report := submit(form, services.add_chat, player(request), pk):
        messages.success(request, display.summary(club, report))
        return redirect("clubs:chat", pk)
    return _chat_page(request, club, form, {})


def _chat_page(request: HttpRequest, club: Club, form: ChatForm, refusals: dict[int, str]) -> HttpResponse:
    """Each menu keeps any choice that was posted for it."""
    page = Paginator(names.listed(club), NAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    menus = display.Menus(club)
    rows = [
        (
            name,
            menus.chosen(name),
            menus.options_with(request.POST.get(f"who-{name.pk}", "")),
            refusals.get(name.pk),
        )
        for name in page
    ]
    context = {
        "club": club,
        "form": form,
        "page": page,
        "rows": rows,
        "refusals": refusals,
        "chat_tables": display.latest_tables(club, player(request).today()),
    }
    return render(request, "clubs/chat.html", context)


@login_required
@never_cache
def match(request: HttpRequest, pk: int) -> HttpResponse:
    """A refusal is shown at this address, so its links to other pages of names come here too."""
    club = clubs.owned(player(request), pk)
    if request.method == "POST":
        changes = matches_in(request.POST)
        if refusals := names.amend_each(player(request), pk, changes):
            return _chat_page(request, club, ChatForm(), refusals)
        messages.success(request, _("The names are saved, and will be remembered for the next chat."))
        for warning in display.clash_warnings(names.listed(club).filter(pk__in=changes)):
            messages.warning(request, warning)
    return redirect(reverse("clubs:chat", args=[pk], query=request.GET))


@login_required
@never_cache
def name(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    club = clubs.owned(player(request), pk)
    own = names.named(club, number)
    form = RenameForm(request.POST or None, initial={"name": own.name})
    if submit(form, names.amend, player(request), pk, number):
        messages.success(request, _("The name is changed."))
        return redirect("clubs:chat", pk)
    return render(request, "clubs/chat_name.html", {"club": club, "name": own, "form": form})


@login_required
@require_POST
def remove_name(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    if unless_gone(clubs.owned(player(request), pk).names.all(), pk=number):
        names.remove(player(request), pk, number)
        messages.success(request, _("The name and its results are removed."))
    return redirect("clubs:chat", pk)


@login_required
@never_cache
def bot(request: HttpRequest, pk: int) -> HttpResponse:
    form = Form(request.POST if request.method == "POST" else None)
    key = submit(form, tokens.make, player(request), pk)
    club, example = clubs.owned(player(request), pk), display.example_result(player(request).today())
    return render(request, "clubs/bot.html", {"club": club, "form": form, "key": key, "example": example})


@login_required
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    tokens.revoke(player(request), pk)
    messages.success(request, _("The club's token is revoked."))
    return redirect("clubs:bot", pk)
