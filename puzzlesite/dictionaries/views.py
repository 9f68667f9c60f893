from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.bodies import staff_may_send
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.dictionaries import defaults, imports, lookup, revisions, versions
from puzzlesite.dictionaries.forms import DefaultsForm, RevisionForm, UploadForm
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
    return render(request, "dictionaries/list.html", {"dictionaries": listed, "form": form})


def dictionary(request: HttpRequest, slug: str) -> HttpResponse:
    shown = get_object_or_404(lookup.listed(request.user), slug=slug)
    form = RevisionForm(_staff_post(request))
    if revised := submit(form, revisions.revise, request.user, slug):
        messages.success(request, _("Version %d is live.") % revised.number)
        return redirect(revised)
    history = shown.versions.select_related("created_by").defer("report")
    context = {
        "dictionary": shown,
        "book": shown.live and lookup.wordbook(shown.live),
        "page": Paginator(history, 20).get_page(request.GET.get("page")),
        "form": form,
    }
    return render(request, "dictionaries/dictionary.html", context)


@staff_may_send(imports.MAX_UPLOAD)
@staff_required
def upload(request: HttpRequest) -> HttpResponse:
    """With scripts, the form goes to the API instead, and stays on the page for another try."""

    def preview(file: UploadedFile, **options: Any) -> Job:
        return imports.start_import(player(request), file.read(), publish=False, **options)

    known = Dictionary.objects.filter(slug=request.GET.get("slug", "").replace("\0", "")).first()
    form = UploadForm(request.POST or None, request.FILES or None, initial={"slug": known and known.slug})
    if job := submit(form, preview):
        return redirect(job)
    return render(request, "dictionaries/upload.html", {"form": form, "known": known, "limit": MAX_BYTES})


def _version(slug: str, number: int) -> Version:
    return get_object_or_404(
        Version.objects.select_related("dictionary"), dictionary__slug=slug, number=number
    )


@staff_required
def version(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    return render(request, "dictionaries/version.html", {"version": _version(slug, number)})


@staff_required
@require_POST
def publish(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    published = versions.publish(_version(slug, number))
    messages.success(request, _("Version %d is live.") % number)
    return redirect(published.dictionary)


@staff_required
@require_POST
def hide(request: HttpRequest, slug: str) -> HttpResponse:
    shown = get_object_or_404(Dictionary, slug=slug)
    try:
        versions.change(shown, hidden="hidden" in request.POST)
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect(shown)


@staff_required
@require_POST
def discard(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        if preview := Dictionary.objects.filter(slug=slug).first():
            versions.discard(preview)
        messages.success(request, _("The preview of “%s” is discarded.") % slug)
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("dictionaries:list")


def own_defaults_section(request: HttpRequest) -> dict[str, Any]:
    return {"form": DefaultsForm(player(request))}


@login_required
def own_defaults(request: HttpRequest) -> HttpResponse:
    form = DefaultsForm(player(request), request.POST if request.method == "POST" else None)
    if submit(form, form.save):
        messages.success(request, _("Your dictionaries are saved."))
        return redirect("accounts:account")
    return render(request, "dictionaries/own_defaults.html", {"form": form})
