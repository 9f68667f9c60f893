from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.errors import from_script
from puzzlesite.core.forms import submit
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.forms import PlayForm, TableForm
from puzzlesite.scrabble.lookahead import services
from puzzlesite.scrabble.lookahead.display import Ahead


@login_required
@require_POST
def look_ahead(request: HttpRequest) -> HttpResponse:
    user = player(request)
    form, entry = TableForm(user, request.POST), PlayForm(request.POST)
    table = submit(form, tables.set_table, user)
    job = table and submit(entry, services.look_ahead, user, table)
    context = (
        {"ahead": Ahead.of(job, table)} if job else {"refusals": (form if table is None else entry).errors}
    )
    return render(request, "scrabble/_ahead.html", context)


@login_required
def progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = get_object_or_404(services.own_jobs(player(request)), pk=pk)
    return (
        render(request, "scrabble/_ahead.html", {"ahead": Ahead.of(job)})
        if from_script(request)
        else redirect(job)
    )
