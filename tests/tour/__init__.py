"""An admin with one of everything to see on the site. Each part of the site is a `Stop` on the way."""

from collections import ChainMap

from django.urls import reverse

import tests.tour.standalone  # noqa: F401  It must come before the stops.
from tests.tour.accounts import Accounts
from tests.tour.board import Board
from tests.tour.club_games import ClubGames
from tests.tour.clubs import Clubs
from tests.tour.daily import Daily
from tests.tour.dictionaries import Dictionaries
from tests.tour.friends import Friends
from tests.tour.games import Games
from tests.tour.manual import Manual
from tests.tour.octordle import Octordle
from tests.tour.openers import Openers
from tests.tour.reviews import Reviews
from tests.tour.routing import own_routes
from tests.tour.study import Study
from tests.tour.target import Target

STOPS = [
    Dictionaries,
    Target,
    Octordle,
    Daily,
    Openers,
    Board,
    Reviews,
    Games,
    Friends,
    Study,
    Clubs,
    ClubGames,
    Accounts,
    Manual,
]
ACCESS_TO = {
    name: access for stop in STOPS for access, names in stop.access.items() for name in names.split()
}
SOUND_AT = ChainMap(*(stop.sound for stop in STOPS))
REFUSED_BY_THE_RULES = ChainMap(*(stop.refused for stop in STOPS))
POSTED = ChainMap(*(stop.posted for stop in STOPS))


class Tour:
    """Stores one of everything as `admin`, through the API alone. `friend` is in a club with them."""

    def __init__(self, admin, friend):
        self.admin, self.friend = admin, friend
        self.day = admin.get("daily/").json()["date"]
        # By route: the id or the token in its path, and any other part that is not the usual one.
        self.keys, self.tokens, self.parts = {}, {}, {}
        self.stops = [stop() for stop in STOPS]
        for stop in self.stops:
            stop.store(self)

    def keep(self, key, routes):
        self.keys |= dict.fromkeys(routes.split(), key)

    def first(self, path):
        """The id of the first thing in a list."""
        return self.admin.get(path).json()["results"][0]["id"]

    def post(self, path, **body):
        reply = self.admin.post(path, json=body)
        assert reply.ok, (path, reply.text)
        return reply.json()

    def job(self, path, **body):
        job = self.admin.finished(self.admin.post(path, json=body))
        assert job["state"] == "succeeded", job
        return job

    def path(self, route):
        values = {"day": self.day, "game": "target", "slug": "tour", "number": 1, "word": "cat", "length": 2}
        values |= {
            "pk": self.keys.get(route.name, self.keys["job"]),
            "token_key": self.token,
            "token": self.tokens.get(route.name),
            "username": self.friend.name,
        }
        values |= self.parts.get(route.name, {})
        return reverse(route.name, kwargs={name: values[name] for name in route.arguments})

    def pages(self):
        """Every page that the admin can open, and the helpers with results and with errors."""
        plain = [self.path(route) for route in own_routes() if not route.name.startswith("api:")]
        opened = {path: self.admin.browse("GET", path) for path in plain}
        shown = [path for path, page in opened.items() if page.status_code >= 500 or "<main" in page.text]
        return [*shown, *(path for stop in self.stops for path in stop.pages(self))]
