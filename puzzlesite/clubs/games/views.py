from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from puzzlesite.accounts import contacts
from puzzlesite.accounts.services import player
from puzzlesite.clubs import services
from puzzlesite.clubs.games import display, finished, tables
from puzzlesite.core.forms import asked, submit

GAMES_LISTED = 18


class MemberForm(forms.Form):
    member = forms.CharField(max_length=150)


@login_required
@never_cache
def games(request: HttpRequest, pk: int) -> HttpResponse:
    """With a `member` in the address, it has their record and games in place of the club's."""
    user, form = player(request), MemberForm(asked(request, MemberForm))
    club = services.club_of(user, pk)
    member = submit(form, lambda member: services.member_named(club, member, "member"))
    page = Paginator(finished.listed(club, member), GAMES_LISTED).get_page(request.GET.get("page"))
    rivals = contacts.reachable(user).filter(pk__in=services.members(club).values("user"))
    records = tables.head_to_head(club, member) if member else tables.table(club)
    context = {
        "club": club,
        "form": form,
        "member": member,
        "rivals": list(rivals.values_list("username", flat=True)),
        "records": records,
        "text": "" if member else display.as_text(club, records),
        "most_counted": tables.MOST_COUNTED,
        "least_forfeit": tables.LEAST_FORFEIT,
        "page": page,
        "games": [display.Shown(row) for row in page],
    }
    return render(request, f"clubs/games/{'member' if member else 'games'}.html", context)


@login_required
@never_cache
def game(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    club = services.club_of(player(request), pk)
    shown = display.Shown(finished.one(club, number))
    page = display.OnlookersPage(shown.view, finished=shown)
    context = {"club": club, "shown": shown, "page": page, "view": page.view, "game": page.game}
    return render(request, "clubs/games/game.html", context)


@login_required
@never_cache
def export(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    return display.download(finished.one(services.club_of(player(request), pk), number))
