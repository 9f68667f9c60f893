"""People at a game, through the API."""

from django.test import Client

from puzzlesite.scrabble.models import Game as Row

MATCHES = "/api/v1/scrabble/matches/"


class Sitter:
    """One player's side of a game."""

    def __init__(self, client, game):
        self.client, self.path, self.url = client, f"{MATCHES}{game['id']}/", game["url"]

    @property
    def game(self):
        return self.client.get(self.path).json()

    def post(self, end, **asked):
        return self.client.post(f"{self.path}{end}/", asked, content_type="application/json")

    def move(self, notation):
        return self.post("moves", notation=notation, revision=self.game["revision"])


def new_guest():
    client = Client()
    client.post("/api/v1/guests/")
    return client


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def send(client, end="", **asked):
    return client.post(MATCHES + end, asked, content_type="application/json")


def seat(host, *others, racks=(), agreeing=None, **terms):
    """A game that has begun, with the host to move."""
    made = send(host, **({"seats": ["open"] * len(others)} if others else {}) | terms)
    assert made.status_code == 201, made.text
    invitation = made.json()["invitation"]
    games = [
        made.json(),
        *(send(each, "join/", invitation=invitation, **agreeing or {}).json() for each in others),
    ]
    row = Row.objects.get(pk=made.json()["id"])
    row.state |= {"first": 0, "racks": list(racks) or row.state["racks"]}
    if row.state["clock"]:
        row.state["clock"]["running"] = 0
    row.mover = 0
    row.save()
    return [Sitter(client, game) for client, game in zip((host, *others), games, strict=True)]


def refusal(reply, status=400):
    assert reply.status_code == status, reply.text
    return reply.json()["errors"][0]["detail"]
