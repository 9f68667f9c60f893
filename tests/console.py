"""Runs each line of its input as Python inside a site, which spares each snippet the start of Django.

Lines are JSON both ways: the code in, and what it printed or raised out.
"""

import io
import json
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache

import django
from django.contrib.auth.hashers import make_password
from django.db import connection

import puzzlesite  # noqa: F401

# Hashing is slow on purpose, and every test user has the same password.
hashed = cache(make_password)


def run(code):
    try:
        with redirect_stdout(io.StringIO()) as printed:
            exec(code, {"hashed": hashed})
        return {"printed": printed.getvalue()}
    except Exception:
        return {"raised": traceback.format_exc()}
    finally:
        # A test may replace the database before the next snippet.
        connection.close()


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(json.dumps(run(json.loads(line))), flush=True)
