from puzzlesite.scrabble.examples import POSITION, RECORD
from tests.tour.stop import OPEN, OWNER, USER, Stop

ON_A_KEPT_GAME = """
    scrabble:game scrabble:game-board scrabble:export-game api:scrabble-game
    api:scrabble-game-turns api:scrabble-game-turn api:scrabble-game-export api:scrabble-game-score
    api:scrabble-game-tiles api:scrabble-game-events"""
ON_A_MATCH = """
    api:scrabble-match api:scrabble-match-moves api:scrabble-match-hints api:scrabble-match-hurry
    api:scrabble-match-resign api:scrabble-match-export api:scrabble-match-score api:scrabble-match-events"""


class Games(Stop):
    access = {
        (OPEN, OPEN): "scrabble:play scrabble:my-games",
        (USER, USER): """
            scrabble:save-game scrabble:keep-score scrabble:import-game scrabble:game-from-app
            api:scrabble-games api:my-games api:scrabble-new-game api:scrabble-game-imports
            api:scrabble-matches""",
        (OWNER, OWNER): f"scrabble:delete-game {ON_A_KEPT_GAME} {ON_A_MATCH}",
    }
    sound = {
        "api:scrabble-game-imports": {"text": RECORD},
        "api:scrabble-game-turns": {"turn": 1},
        "api:scrabble-match-moves": {"turn": 2},
        "api:scrabble-game-score": {"notation": "8G CATS"},
    }
    refused = {"api:scrabble-match-score": "Write a play"}
    posted = {"scrabble:play": {"level": 1}, "scrabble:game": {"do": "end"}}

    def store(self, tour):
        """A saved board; and a kept game and a match that are in play, and one of each that is over."""
        saved = tour.post("scrabble/games/", name="With Gran", cgp=POSITION)["id"]
        kept, ended = (tour.post("scrabble/games/new/", opponents=[name]) for name in ("Mum", "Sam"))
        for game in (kept, ended):
            tour.post(f"scrabble/games/{game['id']}/turns/", turn=0, notation="8G CAT", rack="ACEHRST")
        assert tour.admin.patch(f"scrabble/games/{ended['id']}/", json={"finished": True}).ok
        match, resigned = (tour.post("scrabble/matches/", level=4) for _ in range(2))
        for game in (match, resigned):
            tour.post(f"scrabble/matches/{game['id']}/moves/", turn=0, notation="-")
        tour.post(f"scrabble/matches/{resigned['id']}/resign/")
        self.shown = [f"{kept['url']}?correct=1", ended["url"], match["url"], resigned["url"]]
        tour.keep(saved, "scrabble:delete-game history:delete api:entry")
        tour.keep(kept["id"], f"{ON_A_KEPT_GAME} scrabble:review-game api:scrabble-game-review")
        tour.keep(match["id"], ON_A_MATCH)
        tour.keep(resigned["id"], "api:scrabble-match-review")

    def pages(self, tour):
        return self.shown

    def pictures(self, tour):
        def match(page):
            game = tour.post("scrabble/matches/", level=2)
            path = f"scrabble/matches/{game['id']}/"
            for _turn in range(4):
                best = tour.post("scrabble/plays/", cgp=game["cgp"], limit=1)["plays"][0]
                game = tour.post(f"{path}moves/", revision=game["revision"], notation=best["notation"])
            page.goto(game["url"])

        return {"computer-game": match, "my-games": lambda page: page.goto("/games/")}

    def typed(self, stage):
        return {
            self.shown[0]: {"score": "99"},
            self.shown[1]: {"rack": ["ehrsdog", "aeinrst"]},
            "/games/import/": {"text": RECORD},
        }
