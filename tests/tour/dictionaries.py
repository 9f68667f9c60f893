from tests.tour.stop import HOLDER, OPEN, OWNER, STAFF, USER, Stop


class Dictionaries(Stop):
    access = {
        (OPEN, STAFF): """
            dictionaries:list dictionaries:dictionary api:dictionaries api:dictionary api:site-defaults
            api:languages""",
        (OPEN, OPEN): "languages:choose reports:refuse reports:accept",
        (USER, USER): """
            dictionaries:own-defaults dictionaries:private dictionaries:remove-private api:own-defaults
            api:refused-words api:accepted-words""",
        (OWNER, OWNER): "api:refused-word api:accepted-word",
        (HOLDER, HOLDER): "reports:undo",
        (STAFF, USER): "api:reports",
        (STAFF, STAFF): """
            reports:reports dictionaries:upload dictionaries:hide dictionaries:discard dictionaries:version
            dictionaries:publish dictionaries:discard-preview api:report-rulings api:dictionary-export
            api:dictionary-versions api:dictionary-version api:dictionary-publish dictionaries:offline
            languages:add""",
    }
    sound = {"api:dictionary-versions": {"add": ["yak"]}, "api:accepted-words": {"word": "zzzoxe"}}
    refused = {
        "api:dictionary": "cannot be deleted",
        "api:dictionary-version": "cannot be deleted",
        "api:languages": "upload a list",
    }

    def store(self, tour):
        tour.admin.upload("tour", b"word,definition\ncat,a small pet\ndog,a loyal pet\n")
        tour.post("dictionaries/tour/versions/", add=["emu"])
        tour.post("reports/", word="zzyzx")
        tour.keep(tour.post("refused-words/", word="zebra")["id"], "reports:undo api:refused-word")
        tour.keep(tour.post("accepted-words/", word="zzzaxe")["id"], "api:accepted-word")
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
            "/account/word-lists/": {"name": "Pets", "file": b"cat\nyak\n"},
            "/reports/": {"words": True},
        }
