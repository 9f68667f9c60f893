"""A client's side of a game's server-sent events, and games to hear of."""

import http.client
import json
from contextlib import AbstractContextManager

WATCH = """async url => {
    const { watch } = await import("/static/core/live.js");
    [window.heard, window.lost] = [[], []];
    watch(url, news => heard.push(news), {onLost: ({status}) => lost.push(status)});
}"""


class Game:
    """A score sheet, each of whose turns is one revision."""

    def __init__(self, owner):
        made = owner.post("scrabble/games/new/", json={}).json()
        self.owner, self.id, self.revision = owner, made["id"], made["revision"]
        self.events = f"/api/v1/scrabble/games/{self.id}/events/"

    def move(self):
        """Gives the new revision."""
        turn = {"notation": "-3", "revision": self.revision}
        reply = self.owner.post(f"scrabble/games/{self.id}/turns/", json=turn)
        assert reply.ok, reply.text
        self.revision = reply.json()["revision"]
        return self.revision


class Listener(AbstractContextManager):
    """Iterates over the revisions that it hears of, until the stream ends. One that is cut short raises."""

    def __init__(self, port, game):
        self.web = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.web.request("GET", game.events, headers={"Authorization": game.owner.headers["Authorization"]})
        self.reply = self.web.getresponse()
        assert self.reply.status == 200, self.reply.read()
        self.lines = self._lines()

    def _lines(self):
        rest = b""
        while piece := self.reply.read1():
            *lines, rest = (rest + piece).split(b"\n")
            yield from lines

    def __iter__(self):
        return self

    def __next__(self):
        data = next(line for line in self.lines if line.startswith(b"data:"))
        return json.loads(data.removeprefix(b"data:"))["revision"]

    def __exit__(self, *_error):
        self.reply.close()
        self.web.close()


def watch(page, game):
    """Has a browser's page keep its news of the game in `heard`, and its failures in `lost`."""
    page.goto("/help/")
    page.evaluate(WATCH, game.events)
    return page


def news_of(page, revision):
    return page.wait_for_function(f"heard.find(news => news.revision === {revision})").json_value()
