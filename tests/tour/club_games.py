from tests.tour.stop import OWNER, Stop


class ClubGames(Stop):
    access = {(OWNER, OWNER): "api:scrabble-game-members"}
    sound = {"api:scrabble-game-members": {"seat": 2}}
    refused = {"api:scrabble-game-members": "not a member of your clubs"}

    def store(self, tour):
        """A finished sheet of the admin's that names the friend, and one of the friend's that is in play."""
        own = tour.post("scrabble/games/new/", opponents=[{"member": tour.friend.name}, "Gran"])
        path = f"scrabble/games/{own['id']}/"
        tour.post(f"{path}turns/", turn=0, notation="8G CAT", rack="ACEHRST")
        assert tour.admin.patch(path, json={"finished": True, "counting": "none"}).ok
        tour.keep(own["id"], "api:scrabble-game-members")
