"""Records this release's case for the upgrade test: `python -m tests.upgrade.record VERSION`.

A case is a backup of a site whose data was all written through the API, what the API then read back,
and what its user docs show: routes, fields, commands, settings and examples.
"""

import json
import lzma
import sys
import tempfile
from pathlib import Path

import django

import puzzlesite  # noqa: F401
from tests.manuals import examples_in, user_docs

CASES = Path(__file__).parent / "cases"


def stand_in_dictionary():
    """Enough for the daily puzzles, at a fraction of the built-in dictionary's size."""
    from solver.wordlists.builtin import english_entries

    return "\n".join(e.word for e in english_entries() if e.zipf >= 3 and e.common and len(e.word) <= 9)


def lasting_paths(tour):
    """Reads whose replies depend on stored data alone. Jobs are pruned, so their results are read instead."""
    days = [f"daily/{tour.day}/{game}" for game in ("", "target/", "scrabble/", "octordle/")]
    club = f"clubs/{tour.keys['api:club']}"
    return [
        *("me/defaults/", "me/tokens/", "octordle/opener/", "history/", "history/missed/", "reports/", *days),
        *("daily/barred-words/", "dictionaries/tour/", "dictionaries/tour/versions/2/"),
        *("words/cat/?dictionary=tour", "words/?pattern=???&dictionary=tour@1"),
        # Not an added word's facts, which are borrowed from whichever dictionary is built in by then.
        "word-judge/?words=cat+dog+emu+yak&dictionary=tour",
        "refused-words/",
        "accepted-words/",
        *("site/", "dictionaries/own/", "words/?pattern=???&dictionary=own"),
        *("clubs/", f"{club}/table/?date={tour.day}&period=month", f"{club}/names/"),
        f"{club}/games/{tour.keys['api:scrabble-game-members']}/",
        f"scrabble/matches/{tour.keys['api:scrabble-rematch']}/",
        f"decks/{tour.keys['api:deck']}/words/",
        f"practice/{tour.keys['api:practice']}/",
        f"octordle/opener-searches/{tour.keys['api:opener-search']}/",
    ]


def record(case, scratch):
    from tests.servers import listening, wait_until
    from tests.sites import ROOT, Site
    from tests.tour import Tour
    from tests.upgrade.promises import documented, promises

    site = Site(scratch)
    site.manage("migrate")
    web = site.spawn(
        "-m", "gunicorn", "puzzlesite.wsgi", "--no-control-socket", f"--bind=127.0.0.1:{site.port}"
    )
    worker = site.spawn("-m", "celery", "-A", "puzzlesite", "worker", "--concurrency=1")
    try:
        wait_until(lambda: listening(site.port), 900)
        admin = site.user(staff=True)
        admin.upload("english", stand_in_dictionary())
        assert admin.patch("site/", json={"private_lists": True}).ok
        admin.upload("own", "koi\nzax\n", private=True)
        tour = Tour(admin, site.user())
        replies = {path: admin.get(path).json() for path in lasting_paths(tour)}
        promised = promises(admin.get("schema/?format=json").json())
    finally:
        for process in (web, worker):
            process.terminate()
            process.wait()
    site.manage("backup", scratch / "backup")
    case.mkdir()
    (case / "backup.sqlite3.xz").write_bytes(lzma.compress((scratch / "backup").read_bytes()))
    recorded = {"user": admin.name, "token": admin.headers["Authorization"].split()[1], "replies": replies}
    (case / "replies.json").write_text(json.dumps(recorded, ensure_ascii=False) + "\n")
    docs = user_docs(ROOT)
    (case / "promises.txt").write_text("\n".join(documented(promised, docs)) + "\n")
    (case / "examples.md").write_text(examples_in(docs))


if __name__ == "__main__":
    django.setup()
    with tempfile.TemporaryDirectory() as folder:
        record(CASES / sys.argv[1], Path(folder))
