from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.pages import staff_required
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.models import Job, State
from puzzlesite.ops import monitor
from solver.errors import PuzzleError


@staff_required
def monitor_page(request: HttpRequest) -> HttpResponse:
    status = monitor.status()
    context = {
        "status": status,
        "throughput": [(f"{hour.start:%H:%M}", hour.ended) for hour in status.throughput],
        "durations": [(each.kind, each.median_seconds) for each in status.durations],
    }
    return render(request, "ops/monitor.html", context)


@staff_required
@require_POST
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = jobs.cancel(get_object_or_404(Job, pk=pk))
    if job.state == State.CANCELLED:
        messages.success(request, _("Cancelled: %s. It can be resumed below.") % job)
    else:
        messages.info(request, _("That job had already ended: %s.") % job)
    return redirect("ops:monitor")


@staff_required
@require_POST
def retry(request: HttpRequest, pk: UUID) -> HttpResponse:
    stopped = get_object_or_404(Job, pk=pk)
    try:
        if stopped.resumable:
            jobs.resume(stopped, player(request))
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("ops:monitor")
