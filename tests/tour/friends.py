from tests.tour.stop import HOLDER, OPEN, OWNER, USER, Stop

MATCHES = "scrabble/matches/"


def begun(tour, **terms):
    """A game with the friend, in which a word has been played and the admin is to move."""
    game = tour.post(MATCHES, seats=["open"], **terms)
    path, players = f"{MATCHES}{game['id']}/", (tour.admin, tour.friend)
    game = tour.friend.post(f"{MATCHES}join/", json={"invitation": game["invitation"]}).json()
    while len(game["turns"]) < 3 or game["mover"]:
        mover = players[game["mover"]]
        plays = tour.post("scrabble/plays/", cgp=mover.get(path).json()["cgp"], limit=1)["plays"]
        notation = plays[0]["notation"] if plays else "-"
        game = mover.post(f"{path}moves/", json={"turn": len(game["turns"]), "notation": notation}).json()
    return game


class Friends(Stop):
    access = {
        (OPEN, OPEN): "scrabble:play-friends scrabble:join",
        (USER, USER): """
            api:scrabble-invitations api:scrabble-join api:scrabble-decline
            accounts:blocks api:blocks api:block""",
        (OWNER, OWNER): "scrabble:rematch api:scrabble-challenge api:scrabble-rematch "
        "api:scrabble-quick-review",
        (HOLDER, HOLDER): "scrabble:quick-review",
    }
    sound = {"api:scrabble-match": {"email": False}}

    def store(self, tour):
        """A game in each state, and a link that the friend has sent."""
        self.playing = begun(tour, clock={"days": 7}, challenges="double")
        ended = begun(tour)
        tour.post(f"{MATCHES}{ended['id']}/resign/")
        waiting = tour.post(MATCHES, seats=["open", 2], clock={"minutes": 25})
        at_one_device = tour.post(MATCHES, seats=[{"here": "Gran"}])
        self.shown = [game["url"] for game in (self.playing, ended, waiting, at_one_device)]
        sent = tour.friend.post(MATCHES, json={"seats": ["open"], "allow_hints": True}).json()["invitation"]
        tour.tokens["scrabble:join"] = sent
        self.sound |= {route: {"invitation": sent} for route in ("api:scrabble-join", "api:scrabble-decline")}
        tour.keep(self.playing["id"], "api:scrabble-challenge")
        tour.keep(
            ended["id"],
            "scrabble:rematch api:scrabble-rematch scrabble:quick-review api:scrabble-quick-review",
        )

    def pages(self, tour):
        return self.shown

    def pictures(self, tour):
        def timed(page):
            page.goto(begun(tour, clock={"minutes": 15}, challenges="double")["url"])

        return {"friends-game": timed}

    def typed(self, stage):
        return {"/account/blocked/": {"username": stage.tour.friend.name}}
