from tests.tour.stop import OWNER, Stop

ON_A_CLUB = "clubs:games api:club-games api:club-games-table api:club-games-text api:club-head-to-head"
ON_A_GAME = "clubs:game clubs:export-game api:club-game api:club-game-export"
NAMING = "api:scrabble-game-members"


class ClubGames(Stop):
    access = {(OWNER, OWNER): f"{ON_A_CLUB} {ON_A_GAME} {NAMING}"}
    sound = {NAMING: {"seat": 2}}
    refused = {NAMING: "not a member of your clubs"}

    def store(self, tour):
        """A finished sheet of the admin's that names the friend, and one of the friend's that is in play."""
        own = tour.post("scrabble/games/new/", opponents=[{"member": tour.friend.name}, "Gran"])
        path = f"scrabble/games/{own['id']}/"
        tour.post(f"{path}turns/", turn=0, notation="8G CAT", rack="ACEHRST")
        assert tour.admin.patch(path, json={"finished": True, "counting": "none"}).ok
        theirs = tour.friend.post("scrabble/games/new/", json={"opponents": [{"member": tour.admin.name}]})
        self.watched = theirs.json()["url"]
        tour.keep(own["id"], NAMING)
        tour.keep(tour.keys["clubs:club"], f"{ON_A_CLUB} {ON_A_GAME}")
        tour.parts |= {route: {"number": own["id"]} for route in ON_A_GAME.split()}

    def pages(self, tour):
        return [f"/clubs/{tour.keys['clubs:games']}/games/?member={tour.friend.name}", self.watched]

    def typed(self, stage):
        return {"/scrabble/games/": {"member": stage.tour.friend.name}}
