from datetime import date

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzlesite.accounts import admission
from puzzlesite.accounts.services import player
from puzzlesite.clubs import comparing, services, tables
from puzzlesite.clubs.chats.display import latest_tables
from puzzlesite.clubs.display import TablePage
from puzzlesite.clubs.forms import LanguageForm, MemberForm, NameForm, TableForm
from puzzlesite.core.errors import dead_link
from puzzlesite.core.forms import submit
from solver.errors import PuzzleError


def clubs(request: HttpRequest) -> HttpResponse:
    """A guest is told what clubs are."""
    if request.method == "GET" and not request.user.is_authenticated:
        return render(request, "clubs/clubs.html")
    return _own_clubs(request)


@login_required
def _own_clubs(request: HttpRequest) -> HttpResponse:
    user, form = player(request), NameForm(request.POST or None)
    if club := submit(form, services.start, user):
        return redirect(club)
    return render(request, "clubs/clubs.html", {"form": form, "clubs": services.clubs_of(user)})


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    club = services.inviting(request.user, token).first()
    if club is None:
        return dead_link(request)
    if request.method == "POST":
        return _accept(request, token)
    if not request.user.is_authenticated:
        admission.hold(request, token)
    elif services.members(club).filter(user=request.user).exists():
        return redirect(club)
    return render(request, "clubs/join.html", {"club": club})


@login_required
def _accept(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return redirect(services.join(player(request), token))
    except PuzzleError as error:
        messages.error(request, error.message)
        return redirect("clubs:join", token)


@login_required
@never_cache
def club(request: HttpRequest, pk: int) -> HttpResponse:
    user, form = player(request), TableForm(request.GET)
    own = services.club_of(user, pk)
    table = submit(form, tables.table, user, own) or tables.table(user, own)
    page = TablePage(table, user.username, user.today())
    is_alone = not services.members(own).exclude(user=user).exists() and not own.names.exists()
    context = {"club": own, "page": page, "table": table, "form": form, "is_alone": is_alone}
    if not page.is_pasted:
        context["chat_tables"] = latest_tables(own, user.today())
    return render(request, "clubs/club.html", context)


@login_required
@never_cache
def compare(request: HttpRequest, pk: int, day: date, game: str) -> HttpResponse:
    own = services.club_of(player(request), pk)
    comparison = comparing.compare(player(request), own, day, game)
    context = {"club": own, "comparison": comparison, "attempt": comparison.own}
    return render(request, "clubs/compare.html", context | {"words_in": comparison.own.book.language})


@login_required
@never_cache
def members(request: HttpRequest, pk: int) -> HttpResponse:
    user = player(request)
    own = services.club_of(user, pk)
    form = NameForm(request.POST or None, initial={"name": own.name})
    if submit(form, services.amend, user, pk):
        messages.success(request, _("The club is renamed."))
        return redirect("clubs:members", pk)
    names = sorted(services.members(own).values_list("user__username", flat=True), key=str.casefold)
    language_form = LanguageForm(initial={"language": own.language})
    context = {"club": own, "form": form, "language_form": language_form, "names": names}
    return render(request, "clubs/members.html", context)


@login_required
@require_POST
def set_language(request: HttpRequest, pk: int) -> HttpResponse:
    form = LanguageForm(request.POST)
    try:
        services.amend(
            player(request), pk, language=form.cleaned_data["language"] if form.is_valid() else None
        )
        messages.success(request, _("The club's language is saved."))
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("clubs:members", pk)


@login_required
@require_POST
def replace_invitation(request: HttpRequest, pk: int) -> HttpResponse:
    services.replace_invitation(player(request), pk)
    messages.success(request, _("The club has a new link, and the old one no longer works."))
    return redirect("clubs:members", pk)


def _chosen(request: HttpRequest) -> str:
    form = MemberForm(request.POST)
    return form.cleaned_data["username"] if form.is_valid() else ""


@login_required
@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    username = _chosen(request)
    if services.bar(player(request), pk, username):
        messages.success(
            request, _("%s has been removed. They cannot join again unless you replace the link.") % username
        )
    else:
        messages.error(request, _("There is no other player named “%s”, so nobody was removed.") % username)
    return redirect("clubs:members", pk)


@login_required
@require_POST
def hand_on(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        heir = services.amend(player(request), pk, owner=_chosen(request)).owner
        messages.success(request, _("%s now owns the club.") % heir.username)
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("clubs:members", pk)


@login_required
@require_POST
def leave(request: HttpRequest, pk: int) -> HttpResponse:
    services.leave(player(request), pk)
    messages.success(request, _("You have left the club."))
    return redirect("clubs:clubs")


@login_required
@require_POST
def close(request: HttpRequest, pk: int) -> HttpResponse:
    services.close(player(request), pk)
    messages.success(request, _("The club is closed."))
    return redirect("clubs:clubs")
