import asyncio

from django.conf import settings
from django.http import StreamingHttpResponse
from django.urls import path

from puzzlesite.accounts.models import User
from puzzlesite.urls import *  # noqa: F403


async def events(request, name):
    """Greets the user, and sends nothing more until the data folder has a file of that name."""
    user = await request.auser()

    async def pieces():
        try:
            yield f"data: hello {user}\n\n"
            while not (settings.DATA_DIR / name).exists():
                await asyncio.sleep(0.05)
            yield f"data: {await User.objects.filter(pk=user.pk).acount()} of you\n\n"
        finally:
            (settings.DATA_DIR / f"{name} ended").touch()

    return StreamingHttpResponse(pieces(), content_type="text/event-stream")


urlpatterns = [path("events/<slug:name>/", events), *urlpatterns]  # noqa: F405
