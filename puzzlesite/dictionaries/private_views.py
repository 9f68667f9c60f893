"""The page of a player's private lists, and of those of the clubs that they own."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.services import player
from puzzlesite.core.bodies import may_send
from puzzlesite.core.forms import submit
from puzzlesite.dictionaries import privacy, private_lists
from puzzlesite.dictionaries.forms import PrivateListForm
from puzzlesite.jobs.models import Job


@may_send(private_lists.MAX_UPLOAD)
@login_required
def lists(request: HttpRequest) -> HttpResponse:
    user = player(request)

    def start(file: UploadedFile, **asked: Any) -> Job:
        return private_lists.start_import(user, file.read(), **asked)

    form = PrivateListForm(user, request.POST or None, request.FILES or None)
    if job := submit(form, start):
        return redirect(job)
    context = {"form": form, "lists": privacy.kept_by(user).with_live()}
    return render(
        request, "dictionaries/private.html", context | {"allowed": site_settings.current().private_lists}
    )


@login_required
@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    with suppress(Http404):  # It has gone already.
        private_lists.remove(player(request), request.POST.get("slug", "").replace("\0", ""))
        messages.success(request, _("The list is removed."))
    return redirect("dictionaries:private")
