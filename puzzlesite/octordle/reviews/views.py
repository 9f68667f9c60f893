from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzlesite.core.forms import asked, submit
from puzzlesite.octordle import examples
from puzzlesite.octordle.reviews import services
from puzzlesite.octordle.reviews.forms import ReviewForm


def review(request: HttpRequest) -> HttpResponse:
    form = ReviewForm(request.user, asked(request, ReviewForm))
    reviewed = submit(form, services.review, request.user)
    return render(
        request, "octordle/review.html", {"form": form, "reviewed": reviewed, "example": examples.REVIEW}
    )
