"""A site with something to write on every page, which can be put back as it was after each write."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

from puzzlesite.scrabble.examples import POSITION
from tests.tour import Tour

# These change by themselves, or with signing in.
RESTLESS_TABLES = {
    "django_session",
    "accounts_receipt",
    "jobs_part",
    "jobs_worker",
    "scrabble_uptime",
    "sqlite_sequence",
}
RESTLESS_COLUMNS = {"last_login", "updated_at", "revision"}


class Stage:
    def __init__(self, site):
        self.site, self.admin, self.folder = site, site.user(staff=True), site.folder / "data"
        site.user(staff=True)  # The only admin could not close their account.
        self.tour = Tour(self.admin, site.user())
        self.day = date.fromisoformat(self.tour.day)
        self.yesterday = self.day - timedelta(days=1)
        preview = self.admin.post(
            "dictionaries/", data={"slug": "draft", "publish": False}, files={"file": "cat"}
        )
        preview = self.admin.finished(preview)
        self.admin.patch("site/", json={"private_lists": True})
        self.admin.upload("own", b"cat\n", private=True)
        # A language's menu is shown to whoever has chosen one, even where the site has no other.
        for table in ("accounts_user", "clubs_club"):
            self.run(f"UPDATE {table} SET language = 'english'")
        self.spoiler = site.user()
        self.typed = {"/": {"word": "quack", "#accepted-word": "quaxle"}}
        for stop in self.tour.stops:
            self.typed |= stop.typed(self)
        # With no worker, a job stays as a page left it.
        site.stop()
        site.start(workers=0)
        waiting, cancelled, failed = (
            self.tour.post("octordle/opener-trials/", words=[w]) for w in ("crane", "audio", "stare")
        )
        self.tour.post(f"jobs/{cancelled['id']}/cancel/")
        self.run(
            "UPDATE jobs_job SET state = 'failed', finished_at = created_at WHERE id = ?",
            failed["id"].replace("-", ""),
        )
        self.pages = [
            # First, since there is nothing to look ahead from on an empty board.
            f"/scrabble/board/?cgp={POSITION}",
            *self.tour.pages(),
            *(f"/jobs/{job['id']}/" for job in (preview, waiting, cancelled)),
            f"/daily/{self.yesterday}/target/",
            "/dictionaries/draft/",
            "/octordle/openers/?words=crane",
        ]
        self.saved = sqlite3.connect(":memory:")
        with self.database() as live:
            live.backup(self.saved)

    def answer(self, day, game):
        """A move that the puzzle of that day will take."""
        return self.spoiler.post(f"daily/{day}/{game}/reveal/").json()["answers"][-1]

    def database(self):
        return closing(sqlite3.connect(self.folder / "puzzlesite.sqlite3", timeout=30, isolation_level=None))

    def run(self, sql, *values):
        with self.database() as live:
            live.execute(sql, values)

    def reset(self):
        (self.folder / "clock").unlink(missing_ok=True)
        with self.database() as live:
            self.saved.backup(live)

    def stop_clock(self, moment):
        (self.folder / "next").write_text(moment.isoformat())
        (self.folder / "next").replace(self.folder / "clock")

    def stored(self):
        """Every row of the database, but for its files."""
        rows = set()
        with self.database() as live:
            tables = {name for (name,) in live.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            for table in tables - RESTLESS_TABLES:
                described = live.execute(
                    "SELECT name FROM pragma_table_info(?) WHERE type != 'BLOB'", [table]
                )
                columns = ", ".join(f'"{name}"' for (name,) in described if name not in RESTLESS_COLUMNS)
                rows |= {(table, *row) for row in live.execute(f"SELECT {columns} FROM {table}")}
        return rows
