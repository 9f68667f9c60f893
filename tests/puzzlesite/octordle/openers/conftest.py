import pytest

from solver.lexicon import Entry

ANSWERS = ["curly", "point", "shade", "shady", "cruel", "paint", "chore", "pilot"]


@pytest.fixture
def lists(add_dictionary):
    """The slugs of two small word lists."""
    add_dictionary("answers", ANSWERS)
    add_dictionary(
        "guesses", [*ANSWERS, Entry("dhole", common=False), Entry("nasty", offensive=True), "pricy"]
    )
    return {"answer_list": "answers", "guess_list": "guesses"}


@pytest.fixture
def search(api, alice, lists, run_jobs):
    """Runs a search for Alice, and gives the finished job."""

    def run(**asked):
        client = api(alice)
        reply = client.post("/api/v1/octordle/opener-searches/", lists | asked)
        assert reply.status_code == 202, reply.json()
        run_jobs()
        return client.get(reply["Location"]).json()

    return run
