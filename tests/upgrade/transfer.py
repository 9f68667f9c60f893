"""Puts a release's SQLite backup into PostgreSQL, as that release would have stored it there."""

import sqlite3
from contextlib import closing

import psycopg

MIGRATE_TO = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({targets})
"""


def transfer(backup, site):
    with closing(sqlite3.connect(backup)) as old:
        last = old.execute("SELECT app, max(name) FROM django_migrations GROUP BY app").fetchall()
        site.console(MIGRATE_TO.format(targets=last))
        listed = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {name for (name,) in listed} - {"sqlite_sequence", "django_migrations"}
        with psycopg.connect(site.environment["DATABASE_URL"], options="-c timezone=UTC") as new:
            new.execute(f"TRUNCATE {', '.join(tables)}")
            for table in tables:
                _copy(old.execute(f"SELECT * FROM {table}"), table, new)


def _copy(rows, table, new):
    columns = [column[0] for column in rows.description]
    quoted = ", ".join(f'"{name}"' for name in columns)
    with new.cursor().copy(f"COPY {table} ({quoted}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    if "id" in columns:
        [sequence] = new.execute("SELECT pg_get_serial_sequence(%s, 'id')", [table]).fetchone()
        if sequence:
            new.execute(f"SELECT setval(%s, max(id)) FROM {table}", [sequence])
