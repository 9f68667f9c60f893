from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.jobs import services
from puzzlesite.jobs.models import Job, Worker
from solver.errors import PuzzleError


def _own_job(request: HttpRequest, pk: UUID) -> Job:
    return get_object_or_404(player(request).jobs.defer("so_far"), pk=pk)


@login_required
def jobs(request: HttpRequest) -> HttpResponse:
    user = player(request)
    page = Paginator(user.jobs.defer("so_far", "result"), 30).get_page(request.GET.get("page"))
    return render(request, "jobs/jobs.html", {"page": page, "quota": services.quota(user)})


@login_required
def job(request: HttpRequest, pk: UUID) -> HttpResponse:
    shown = _own_job(request, pk)
    context = {"job": shown, "stalled": shown.unfinished and not Worker.living().exists()}
    return render(request, "jobs/_job.html" if "HX-Request" in request.headers else "jobs/job.html", context)


@login_required
@require_POST
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    cancelled = services.cancel(_own_job(request, pk))
    back = request.POST.get("next", "")
    return HttpResponseRedirect(back) if url_has_allowed_host_and_scheme(back, None) else redirect(cancelled)


@login_required
@require_POST
def resume(request: HttpRequest, pk: UUID) -> HttpResponse:
    stopped = _own_job(request, pk)
    try:
        if stopped.resumable:
            services.resume(stopped, player(request))
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("jobs:job", pk)
