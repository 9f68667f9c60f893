from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from puzzlesite.core.bodies import may_send
from puzzlesite.core.forms import submit
from puzzlesite.screenshots import services
from puzzlesite.screenshots.display import Panel, address_of_picture
from puzzlesite.screenshots.forms import PicturesForm
from solver.screenshots import UnreadPhotoError


@may_send(services.MAX_UPLOAD)
@csrf_exempt  # A phone's share sheet sends no token, and reading a picture changes nothing.
@never_cache
def read(request: HttpRequest) -> HttpResponse:
    form = PicturesForm(request.POST, request.FILES) if request.method == "POST" else PicturesForm()
    context: dict[str, Any] = {"form": form}

    def reading(**asked: Any) -> services.Read:
        try:
            return services.read(request.user, **asked)
        except UnreadPhotoError as error:
            context["photo"] = address_of_picture(error.preview)
            raise

    if seen := submit(form, reading):
        context["panel"] = Panel(request.user, seen, request.POST)
    return render(request, "screenshots/read.html", context, status=400 if form.errors else 200)
