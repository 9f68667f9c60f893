from django.db import Error
from django.http import HttpRequest, HttpResponse

from puzzlesite.dictionaries.models import BUILT_IN, Dictionary


def healthz(request: HttpRequest) -> HttpResponse:
    """200 once puzzles can be answered, which needs neither a worker nor the broker."""
    try:
        ready = Dictionary.objects.filter(slug=BUILT_IN).exclude(live=None).exists()
    except Error:
        ready = False
    return HttpResponse("ok\n" if ready else "not ready\n", "text/plain", 200 if ready else 503)
