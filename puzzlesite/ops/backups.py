"""A backup is one dump of the database, which is the site's only state, in the database's own format."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from solver.arrayfile import replacing

MAGIC = {"sqlite": b"SQLite format 3\0", "postgresql": b"PGDMP"}
# Every backup of a site has this table.
OUR_TABLE = "dictionaries_version"


def back_up(path: Path) -> None:
    """One moment's snapshot, taken without stopping writers. The file appears only once it is whole."""
    if connection.vendor == "sqlite" and path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise CommandError("That is the database itself. Name another file.")
    if OUR_TABLE not in connection.introspection.table_names():
        raise CommandError("This database has no site in it. Check PUZZLESITE_DATA or DATABASE_URL.")
    with replacing(path) as draft:
        os.fchmod(draft.fileno(), 0o600)
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [draft.name])
        else:
            _run_client("pg_dump", "--format=custom", f"--file={draft.name}")
        os.fsync(draft.fileno())


def restore(path: Path) -> None:
    """Replace the whole database in one transaction. A backup that cannot be read changes nothing."""
    with path.open("rb") as file:
        if not file.read(16).startswith(MAGIC[connection.vendor]):
            raise CommandError(
                f"{path} is not a backup from {connection.display_name}, which this site uses."
            )
    if connection.vendor == "sqlite":
        _restore_sqlite(path)
    else:
        _restore_postgresql(path)


def _restore_sqlite(path: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as backup:
        try:
            [verdict] = backup.execute("PRAGMA integrity_check(1)").fetchone()
            backup.execute(f"SELECT 1 FROM {OUR_TABLE}")
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        if verdict != "ok":
            raise CommandError(f"{path} is damaged, or is not a backup of this site: {verdict}")
        backup.backup(connection.connection)


def _restore_postgresql(path: Path) -> None:
    if OUR_TABLE not in _run("pg_restore", "--list", str(path)):
        raise CommandError(f"{path} is not a backup of this site.")
    # Every table goes, or one from a later release would be in the way of its own migration.
    tables = ", ".join(map(connection.ops.quote_name, connection.introspection.table_names()))
    clear = [f"--command=DROP TABLE {tables} CASCADE"] if tables else []
    with tempfile.NamedTemporaryFile() as script:
        _run("pg_restore", "--no-owner", "--no-acl", f"--file={script.name}", str(path))
        _skip_unknown_settings(Path(script.name))
        strict = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
        _run_client("psql", *strict, *clear, f"--file={script.name}")


def _skip_unknown_settings(script: Path) -> None:
    """A client that is newer than the server opens with settings that the server would refuse."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_settings")
        known = {name.encode() for (name,) in cursor.fetchall()}
    with script.open("r+b") as file:
        opening = list(takewhile(lambda line: not line.startswith(b"-- Name:"), file))
        file.seek(0)
        for line in opening:
            unknown = line.startswith(b"SET ") and line.split()[1] not in known
            # A comment of the same length, so that the rest of the file need not move.
            file.write(line.replace(b"SET", b"---", 1) if unknown else line)


def _run_client(program: str, *options: str) -> None:
    """Run a PostgreSQL program on this site's database. The password goes by the environment."""
    (_psql, *arguments), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, options
    )
    _run(program, *arguments, **secrets or {})


def _run(program: str, *arguments: str, **environment: str) -> str:
    try:
        done = subprocess.run(
            [program, *arguments], env=os.environ | environment, capture_output=True, text=True
        )
    except FileNotFoundError:
        raise CommandError(
            f"{program} is not installed. It comes with PostgreSQL's client programs."
        ) from None
    if done.returncode:
        raise CommandError(done.stderr.strip())
    return done.stdout
