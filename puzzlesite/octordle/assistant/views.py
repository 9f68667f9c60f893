from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from puzzlesite.core.forms import submit
from puzzlesite.core.pages import preferences
from puzzlesite.octordle import examples
from puzzlesite.octordle.assistant import services
from puzzlesite.octordle.assistant.forms import AssistantForm, OpenerForm
from puzzlesite.octordle.assistant.habits import usual_rules
from puzzlesite.octordle.assistant.reading import open_sheet
from puzzlesite.octordle.forms import boards_in
from puzzlesite.octordle.heading import Heading
from puzzlesite.octordle.lists import Lists
from puzzlesite.octordle.state import USUAL_RULES, query_of


def assistant(request: HttpRequest, boards: int) -> HttpResponse:
    """The query may name another number of boards than the page's own, and the page is then that game's."""
    form = AssistantForm(request.user, request.GET or usual_rules(boards).of(request))
    sheet = open_sheet(request.user, form, boards, preferences(request)["prefers"]["answers"])
    is_sound = not form.errors
    if is_sound:
        form = AssistantForm(request.user, query_of(sheet.query))
    heading = Heading(sheet.game.rules.boards)
    context = {"form": form, "sheet": sheet, "heading": heading, "example": examples.GAME}
    response = render(
        request, "octordle/assistant.html", context | {"words_in": sheet.game.vocabulary.language}
    )
    # A friend's game, which comes with its guesses, is no choice of this player's.
    if is_sound and request.GET and not sheet.game.guesses:
        usual_rules(sheet.game.rules.boards).keep(request, response, sheet.settings)
    return push_url(response, sheet.url) if is_sound else response


@login_required
@require_POST
def save_opener(request: HttpRequest) -> HttpResponse:
    form = OpenerForm(request.POST)
    words = submit(form, services.save_opener, request.user)
    if words is None:
        messages.error(request, str(next(iter(form.errors.values()))[0]))
    elif words:
        shown = Lists.choose(request.user).answers.capital(" ".join(words))
        messages.success(request, _("Your games now start with %s.") % shown)
    else:
        messages.success(request, _("Your games no longer start with a saved opener."))
    return redirect(Heading(boards_in(request.POST) or USUAL_RULES["boards"]).helper_url)
