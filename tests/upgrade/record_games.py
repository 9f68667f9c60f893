"""Stores a game of every kind and ending in a running site, and prints what the API reads back as JSON.

    python -m tests.upgrade.record_games URL TOKEN

`games-1.1.0/` has its output for that release, and the site's backup.
"""

import json
import sys

from tests.sites import Client
from tests.solver.scrabble.game.games import THREE_PLAYERS

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


class Recorder:
    def __init__(self, client):
        self.client, self.paths, self.reviews = client, {}, {}

    def send(self, method, path, **asked):
        reply = self.client.request(method, path, json=asked)
        assert reply.ok, reply.text
        return reply.json()

    def begin(self, name, start, /, **asked):
        game = self.send("POST", f"scrabble/{start}", **asked)
        self.paths[name] = f"scrabble/{start.partition('/')[0]}/{game['id']}/"
        return self.paths[name]

    def keep(self, name, *turns, **asked):
        path = self.begin(name, "games/new/", name=name, **asked)
        for number, turn in enumerate(turns):
            turn = turn if isinstance(turn, dict) else {"notation": turn}
            self.send("POST", f"{path}turns/", turn=number, **turn)
        return path

    def play(self, name, moves, **asked):
        path = self.begin(name, "matches/", **asked)
        for _move in range(moves):
            if (game := self.send("GET", path))["finished"]:
                break
            hint = self.send("POST", f"{path}hints/")["play"]
            self.send("POST", f"{path}moves/", turn=len(game["turns"]), notation=hint["notation"])
        return path

    def review(self, name, shared):
        entry = self.client.finished(self.client.post(f"{self.paths[name]}review/"))["result"]["entry"]
        token = shared and self.send("POST", f"scrabble/reviews/{entry}/link/")["token"]
        self.reviews.setdefault(name, []).append({"entry": entry, "token": token})

    def kept_games(self):
        cat = {"notation": "8G CAT", "rack": "ACTVVWW"}
        self.keep("No turns")
        self.keep("Three players", *THREE_PLAYERS, opponents=["Bo", "Cy"])
        rulings = [{"notation": "(challenge)", "score": 5}, {"notation": "(time)", "score": 10, "seat": 0}]
        self.keep("Rulings", cat, "G8 COW", "--", "-VV", "-3", "G8 CUE", *rulings)
        self.send("PATCH", self.keep("Ended early", cat, "G8 COW"), racks=["VVWWQZE", "JK"], finished=True)
        self.send("PATCH", self.keep("Stalled", cat, *["-"] * 6), racks=["VVWW", "Q"])
        self.send("PATCH", self.keep("Six swaps", cat, *["-2"] * 6, ruleset="wordfeud"), racks=["QZ", "J"])
        self.keep("Three passes", cat, *["-"] * 3, ruleset="wordfeud", premiums="/".join(["T14"] * 15))
        self.keep("No score", *["-"] * 6, ruleset="words-with-friends")
        for name, scores in (("A position", "10/7"), ("A picture", "0/0")):
            path = self.begin(name, "games/", name=name, cgp=f"{CAT} EIOSW/ {scores} 0")
            self.send("POST", f"{path}turns/", turn=1, notation="G8 COW")

    def matches(self):
        for ruleset in ("scrabble", "words-with-friends", "wordfeud", "crossplay"):
            self.play(ruleset, 60, level=4, ruleset=ruleset)
        self.play("In play", 3, level=4)
        self.send("POST", f"{self.play('Resigned', 2, level=4)}resign/")
        self.begin(
            "Imported", "games/imports/", text=self.client.get(f"{self.paths['scrabble']}export/").text
        )

    def reviews_of_games(self):
        self.review("scrabble", shared=True)
        self.review("Resigned", shared=False)
        path = self.keep("Reviewed", {"notation": "8G CAT", "rack": "ACTVVWW"})
        self.review("Reviewed", shared=True)
        self.send("PUT", f"{path}turns/1/", notation="8G VAT")
        self.review("Reviewed", shared=False)
        self.send("POST", f"{path}turns/", turn=1, notation="G8 VOW")
        self.review("Reviewed", shared=False)

    def replies(self):
        reviews = [review for each in self.reviews.values() for review in each]
        paths = [
            *("scrabble/games/", "scrabble/matches/", *self.paths.values()),
            *(f"history/{review['entry']}/" for review in reviews),
            *(f"scrabble/reviews/shared/{review['token']}/" for review in reviews if review["token"]),
        ]
        return {path: self.send("GET", path) for path in paths}


if __name__ == "__main__":
    url, token = sys.argv[1:]
    recorder = Recorder(Client(url, token=token))
    recorder.kept_games()
    recorder.matches()
    recorder.reviews_of_games()
    recorded = {"paths": recorder.paths, "reviews": recorder.reviews, "replies": recorder.replies()}
    print(json.dumps({"token": token, **recorded}, ensure_ascii=False))
