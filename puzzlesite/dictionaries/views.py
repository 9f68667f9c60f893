from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.services import player
from puzzlesite.core.bodies import may_send
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.dictionaries import books, defaults, imports, lookup, revisions, twins, versions
from puzzlesite.dictionaries.forms import DefaultsForm, PublishForm, RevisionForm, UploadForm
from puzzlesite.dictionaries.models import Dictionary, Role, Version
from puzzlesite.jobs.models import Job
from solver.errors import PuzzleError
from solver.wordlists import MAX_BYTES


def _staff_post(request: HttpRequest) -> Any:
    """What was posted to a page that all can read, or None."""
    if request.method == "POST" and not request.user.is_staff:
        raise PermissionDenied
    return request.POST if request.method == "POST" else None


def dictionaries(request: HttpRequest) -> HttpResponse:
    form = DefaultsForm(None, _staff_post(request))
    if submit(form, form.save):
        messages.success(request, _("The site's defaults are saved."))
        return redirect("dictionaries:list")
    site = defaults.in_force(None)
    listed = [
        (each, [role.label for role in Role if site[role] == each.slug])
        for each in lookup.listed(request.user)
    ]
    return render(
        request,
        "dictionaries/list.html",
        {"dictionaries": listed, "form": form, "takes_private": site_settings.current().private_lists},
    )


def dictionary(request: HttpRequest, slug: str) -> HttpResponse:
    shown = lookup.among(lookup.listed(request.user), slug)
    form = RevisionForm(_staff_post(request))
    if revised := submit(form, revisions.revise, request.user, slug):
        messages.success(request, _("Version %d is live.") % revised.number)
        return redirect(revised)
    history = shown.versions.select_related("created_by").defer("report")
    context = {
        "dictionary": shown,
        "manages": request.user.is_staff and not shown.private,
        "book": shown.live and books.wordbook(shown.live),
        "sources": books.sources(shown.live) if shown.live else [],
        "page": Paginator(history, 20).get_page(request.GET.get("page")),
        "form": form,
        "roles": [role.label for role in defaults.roles_of(shown)],
    }
    return render(request, "dictionaries/dictionary.html", context)


@may_send(imports.MAX_UPLOAD, staff_only=True)
@staff_required
def upload(request: HttpRequest) -> HttpResponse:
    """With scripts, the form goes to the API instead, and stays on the page for another try."""

    def preview(file: UploadedFile, **options: Any) -> Job:
        return imports.start_import(player(request), file.read(), publish=False, **options)

    known = Dictionary.objects.named(request.GET.get("slug", "").replace("\0", "")).first()
    initial = imports.last_options(known) | {"slug": known.slug} if known else {}
    form = UploadForm(request.POST or None, request.FILES or None, initial=initial)
    if job := submit(form, preview):
        return redirect(job)
    taken = " ".join(Dictionary.objects.exclude(live=None).values_list("slug", flat=True)).lower()
    context = {"form": form, "known": known, "taken": taken, "limit": MAX_BYTES}
    return render(request, "dictionaries/upload.html", context)


def _version(slug: str, number: int) -> Version:
    return get_object_or_404(lookup.public(slug).versions, number=number)


@staff_required
def version(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    return render(request, "dictionaries/version.html", {"version": _version(slug, number)})


def _back_to(slug: str) -> HttpResponse:
    return redirect(Dictionary.objects.named(slug).first() or "dictionaries:list")


@staff_required
@require_POST
def publish(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    form = PublishForm(request.POST)
    try:
        replacing = form.cleaned_data["replacing"] if form.is_valid() else None
        live = twins.publish(player(request), _version(slug, number), replacing)
        messages.success(request, _("Version %d is live.") % live.number)
    except Http404:
        messages.error(request, _("Version %d has been discarded, so it was not published.") % number)
    except PuzzleError as error:
        messages.error(request, error.message)
    return _back_to(slug)


@staff_required
@require_POST
def discard_preview(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    try:
        with suppress(Http404):  # It has gone already.
            versions.discard_preview(_version(slug, number))
        messages.success(request, _("Version %d is discarded.") % number)
    except PuzzleError as error:
        messages.error(request, error.message)
    return _back_to(slug)


@staff_required
@require_POST
def hide(request: HttpRequest, slug: str) -> HttpResponse:
    shown = lookup.public(slug)
    try:
        versions.change(shown, hidden="hidden" in request.POST)
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect(shown)


@staff_required
@require_POST
def allow_offline(request: HttpRequest, slug: str) -> HttpResponse:
    shown = lookup.public(slug)
    return redirect(versions.change(shown, offline="offline" in request.POST))


@staff_required
@require_POST
def discard(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        with suppress(Http404):  # It has gone already.
            versions.discard(lookup.public(slug))
        messages.success(request, _("The preview of “%s” is discarded.") % slug)
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("dictionaries:list")


def own_defaults_section(request: HttpRequest) -> dict[str, Any]:
    return {"form": DefaultsForm(player(request)), "takes_private": site_settings.current().private_lists}


@login_required
def own_defaults(request: HttpRequest) -> HttpResponse:
    form = DefaultsForm(player(request), request.POST if request.method == "POST" else None)
    if submit(form, form.save):
        messages.success(request, _("Your dictionaries are saved."))
        return redirect("accounts:account")
    return render(request, "dictionaries/own_defaults.html", {"form": form})
