"""Plays a week of daily puzzles through the API, and prints what it reads back as JSON.

Run `record()` in `manage.py shell`. `play-1.1.0/` has its output for that release, and the site's backup.
"""

import json
from datetime import UTC, date, datetime, timedelta
from random import Random
from unittest import mock

from django.test import Client

FIRST, DAYS = date(2026, 2, 26), 6
NAMES = {"ann": "UTC", "bo": "Australia/Sydney", "cy": "America/Los_Angeles"}
MOVES = {"target": ("words", "word"), "scrabble": ("plays", "notation"), "octordle": ("guesses", "word")}
API = "/api/v1/"


def at(day):
    return mock.patch(
        "django.utils.timezone.now", return_value=datetime(day.year, day.month, day.day, 10, tzinfo=UTC)
    )


def signed_in(name, client=None):
    from puzzlesite.accounts.models import User

    client = client or Client(headers={"Host": "localhost"})
    client.force_login(User.objects.get_or_create(username=name, defaults={"time_zone": NAMES[name]})[0])
    return client


def play(client, day, game, dice):
    path, (end, field) = f"{API}daily/{day}/{game}/", MOVES[game]
    peeker = Client(headers={"Host": "localhost"})
    peeker.post(f"{API}guests/")
    answers = peeker.post(f"{path}reveal/").json()["answers"]
    if dice.random() < 0.3:
        client.post(f"{path}hints/")
    for move in answers[dice.choice([0, 0, 1]) :][: dice.choice([1, 3, 99, 99])]:
        client.post(f"{path}{end}/", {field: move})
    if dice.random() < 0.3:
        client.post(f"{path}reveal/")


def replies(paths):
    """By player and path, on the day after the last."""
    with at(FIRST + timedelta(DAYS)):
        clients = {name: signed_in(name) for name in paths}
        return {name: {path: clients[name].get(API + path).json() for path in paths[name]} for name in paths}


def record():
    dice = Random(0)
    with at(FIRST):
        club = signed_in("ann").post(f"{API}clubs/", {"name": "Owls"}).json()
        for name in NAMES:
            signed_in(name).post(f"{API}clubs/join/", {"invitation": club["invitation"]})
    for day in (FIRST + timedelta(later) for later in range(DAYS)):
        with at(day):
            for name in NAMES:
                client, as_guest = Client(headers={"Host": "localhost"}), dice.random() < 0.2
                client.post(f"{API}guests/") if as_guest else signed_in(name, client)
                for game in MOVES:
                    play(client, day - timedelta(dice.random() < 0.2 and not as_guest), game, dice)
                signed_in(name, client)
                number = (day - date(2021, 6, 19)).days - (dice.random() < 0.3)
                client.post(f"{API}octordle/shares/", {"text": f"Wordle {number} {dice.randint(2, 6)}/6"})
                if dice.random() < 0.5:
                    entry = dice.choice(client.get(f"{API}history/?limit=4").json()["results"])
                    client.delete(f"{API}history/{entry['id']}/")
    table = f"clubs/{club['id']}/table/?date="
    tables = [
        f"{table}{FIRST + timedelta(later)}&period={period}&puzzle={puzzle}"
        for later in range(DAYS)
        for period in ("day", "month")
        for puzzle in ("overall", "wordle")
    ]
    paths = {name: ["history/?limit=100", "history/stats/"] for name in NAMES}
    paths["ann"] += tables
    print(json.dumps(replies(paths), ensure_ascii=False))
