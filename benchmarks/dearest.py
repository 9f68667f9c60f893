"""The processor time of the dearest requests that a guest can make, beside an ordinary one's.

Arguments choose requests by words of their names. The site runs in this process, on the built-in dictionary.
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from random import Random
from typing import Any
from urllib.parse import urlencode

import django
from django.core.management import call_command
from django.test import Client

RICH_RACK = "AEIONRSTLCDEP??"
RICH_WHEEL = "aeiorstnlcdp"
OPEN_BOARD = "15/15/15/15/15/15/15/3RELATIONS3/15/15/15/15/15/15/15"
USELESS = ["qajaq", "xylyl", "fuzzy", "jiffy", "immix"]


@dataclass(frozen=True)
class Request:
    name: str
    path: str
    body: Any = None

    def send(self, client: Client) -> Any:
        if self.body is None:
            return client.get(self.path)
        return client.post(self.path, self.body, content_type="application/json")


def get(name: str, path: str, **query: Any) -> Request:
    return Request(name, f"{path}?{urlencode(query)}")


def both(name: str, page: str, endpoint: str, **query: Any) -> list[Request]:
    return [get(f"{name}, page", page, **query), get(f"{name}, API", f"/api/v1/{endpoint}", **query)]


def target() -> Iterator[Request]:
    wheel = {"letters": RICH_WHEEL, "min_length": 1, "s_forms": "include"}
    yield get("Target of 12", "/api/v1/target/solve/", **wheel)
    yield from both("Target hints for 12", "/target/", "target/hints/", **wheel)
    wrong = " ".join("".join(Random(n).sample(RICH_WHEEL, 4)) for n in range(600))
    yield from both("Target hints, 600 words found", "/target/", "target/hints/", **wheel, found=wrong)


def scrabble() -> Iterator[Request]:
    racks: dict[str, dict[str, Any]] = {
        "Rack of 15": {"rack": RICH_RACK},
        "Rack of 15, common words": {"rack": RICH_RACK, "common_only": True},
        "Rack of 15 and a letter": {"rack": "AIONRSTLCDEPM??", "containing": "e"},
        "Rack of 15 and 8 letters": {"rack": RICH_RACK, "starts_with": "un", "containing": "imbagh"},
        "Rack of 8": {"rack": "AEIRST??"},
    }
    for name, query in racks.items():
        yield from both(name, "/scrabble/", "scrabble/rack/", **query)
    yield get("Rack of 15, all of one length, page", "/scrabble/", rack=RICH_RACK, length=8)
    for rack in ("AERST??", "AER????", "???????"):
        position = {"cgp": f"{OPEN_BOARD} {rack}/ 0/0 0", "sort": "equity"}
        yield Request(f"Board with {rack}, API", "/api/v1/scrabble/plays/", position | {"limit": 1000})
        yield get(f"Board with {rack}, page", "/scrabble/board/", **position, notation="-")
    yield Request("Board, common words", "/api/v1/scrabble/plays/", position | {"common_only": True})


def octordle() -> Iterator[Request]:
    from puzzlesite.octordle.state import pack
    from solver.octordle import Rules
    from solver.octordle.colouring import colouring_table
    from solver.octordle.turns import trim_rows, write_turns
    from solver.wordlists.builtin import english

    words = Random(1).sample(english().answer_words(5), 92)
    answers, others = words[:32], words[32:]
    games: dict[str, tuple[dict[str, Any], list[str], list[str]]] = {
        "32 boards": ({}, answers, ["slate", "corny", "humid", *answers]),
        "32 boards, played blind": ({}, answers, answers),
        "32 boards, 60 stray guesses": ({"max_guesses": 60}, answers, others),
        "32 boards, 60 useless guesses": ({"max_guesses": 60}, answers, USELESS * 12),
        "32 boards, one useless guess": ({}, answers, USELESS[:1]),
        "32 boards, hard": ({"hard": True}, answers, USELESS[:1] * 60),
        "Sequence of 32": ({"mode": "sequence"}, answers, ["slate", "corny", *answers]),
        "Sequence of 32, 60 useless guesses": ({"mode": "sequence"}, answers, USELESS[:1] * 60),
        "Sequence of 8, 60 useless guesses": ({"mode": "sequence"}, answers[:8], USELESS * 12),
        "8 boards, 60 useless guesses": ({}, answers[:8], USELESS * 12),
        "8 boards": ({}, answers[:8], ["slate", "corny", "humid", *answers[:8]]),
        "1 board, 60 useless guesses": ({}, answers[:1], USELESS[:2] * 30),
    }
    for name, (rules, hidden, guesses) in games.items():
        played = rules | {"answers": hidden, "guesses": guesses}
        yield Request(f"Review of {name}, API", "/api/v1/octordle/reviews/", played)
        typed = {"answers": " ".join(hidden), "guesses": " ".join(guesses)}
        yield get(f"Review of {name}, page", "/octordle/review/", **rules | typed)
        rules = rules | {"boards": len(hidden)}
        rows = trim_rows(Rules(**rules), colouring_table(guesses, hidden).T.tolist())
        turns = [asdict(turn) for turn in write_turns(guesses, rows)]
        yield Request(f"Advice on {name}, API", "/api/v1/octordle/advice/", rules | {"turns": turns})
        typed = {"guesses": " ".join(guesses), "colours": pack(rows), "help": "words"}
        yield get(f"Advice on {name}, page", "/octordle/", **rules | typed)
    unplayed = {"boards": 32, "guesses": " ".join(others), "help": "words"}
    dice = Random(2)
    wrong, redone = (pack([dice.randrange(242) for _ in others] for _ in answers) for _ in range(2))
    yield get("Advice with 60 guesses to colour, page", "/octordle/", **unplayed)
    yield get("Advice with every colour wrong, page", "/octordle/", **unplayed, colours=wrong)
    yield get("Advice with every colour redone, page", "/octordle/", **unplayed, colours=wrong, draft=redone)
    opener = {"words": "slate corny humid"}
    yield from both("Opener measures", "/octordle/openers/", "octordle/opener-measures/", **opener)


def words() -> Iterator[Request]:
    for sort in ("score", "frequency", "probability"):
        yield from both(f"Every word by {sort}", "/words/", "words/", pattern="*", sort=sort, limit=1000)
    yield from both("A pattern of 30 stars", "/words/", "words/", pattern="*[^q]" * 30, rack="?" * 30)
    yield from both(
        "Judging 40 words",
        "/words/tools/judge/",
        "word-judge/",
        words=" ".join(f"a{'b' * n}" for n in range(40)),
    )
    yield get("Words of three letters, page", "/words/short/3/")
    yield get("A word, page", "/words/tares/")


def others() -> Iterator[Request]:
    yield get("A day of a year ago, API", f"/api/v1/daily/{date.today() - timedelta(days=360)}/")
    yield get("The front page", "/")
    yield get("The schema in YAML", "/api/v1/schema/")
    yield get("The schema in JSON", "/api/v1/schema/", format="json")


def dearest() -> Iterator[Request]:
    for requests in (target, scrabble, octordle, words, others):
        yield from requests()


def cost(request: Request, client: Client) -> float:
    start = time.process_time()
    reply = request.send(client)
    taken = time.process_time() - start
    assert reply.status_code == 200, (request.name, reply.content[:300])
    return taken


def measure(chosen: list[str]) -> None:
    import puzzlesite.wsgi  # noqa: F401  It readies the process as it does for a server.

    client = Client(SERVER_NAME="localhost")
    client.cookies["answers"] = "on"
    ordinary = get("An ordinary Target", "/api/v1/target/solve/", letters="wdparupne", centre="r")
    unit = min(cost(ordinary, client) for _round in range(20))
    print(f"{ordinary.name} takes {unit * 1e3:.1f} ms.\n first  again  ordinary ones")
    for request in dearest():
        if all(word in request.name for word in chosen):
            first, again = cost(request, client), cost(request, client)
            print(f"{first:6.2f} {again:6.2f} {again / unit:6.0f}  {request.name}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        own = {
            "PUZZLESITE_DATA": folder,
            "PUZZLESITE_RATE_LIMITS": "off",
            "DATABASE_URL": "",
            "REDIS_URL": "",
        }
        os.environ.update(own, DJANGO_SETTINGS_MODULE="puzzlesite.settings")
        django.setup()
        call_command("prepare")
        measure(sys.argv[1:])


if __name__ == "__main__":
    main()
