import pytest

from puzzlesite.reports import own_words
from puzzlesite.study.quizzes import services
from solver.lexicon import Entry

QUIZZES = "/api/v1/quizzes/"
WORDS = [
    *("stare", "tears", "rates", Entry("aster", offensive=True), "begin", "quiz"),
    *("at", "cat", "bat", "ate", Entry("xat", offensive=True)),
]


@pytest.fixture(autouse=True)
def version(add_dictionary, set_clock):
    set_clock("2026-03-14T12:00Z")
    return add_dictionary("small", WORDS)


class Taken:
    """A quiz on a new deck of these words, through the API."""

    def __init__(self, own, words, **chosen):
        self.own = own
        self.deck = own.post("/api/v1/decks/", {"name": words, "text": words, "dictionary": "small"}).json()[
            "id"
        ]
        self.start = own.post(QUIZZES, {"source": self.deck, **chosen}, format="json").json()
        self.path, self.page = f"{QUIZZES}{self.start['id']}/", f"/study/quizzes/{self.start['id']}/"

    def post(self, route, **body):
        return self.own.post(f"{self.path}{route}/", body, format="json").json()

    def give(self, *answers):
        return self.post("answers", answers=answers)

    def hook(self, word, **sides):
        questions = self.post("hooks", word=word, **sides)["questions"]
        return next(question for question in questions if question["letters"] == word)


@pytest.fixture
def timed(own):
    return Taken(own, "stare begin", minutes=2)


@pytest.fixture
def hooks(own):
    return Taken(own, "at quiz", kind="hooks")


def missed_by(user):
    return sorted(user.missed_words.filter(decks__origin="games").values_list("word", flat=True))


# The timed quiz


def test_a_wall_marks_each_word_and_ends_when_all_are_found(alice, timed, set_clock):
    assert {each["letters"]: each["count"] for each in timed.start["questions"]} == {"aerst": 3, "eginb": 1}
    now = timed.give("TEARS, strae", "tears", "aster cat")
    assert now["marks"] == {"tears": "found", "strae": "phony", "aster": "spare", "cat": "mistyped"}
    assert (now["score"], now["out_of"], timed.give("tears")["marks"]) == (1, 4, {"tears": "repeat"})

    set_clock("2026-03-14T12:01:30Z")
    done = timed.give("stare rates begin")
    assert (done["over"], done["score"], done["missed"], missed_by(alice)) == (True, 4, [], [])
    set_clock("2026-03-15T12:00Z")
    assert timed.give() == done | {"marks": {}, "seconds_left": 30, "timed_out": False}


def test_no_answer_leaves_the_server_before_the_end(own, page, timed):
    timed.give("tears")
    paths = [timed.path, QUIZZES, timed.page, "/study/", "/study/quizzes/timed/"]
    export = own.get("/api/v1/history/export/").json()["quizzes"]
    shown = " ".join([str(export), *(page.get(path).text for path in paths)])
    assert ("tears" in shown, "rates" in shown) == (True, False)


def test_the_server_keeps_the_clock_and_a_late_word_does_not_count(own, alice, timed, set_clock):
    set_clock("2026-03-14T12:01:59Z")
    assert (timed.give("tears")["seconds_left"], timed.give()["over"]) == (1, False)
    set_clock("2026-03-14T12:02Z")
    late = timed.give("begin")
    assert (late["over"], late["timed_out"], late["score"]) == (True, True, 1)
    assert sorted(late["missed"]) == missed_by(alice) == ["begin", "rates", "stare"]


def test_a_quiz_left_to_run_out_shows_its_result_and_adds_to_the_drill_once_when_asked(
    page, alice, timed, set_clock
):
    set_clock("2026-03-14T13:00Z")
    shown = page.get(timed.page).text
    assert ("Time is up" in shown, "Add the missed words" in shown, missed_by(alice)) == (True, True, [])
    assert "The 4 words you missed are now in your drill" in page.post(f"{timed.page}end/", follow=True).text
    alice.missed_words.update(run=2)
    timed.post("end")
    assert set(alice.missed_words.values_list("run", "game")) == {(2, "quiz")}


def test_a_word_that_was_refused_is_not_asked_and_costs_nothing(own, alice):
    own_words.refuse(alice, "rates", "small")
    quiz = Taken(own, "stare")
    assert (quiz.start["out_of"], quiz.give("rates")["marks"]) == (2, {"rates": "spare"})


def test_a_quiz_outlasts_its_deck_and_a_change_of_its_dictionary(own, timed, add_dictionary):
    own.delete(f"/api/v1/decks/{timed.deck}/")
    add_dictionary("small", ["cat"])
    now = timed.give("begin")
    assert (now["title"], now["score"]) == ("A deleted deck", 1)


# Starting


def test_someone_with_no_deck_gets_a_wall_from_the_likeliest_sevens(own):
    query = {"pattern": "?" * 7, "sort": "probability", "limit": 500}
    likeliest = own.get("/api/v1/words/", query).json()["results"]
    quiz = own.post(QUIZZES, {"source": "sevens", "size": 50}).json()
    asked = {tuple(sorted(each["letters"])) for each in quiz["questions"]}
    assert (len(asked), quiz["seconds_left"]) == (50, 300)
    assert asked <= {tuple(sorted(match["word"])) for match in likeliest}


@pytest.mark.parametrize(
    ("kind", "asked"), [("timed", {"abt", "act", "aet"}), ("hooks", {"bat", "cat", "ate"})]
)
def test_a_ready_list_asks_no_word_that_may_offend(own, kind, asked):
    quiz = own.post(QUIZZES, {"source": "threes", "kind": kind, "dictionary": "small"}).json()
    assert {each["letters"] for each in quiz["questions"]} == asked


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"source": "nines"}, "source"),
        ({"source": "99999"}, "source"),
        ({"source": "eights", "dictionary": "small"}, "source"),
        ({"size": 51}, "size"),
        ({"minutes": 0}, "minutes"),
    ],
)
def test_a_quiz_that_cannot_be_set_is_refused(own, alice, sent, field):
    assert own.post(QUIZZES, {"source": "twos"} | sent).json()["errors"][0]["attr"] == field
    assert not alice.quizzes.exists()


def test_a_list_of_common_words_asks_for_no_rare_anagram(own, add_dictionary):
    add_dictionary("mixed", ["ready", Entry("deray", common=False), Entry("yeard", common=False)])
    quiz = own.post(QUIZZES, {"source": "fives", "dictionary": "mixed"}).json()
    marks = own.post(f"{QUIZZES}{quiz['id']}/answers/", {"answers": ["deray"]}, format="json").json()["marks"]
    assert (quiz["out_of"], marks) == (1, {"deray": "spare"})


def test_an_empty_deck_or_another_players_is_refused(api, own, bob, timed):
    empty = own.post("/api/v1/decks/", {"name": "Empty"}).json()["id"]
    assert "is empty" in own.post(QUIZZES, {"source": empty}).text
    assert "no such deck" in api(bob).post(QUIZZES, {"source": timed.deck}).text


def test_only_the_last_few_quizzes_are_kept(own, page, timed, monkeypatch):
    monkeypatch.setattr(services, "MOST_KEPT", 2)
    later = [own.post(QUIZZES, {"source": timed.deck}).json()["id"] for _quiz in range(2)]
    assert [quiz["id"] for quiz in own.get(QUIZZES).json()["results"]] == later[::-1]
    assert page.post(timed.page, {"answer": "tears"}).url == "/study/"


# Hooks


@pytest.mark.parametrize(
    ("sides", "right", "phonies"),
    [
        ({"front": "C, b", "back": "e"}, True, []),
        ({"front": "bcx", "back": "E"}, True, []),
        ({"front": "bc", "back": "none"}, False, []),
        ({"front": "bce", "back": "e"}, False, ["eat"]),
    ],
)
def test_hooks_are_right_when_all_are_given_and_none_is_wrong(hooks, sides, right, phonies):
    assert {(each["count"], len(each["answers"])) for each in hooks.start["questions"]} == {(None, 0)}
    marked = hooks.hook("at", **sides)
    assert (marked["right"], marked["phonies"]) == (right, phonies)
    assert (marked["front_hooks"], marked["back_hooks"]) == (["b", "c"], ["e"])


@pytest.mark.parametrize("none", ["", "None", "-"])
def test_none_is_an_answer(hooks, none):
    assert hooks.hook("quiz", front=none, back=none)["right"]


def test_the_first_answer_stands_and_the_last_words_ends_the_quiz(own, alice, hooks):
    hooks.hook("at", front="c")
    assert (hooks.hook("at", front="bc", back="e")["right"], missed_by(alice)) == (False, [])
    done = hooks.post("hooks", word="QUIZ")
    assert (done["over"], done["score"], done["out_of"], missed_by(alice)) == (True, 1, 2, ["ate", "bat"])


def test_hooks_that_were_never_asked_for_are_not_missed(alice, hooks):
    assert (hooks.post("end")["over"], missed_by(alice)) == (True, [])


def test_a_hooks_quiz_that_is_ended_early_is_scored_on_the_words_answered(page, hooks):
    hooks.hook("at", front="c")
    hooks.post("end")
    shown = page.get(hooks.page).text
    assert ("You got 0 of 1 word right" in shown, "ended the quiz early" in shown) == (True, True)


def test_a_mistyped_answer_is_refused_and_leaves_the_word_open(timed, hooks):
    replies = [
        hooks.post("hooks", word="at", back="e3"),
        hooks.post("hooks", word="cat"),
        hooks.give("at"),
        timed.post("hooks", word="aerst"),
    ]
    assert [reply["errors"][0]["attr"] for reply in replies] == ["back", "word", *["non_field_errors"] * 2]
    assert hooks.hook("at", front="bc", back="e")["right"]


def test_the_page_takes_none_only_from_its_button_and_then_shows_the_marks(page, hooks):
    assert "Type some letters" in page.post(hooks.page, {"word": "at"}).text
    assert "Right." in page.post(hooks.page, {"word": "quiz", "none": "on"}, follow=True).text
    assert ">bat<" not in page.get(f"{hooks.page}?word=at").text
    last = page.post(hooks.page, {"word": "at", "front": "cz", "back": "e"}, follow=True).text
    assert all(text in last for text in ("Not quite.", ">bat<", "zat", "See my score"))
    assert "You got 1 of 2 words right" in page.get(hooks.page).text
