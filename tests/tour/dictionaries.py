from tests.tour.stop import OPEN, OWNER, STAFF, USER, Stop


class Dictionaries(Stop):
    access = {
        (OPEN, STAFF): """
            dictionaries:list dictionaries:dictionary api:dictionaries api:dictionary api:site-defaults
            api:languages""",
        (OPEN, OPEN): "languages:choose",
        (USER, USER): "dictionaries:own-defaults api:own-defaults reports:refuse api:refused-words",
        (OWNER, OWNER): "reports:allow api:refused-word",
        (STAFF, USER): "api:reports",
        (STAFF, STAFF): """
            reports:reports dictionaries:upload dictionaries:hide dictionaries:discard dictionaries:version
            dictionaries:publish dictionaries:discard-preview api:report-rulings api:dictionary-export
            api:dictionary-versions api:dictionary-version api:dictionary-publish dictionaries:offline
            languages:add""",
    }
    sound = {"api:dictionary-versions": {"add": ["yak"]}}
    refused = {
        "api:dictionary": "cannot be deleted",
        "api:dictionary-version": "cannot be deleted",
        "api:languages": "upload a list",
    }

    def store(self, tour):
        tour.admin.upload("tour", b"word,definition\ncat,a small pet\ndog,a loyal pet\n")
        tour.post("dictionaries/tour/versions/", add=["emu"])
        tour.post("reports/", word="zzyzx")
        tour.keep(tour.post("refused-words/", word="quilts")["id"], "reports:allow api:refused-word")
        assert tour.admin.patch("me/defaults/", json={"words": "english"}).ok

    def typed(self, stage):
        return {
            "/dictionaries/": {
                "words": "tour",
                "target": "english",
                "add": "yak",
                "name": "Pets",
                "file": b"cat\nyak\n",
            },
            "/reports/": {"words": True},
        }
