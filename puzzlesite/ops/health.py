import logging

from django.http import HttpRequest, HttpResponse

from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role

logger = logging.getLogger(__name__)


def healthz(request: HttpRequest) -> HttpResponse:
    """200 while a guest's puzzle can be answered, which needs neither a worker nor the broker."""
    try:
        lookup.wordbook(lookup.site_default(Role.TARGET))
    except Exception as error:
        logger.warning("Puzzles cannot be answered: %s", error)
        return HttpResponse("not ready\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")
