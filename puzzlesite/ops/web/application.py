"""The site as an ASGI application: which threads get a request, and when."""

import json
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any

from django.urls import reverse

from puzzlesite.core.bodies import route_to
from puzzlesite.core.streams import WATCH
from puzzlesite.ops import early
from puzzlesite.ops.web.adapter import on_threads
from puzzlesite.ops.web.lanes import Lanes
from puzzlesite.ops.web.pictures import one_at_a_time
from puzzlesite.ops.web.requests import Receive, Request, Send
from puzzlesite.ops.web.streams import Streams

PICTURE_ROUTES = ("screenshots:read", "api:screenshots")


class Application:
    """Views run under WSGI, where they take half the time that Django's ASGI handler would."""

    def __init__(self, wsgi: Callable[..., Any], threads: int) -> None:
        self.lanes = Lanes(threads)
        self.plain = on_threads(wsgi, threads)
        # Pictures wait for each other across processes, and must hold none of those threads meanwhile.
        self.pictures = on_threads(one_at_a_time(wsgi), 1)
        self.streams = Streams()

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        with Request(scope, receive) as request:
            if await request.read_body(self.lanes, self._is_from_staff):
                await self._answer(request, send)

    async def _answer(self, request: Request, send: Send) -> None:
        route = route_to(request.path)
        if route and not request.is_for_a_page:
            await early.wait_for_engines(route)
        lane: AbstractAsyncContextManager[None]
        handler, lane = self.plain, self.lanes.turn(request.address, request.credentials, request.path)
        if route and route.view_name in PICTURE_ROUTES and request.scope["method"] == "POST":
            handler, lane = self.pictures, self.lanes.pictures(request.address)

        async with AsyncExitStack() as turn:

            async def reply(message: Any) -> None:
                await turn.aclose()  # The work is done, however long the reply takes to send.
                is_the_end = message["type"] == "http.response.body" and not message.get("more_body")
                if is_the_end and (watch := request.scope.get(WATCH)):
                    await self.streams.hold(watch, request.address, request.receive, send)
                await send(message)

            await turn.enter_async_context(lane)
            await handler(request.scope, request.receive, reply)

    async def _is_from_staff(self, request: Request) -> bool:
        """Asked of the API, which knows every way to sign in."""
        messages = []

        async def keep(message: Any) -> None:
            messages.append(message)

        with request.asking_for(reverse("api:me")) as asking:
            await self._answer(asking, keep)
        start, *pieces = messages
        return start["status"] == 200 and json.loads(b"".join(each["body"] for each in pieces))["is_staff"]
