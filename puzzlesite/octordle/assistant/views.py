from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from puzzlesite.core.forms import submit
from puzzlesite.core.pages import preferences
from puzzlesite.history.habits import Habit
from puzzlesite.octordle import examples
from puzzlesite.octordle.assistant import services
from puzzlesite.octordle.assistant.forms import AssistantForm, OpenerForm
from puzzlesite.octordle.assistant.reading import open_sheet
from puzzlesite.octordle.state import query_of

USUAL_RULES = Habit("octordle", ("boards", "mode", "max_guesses", "goal", "hard"))


def assistant(request: HttpRequest) -> HttpResponse:
    form = AssistantForm(request.user, request.GET or USUAL_RULES.of(request))
    sheet = open_sheet(request.user, form, preferences(request)["prefers"]["answers"])
    is_sound = not form.errors
    if is_sound:
        form = AssistantForm(request.user, query_of(sheet.query))
    context = {"form": form, "sheet": sheet, "example": examples.GAME}
    response = render(request, "octordle/assistant.html", context)
    # A friend's game, which comes with its guesses, is no choice of this player's.
    if is_sound and request.GET and not sheet.game.guesses:
        USUAL_RULES.keep(request, response, sheet.settings)
    return push_url(response, sheet.url) if is_sound else response


@login_required
@require_POST
def save_opener(request: HttpRequest) -> HttpResponse:
    form = OpenerForm(request.POST)
    words = submit(form, services.save_opener, request.user)
    if words is None:
        messages.error(request, str(next(iter(form.errors.values()))[0]))
    elif words:
        messages.success(request, _("Your games now start with %s.") % " ".join(words).upper())
    else:
        messages.success(request, _("Your opener is forgotten."))
    return redirect("octordle:assistant")
