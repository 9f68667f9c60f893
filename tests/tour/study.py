from tests.tour.stop import OPEN, OWNER, USER, Stop

ON_A_CARD = "study:answer api:card-answers api:missed-word api:missed-word-answers"
ON_A_DECK = """study:deck study:rename-deck study:delete-deck study:remove-word api:deck api:deck-words
    api:deck-word api:deck-card"""
ON_A_TIMED_QUIZ = "study:quiz study:end-quiz api:quiz api:quiz-answers api:end-quiz"
SEVENS = """retains aeinort orients erasion tenails dariole trained senator realist toadies roadies isolate
    related ordinal neutral another outside gelatin rations readout"""


class Study(Stop):
    """And the word finder."""

    access = {
        (OPEN, OPEN): """
            finder:find finder:judge finder:short finder:word finder:club-judge api:words api:word
            api:word-judge api:offline-judge finder:club-worker
            study:home study:old-missed study:old-drill""",
        (USER, USER): """
            finder:drill-search finder:drill-word api:drill-search api:drill-word api:next-card
            api:chosen-words study:missed study:drill api:missed-words study:new-deck api:decks
            study:timed-quiz study:hooks-quiz api:quizzes""",
        (OWNER, OWNER): f"{ON_A_CARD} {ON_A_DECK} {ON_A_TIMED_QUIZ} api:quiz-hooks",
    }
    sound = {
        "api:drill-search": {"anagram": "retains"},
        "api:words": {"anagram": "retains"},
        "api:deck": {"name": "Renamed"},
        "api:deck-words": {"text": "crane"},
        "api:quizzes": {"source": "twos"},
        "api:quiz-hooks": {"word": "crane", "back": "ds"},
    }

    def store(self, tour):
        tour.post("words/retains/drill/")
        tour.keep(tour.first("history/missed/"), ON_A_CARD)
        deck = tour.post("decks/", name="Birds", text="crane")["id"]
        tour.keep(deck, ON_A_DECK)
        tour.parts |= {route: {"word": "crane"} for route in ("study:remove-word", "api:deck-word")}

        def quiz(**chosen):
            return tour.post("quizzes/", **{"source": deck, "minutes": 60} | chosen)["id"]

        self.ended = [quiz(source="threes"), quiz(kind="hooks")]
        tour.post(f"quizzes/{self.ended[1]}/hooks/", word="crane", front="x", back="s")
        tour.post(f"quizzes/{self.ended[0]}/end/")
        tour.keep(quiz(kind="hooks"), "api:quiz-hooks")
        tour.keep(quiz(), ON_A_TIMED_QUIZ)

    def pages(self, tour):
        return [
            "/words/?pattern=c%3Ft*",
            "/words/?pattern=???????&sort=probability&to_rank=20",
            "/words/tools/judge/?words=cat+dgo",
            *(f"/study/quizzes/{pk}/" for pk in (tour.keys["api:quiz-hooks"], *self.ended)),
            f"/study/quizzes/{self.ended[1]}/?word=crane",
        ]

    def pictures(self, tour):
        def timed_quiz(page):
            deck = tour.post("decks/", name="Sevens", text=SEVENS)["id"]
            quiz = tour.post("quizzes/", source=deck)["id"]
            page.goto(f"/study/quizzes/{quiz}/")
            for word in ("another", "outside", "neutral", "retains"):
                page.keyboard.type(f"{word}\n")
                page.locator("#last").get_by_text(word).wait_for()

        return {
            "study": lambda page: page.goto("/study/"),
            "timed-quiz": timed_quiz,
            "word-finder": lambda page: page.goto("/words/?pattern=c%3Ft*&sort=frequency"),
        }

    def typed(self, stage):
        return {
            "/study/drill/": {"answer": stage.admin.get("history/missed/").json()["results"][0]["word"]},
            "/study/decks/": {"name": "Waders", "text": "heron"},
            "/study/quizzes/": {"answer": "crane", "back": "ds"},
        }
