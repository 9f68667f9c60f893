from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.forms import submit
from puzzlesite.octordle import examples
from puzzlesite.octordle.forms import WORD_BOX, RulesForm, WordsField, boards_in, number_box
from puzzlesite.octordle.heading import Heading
from puzzlesite.octordle.reviews import services
from solver.octordle.rules import MAX_BOARDS


class ReviewForm(RulesForm):
    answers = WordsField(
        label=_("Answers"),
        help_text=_("The hidden word of each board, in order. A Wordle has just one."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 2}),
    )
    guesses = WordsField(
        label=_("Your guesses"),
        help_text=_("In the order that you played them."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 3}),
    )
    boards = number_box(_("Boards"), MAX_BOARDS, _("As many as answers"))


def review(request: HttpRequest) -> HttpResponse:
    """A link that names only a number of boards gives the empty form that game's title."""
    has_words = "answers" in request.GET or "guesses" in request.GET
    form = ReviewForm(request.user, request.GET if has_words else None)
    reviewed = submit(form, services.review, request.user)
    boards = reviewed.rules.boards if reviewed else boards_in(request.GET)
    context = {
        "form": form,
        "reviewed": reviewed,
        "words_in": reviewed and reviewed.lists.words.language,
        "heading": Heading(boards) if boards else None,
        "example": examples.REVIEW if boards and boards > 1 else examples.WORDLE_REVIEW,
    }
    return render(request, "octordle/review.html", context)
