from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.forms import asked, submit
from puzzlesite.octordle import examples
from puzzlesite.octordle.forms import WORD_BOX, RulesForm, WordsField, number_box
from puzzlesite.octordle.reviews import services
from solver.octordle.rules import MAX_BOARDS


class ReviewForm(RulesForm):
    answers = WordsField(
        label=_("Answers"),
        help_text=_("One for each board, in order."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 3}),
    )
    guesses = WordsField(
        label=_("Your guesses"),
        help_text=_("In the order played."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 4}),
    )
    boards = number_box(_("Boards"), MAX_BOARDS, _("One an answer"))


def review(request: HttpRequest) -> HttpResponse:
    form = ReviewForm(request.user, asked(request, ReviewForm))
    reviewed = submit(form, services.review, request.user)
    return render(
        request, "octordle/review.html", {"form": form, "reviewed": reviewed, "example": examples.REVIEW}
    )
