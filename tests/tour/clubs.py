from datetime import date, datetime, time
from random import Random

from tests.chats import wordle, written
from tests.tour.stop import OPEN, OWNER, USER, Stop

ON_A_CLUB = """
    clubs:club clubs:members clubs:replace-invitation clubs:remove clubs:hand-on clubs:leave clubs:close
    clubs:language clubs:compare api:club api:club-invitation api:club-member api:club-table api:club-export
    api:club-comparison api:club-text
    clubs:chat clubs:match-names clubs:chat-name clubs:remove-name clubs:bot clubs:revoke-token
    api:club-chat api:club-names api:club-name api:club-token api:club-results"""


def chat_on(day, **scores):
    day = date.fromisoformat(day)
    morning = datetime.combine(day, time(8))
    return written((morning, who, wordle(day, score, Random(who))) for who, score in scores.items())


class Clubs(Stop):
    access = {
        (OPEN, USER): "clubs:clubs clubs:join",
        (USER, USER): "api:clubs api:join-club",
        (OWNER, OWNER): ON_A_CLUB,
    }
    sound = {
        "api:club-chat": {"text": chat_on("2025-03-14", Sam=3)},
        "api:club-results": {"text": wordle(date(2025, 3, 14), 3)},
    }
    refused = {"api:club-token": "already has a token", "api:club-results": "too old"}

    def store(self, tour):
        """The admin's own club; and the friend's, to which the admin has an invitation."""
        club = tour.post("clubs/", name="The Anagrammers")
        assert tour.friend.post("clubs/join/", json={"invitation": club["invitation"]}).ok
        assert tour.friend.post(f"daily/{tour.day}/target/hints/").ok
        tour.tokens["clubs:join"] = tour.friend.post("clubs/", json={"name": "Rivals"}).json()["invitation"]
        tour.keep(club["id"], ON_A_CLUB)
        root = f"clubs/{club['id']}"
        tour.post(f"{root}/chat/", text=chat_on(tour.day, Mum=3, Sam=4, Priya=4))
        tour.post(f"{root}/results/", username=tour.friend.name, text=wordle(date.fromisoformat(tour.day), 5))
        tour.tokens["api:club-results"] = tour.post(f"{root}/token/")["token"]
        name = {"number": tour.admin.get(f"{root}/names/").json()["results"][-1]["id"]}
        tour.parts |= dict.fromkeys(["clubs:chat-name", "clubs:remove-name", "api:club-name"], name)

    def pages(self, tour):
        club = f"/clubs/{tour.keys['clubs:club']}/"
        return [f"{club}?period=month&puzzle=wordle", f"{club}{tour.day}/octordle/"]

    def pictures(self, tour):
        club = f"/clubs/{tour.keys['clubs:club']}/"
        return {"club": lambda page: page.goto(club), "chat": lambda page: page.goto(f"{club}chat/#names")}

    def typed(self, stage):
        tour = stage.tour
        menu = f"who-{tour.parts['clubs:chat-name']['number']}"
        chat = {"text": chat_on(tour.day, Kim=2), menu: "hidden"}
        return {"/clubs/": {"name": "Night owls", "username": tour.friend.name} | chat}
