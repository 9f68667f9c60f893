from tests.tour.stop import OPEN, OWNER, USER, Stop

SHARE = "Daily Octordle #1,001\n5️⃣6️⃣\n7️⃣8️⃣\n9️⃣🔟\n🕚🕛\nScore: 68"


class Openers(Stop):
    """And pasted results."""

    access = {
        (OPEN, OPEN): "octordle:opener-search api:opener-search api:opener-measures api:letter-counts",
        (OPEN, USER): "octordle:trials octordle:openers api:opener-searches",
        (USER, USER): "octordle:shares api:opener-trials api:octordle-shares",
        (OWNER, OWNER): "octordle:share octordle:opener-job",
    }

    def store(self, tour):
        tour.post("octordle/shares/", text=SHARE)
        tour.keep(tour.first("history/?kind=share"), "octordle:share")
        tour.keep(tour.job("octordle/opener-searches/", size=2)["id"], "job")
        # The admin has left a word out, so nobody else sees that search. Everyone sees the friend's.
        tour.friend.finished(tour.friend.post("octordle/opener-searches/", json={"size": 1}))
        tour.keep(tour.first("octordle/opener-searches/"), "octordle:opener-search api:opener-search")
        tour.job("octordle/opener-trials/", words=["slate"], games=10)

    def pages(self, tour):
        return ["/octordle/openers/?words=slate+corny", "/octordle/openers/?words=slate&games=10"]

    def pictures(self, tour):
        return {"opener": lambda page: page.goto("/octordle/openers/?words=slate+corny")}

    def typed(self, stage):
        return {
            "/octordle/openers/": {"words": "mound"},
            "/octordle/shares/": {"text": SHARE.replace("1,001", "1,002")},
        }
