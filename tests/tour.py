"""Every route of the site, who may use it, and an admin with one of everything to see there."""

import re
from dataclasses import dataclass
from enum import Enum

from django.urls import get_resolver, reverse

from puzzlesite.octordle import examples as octordle
from puzzlesite.scrabble import examples as scrabble

Access = Enum("Access", "OPEN USER OWNER STAFF HOLDER")
# A holder is an owner, who may be a guest.
OPEN, USER, OWNER, STAFF, HOLDER = Access

ON_A_KEPT_GAME = """
    scrabble:game scrabble:game-board scrabble:export-game scrabble:review-game api:scrabble-game
    api:scrabble-game-turns api:scrabble-game-turn api:scrabble-game-export api:scrabble-game-score
    api:scrabble-game-review api:scrabble-game-tiles"""
ON_A_MATCH = """
    api:scrabble-match api:scrabble-match-moves api:scrabble-match-hints api:scrabble-match-hurry
    api:scrabble-match-resign api:scrabble-match-export api:scrabble-match-score api:scrabble-match-review"""

ON_A_CLUB = """
    clubs:club clubs:members clubs:replace-invitation clubs:remove clubs:hand-on clubs:leave clubs:close
    clubs:compare api:club api:club-invitation api:club-member api:club-table api:club-export
    api:club-comparison"""
ON_A_PRACTICE = "api:practice api:practice-moves api:practice-hints api:practice-reveal"

# Who may read a route, and who may write to it.
ACCESS = {
    (OPEN, OPEN): """
        ops:healthz today:today today:day today:help target:solve scrabble:rack scrabble:board
        scrabble:leaves octordle:assistant octordle:review octordle:opener-search finder:find
        finder:judge finder:short finder:word api:daily api:daily-day api:target-solve api:target-hints
        api:scrabble-rack api:scrabble-plays api:scrabble-verdicts api:scrabble-leaves
        api:octordle-advice api:octordle-reviews api:opener-search api:opener-measures api:letter-counts
        api:words api:word api:word-judge api:schema api:docs scrabble:shared-review
        api:scrabble-glances api:scrabble-shared-review
        finder:club-judge screenshots:read api:screenshots daily:play daily:shared daily:begin-practice
        accounts:invited accounts:manifest api:guests""",
    (OPEN, USER): "octordle:trials octordle:openers api:opener-searches clubs:join",
    (HOLDER, HOLDER): "daily:practice",
    (
        OPEN,
        STAFF,
    ): "dictionaries:list dictionaries:dictionary api:dictionaries api:dictionary api:site-defaults",
    (USER, USER): """
        today:calendar scrabble:save-game scrabble:reviews octordle:save-opener octordle:shares
        finder:drill-search finder:drill-word study:forget-chosen api:drill-search api:drill-word
        api:next-card api:chosen-words
        history:entries history:stats study:missed study:drill dictionaries:own-defaults
        jobs:jobs accounts:account accounts:tokens accounts:close accounts:email
        api:email api:verify-email api:password api:daily-target api:daily-scrabble
        api:daily-octordle api:daily-attempt api:daily-hints api:daily-reveal api:scrabble-games
        api:scrabble-reviews api:octordle-opener api:opener-trials api:octordle-shares api:history
        api:history-stats api:history-export api:missed-words api:own-defaults api:jobs api:me
        api:tokens scrabble:look-ahead api:scrabble-simulations api:scrabble-endgames
        scrabble:play api:scrabble-new-game api:scrabble-game-imports api:scrabble-matches
        target:words api:target-words
        reports:refuse api:refused-words api:practices clubs:clubs api:clubs api:join-club""",
    (OWNER, OWNER): """
        scrabble:delete-game scrabble:review scrabble:review-job octordle:share octordle:opener-job
        api:card-answers history:delete study:answer study:forget jobs:job jobs:cancel jobs:resume
        accounts:revoke-token api:entry api:missed-word api:missed-word-answers api:job api:cancel-job
        api:resume-job api:token scrabble:ahead scrabble:deepen-review scrabble:review-link
        api:scrabble-review-link reports:allow api:refused-word """
    + f"{ON_A_KEPT_GAME} {ON_A_MATCH} {ON_A_CLUB} {ON_A_PRACTICE}",
    (STAFF, USER): "api:reports",
    (STAFF, STAFF): """
        ops:metrics ops:monitor ops:cancel ops:retry scrabble:learn-leaves daily:tomorrow daily:redraw
        daily:unbar reports:reports dictionaries:upload dictionaries:hide dictionaries:discard
        dictionaries:version dictionaries:publish dictionaries:discard-preview
        api:monitor api:cancel-any-job api:retry-any-job
        api:scrabble-leave-searches api:daily-tomorrow api:daily-redraw api:barred-words api:barred-word
        api:report-rulings api:dictionary-export api:dictionary-versions api:dictionary-version
        api:dictionary-publish accounts:people accounts:revoke-invitation api:invitations api:invitation
        api:password-links accounts:site api:site""",
}
ACCESS_TO = {name: access for access, names in ACCESS.items() for name in names.split()}
SHARE = "Daily Octordle #1,001\n5️⃣6️⃣\n7️⃣8️⃣\n9️⃣🔟\n🕚🕛\nScore: 68"


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    view: object

    @property
    def arguments(self):
        return re.findall(r"<(?:\w+:)?(\w+)>", self.pattern)

    @property
    def methods(self):
        """A page does not say which it takes."""
        view = getattr(self.view, "cls", None)
        return sorted(set(view().allowed_methods) - {"HEAD", "OPTIONS"}) if view else ["GET", "POST"]


def routes(patterns=None, prefix="", namespace=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(each, "url_patterns"):
            inner = f"{each.namespace}:" if each.namespace else namespace
            yield from routes(each.url_patterns, prefix + str(each.pattern), inner)
        else:
            yield Route(f"{namespace}{each.name}", prefix + str(each.pattern), each.callback)


def own_routes():
    """All but those of Django's admin and of allauth."""
    return [route for route in routes() if not route.name.startswith(("admin:", "account_"))]


class Tour:
    """Stores one of everything as `admin`, through the API alone. `friend` is in a club with them."""

    def __init__(self, admin, friend):
        self.admin, self.friend = admin, friend
        admin.upload("tour", b"word,definition\ncat,a small pet\ndog,a loyal pet\n")
        self.post("dictionaries/tour/versions/", add=["emu"])
        self.day = admin.get("daily/").json()["date"]
        for game in ("target", "scrabble", "octordle"):
            self.post(f"daily/{self.day}/{game}/hints/")
        self.post(f"daily/{self.day}/octordle/guesses/", word="crane")
        self.post(f"daily/{self.day}/target/reveal/")
        self.post("history/", game="target", input={"letters": "wdparupne", "centre": "r", "found": "wrap"})
        self.post("history/", game="scrabble", input={"rack": "retain?"})
        self.post(
            "history/",
            game="octordle",
            input={"boards": 1, "turns": [{"guess": "crane", "colours": ["BBGBG"]}]},
        )
        self.post("octordle/shares/", text=SHARE)
        self.post("reports/", word="zzyzx")
        self.post("words/retains/drill/")
        refused = self.post("refused-words/", word="quilts")["id"]
        assert admin.put("octordle/opener/", json={"words": ["slate"]}).ok
        assert admin.patch("me/defaults/", json={"words": "english"}).ok
        review = self.job("scrabble/reviews/", text=scrabble.RECORD)
        entry = review["result"]["entry"]
        self.link = self.post(f"scrabble/reviews/{entry}/link/")["token"]
        deep = self.job("scrabble/reviews/", text=scrabble.RECORD.partition(">one: EIOSTX?")[0], deep=True)
        simulation = self.job("scrabble/simulations/", cgp=scrabble.POSITION, rollouts=120)["id"]
        endgame = self.job("scrabble/endgames/", cgp=scrabble.ENDGAME)["id"]
        self.ahead = [
            f"/jobs/{simulation}/",
            f"/jobs/{endgame}/",
            f"/scrabble/reviews/{deep['result']['entry']}/",
        ]
        search = self.job("octordle/opener-searches/", size=2)["id"]
        self.job("octordle/opener-trials/", words=["slate"], games=10)
        game = self.post("scrabble/games/", name="With Gran", cgp=scrabble.POSITION)["id"]
        kept, match, resigned = self._play_scrabble()
        share = admin.get("history/?kind=share").json()["results"][0]["id"]
        missed = admin.get("history/missed/").json()["results"][0]["id"]
        ranking = admin.get("octordle/opener-searches/").json()["results"][0]["id"]
        club, invitation = self._gather(), self.post("invitations/", note="Gran")
        self.tokens["accounts:invited"] = invitation["url"].split("/")[2]
        self.keys = {
            **dict.fromkeys(ON_A_CLUB.split(), club),
            **dict.fromkeys(
                ["daily:practice", *ON_A_PRACTICE.split()], self.post("practice/", game="octordle")["id"]
            ),
            **dict.fromkeys(["accounts:revoke-invitation", "api:invitation"], invitation["id"]),
            "job": search,
            **dict.fromkeys(["reports:allow", "api:refused-word"], refused),
            "scrabble:review-job": review["id"],
            "scrabble:ahead": simulation,
            **dict.fromkeys(["scrabble:review", "scrabble:deepen-review"], entry),
            **dict.fromkeys(["scrabble:review-link", "api:scrabble-review-link"], entry),
            **dict.fromkeys(ON_A_KEPT_GAME.split(), kept),
            **dict.fromkeys(ON_A_MATCH.split(), match),
            "api:scrabble-match-review": resigned,
            "octordle:share": share,
            "api:card-answers": missed,
            **dict.fromkeys(["scrabble:delete-game", "history:delete", "api:entry"], game),
            **dict.fromkeys(
                ["study:answer", "study:forget", "api:missed-word", "api:missed-word-answers"], missed
            ),
            **dict.fromkeys(["octordle:opener-search", "api:opener-search"], ranking),
            **dict.fromkeys(
                ["daily:unbar", "api:barred-word"], self.post("daily/barred-words/", word="zzyzx")["id"]
            ),
        }
        self.token = self.post("me/tokens/", name="Spare")["id"]

    def _gather(self):
        """The admin's own club; and the friend's, to which the admin has an invitation."""
        club = self.post("clubs/", name="The Anagrammers")
        assert self.friend.post("clubs/join/", json={"invitation": club["invitation"]}).ok
        assert self.friend.post(f"daily/{self.day}/target/hints/").ok
        self.tokens = {"clubs:join": self.friend.post("clubs/", json={"name": "Rivals"}).json()["invitation"]}
        return club["id"]

    def _play_scrabble(self):
        """A kept game and a match that are in play, and one of each that is over."""
        kept, ended = (self.post("scrabble/games/new/", opponents=[name]) for name in ("Mum", "Sam"))
        for game in (kept, ended):
            self.post(f"scrabble/games/{game['id']}/turns/", turn=0, notation="8G CAT", rack="ACEHRST")
        assert self.admin.patch(f"scrabble/games/{ended['id']}/", json={"finished": True}).ok
        match, resigned = (self.post("scrabble/matches/", level=4) for _ in range(2))
        for game in (match, resigned):
            self.post(f"scrabble/matches/{game['id']}/moves/", turn=0, notation="-")
        self.post(f"scrabble/matches/{resigned['id']}/resign/")
        self.games = [f"{kept['url']}?correct=1", ended["url"], match["url"], resigned["url"]]
        return kept["id"], match["id"], resigned["id"]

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
            "token": self.tokens.get(route.name, self.link),
            "username": self.friend.name,
        }
        return reverse(route.name, kwargs={name: values[name] for name in route.arguments})

    def pages(self):
        """Every page that the admin can open, and the helpers with results and with errors."""
        plain = [self.path(route) for route in own_routes() if not route.name.startswith("api:")]
        opened = {path: self.admin.browse("GET", path) for path in plain}
        shown = [path for path, page in opened.items() if page.status_code >= 500 or "<main" in page.text]
        return [
            *shown,
            *(f"/daily/{self.day}/{game}/" for game in ("scrabble", "octordle")),
            "/target/?letters=wdparupne&centre=r&found=wrap+dwarp+pawn",
            "/target/?letters=uncopyrights&centre=r",
            "/target/?letters=tailnoc&centre=t&repeats=on&found=total",
            "/target/?letters=wdparupn3",
            "/scrabble/?rack=retain%3F",
            f"/scrabble/board/?cgp={scrabble.POSITION}",
            *(f"/scrabble/board/?cgp={cgp}&ahead=1" for cgp in (scrabble.POSITION, scrabble.ENDGAME)),
            *self.ahead,
            *self.games,
            f"/octordle/?{octordle.GAME}",
            f"/octordle/?{octordle.GAME}&help=letters&letters=2",
            f"/octordle/review/?{octordle.REVIEW}",
            "/octordle/openers/?words=slate+corny",
            "/octordle/openers/trials/?words=slate&games=10",
            "/words/?pattern=c%3Ft*",
            "/words/?pattern=???????&sort=probability&to_rank=20",
            "/words/tools/judge/?words=cat+dgo",
            f"/clubs/{self.keys['clubs:club']}/?period=month&puzzle=wordle",
            f"/clubs/{self.keys['clubs:club']}/{self.day}/octordle/",
            f"/people/?username={self.friend.name}",
            "/account/password/change/",
            "/account/logout/",
            "/nothing/",
        ]
