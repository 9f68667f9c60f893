"""Empty, huge, deeply nested and non-Latin values, put in turn into each field of each endpoint."""

import json
import re

from puzzlesite.scrabble.examples import POSITION, RECORD

TEXTS = ["", "a" * 3000, "?" * 15, "*?" * 20, "日本語のことば", "\u202e😀\u0301", "\0", "-1", "9" * 30]
VALUES = [
    *TEXTS,
    "a" * 900_000,
    "\ud800",
    None,
    -1,
    10**30,
    [],
    ["abcde"] * 50_000,
    json.loads("[" * 200 + "]" * 200),
    {},
]
# Sound values for the other fields, so that the odd one gets past their checks.
SOUND = {
    "letters": "wdparupne",
    "rack": "retains",
    "cgp": POSITION,
    "notation": "8D WORD",
    "word": "crane",
    "name": "Odd",
    "game": "target",
    "input": {"letters": "wdparupne"},
    "size": 1,
    "answers": ["crane"],
    "guesses": ["crane"],
    "dictionary": "english",
    "accept": False,
    "text": RECORD,
}


def odd_requests(schema, day):
    """Each as a method, a path and keyword arguments for `requests`."""
    for template, operations in schema["paths"].items():
        path = template.replace("{day}", day).replace("{game}", "target").replace("{slug}", "english")
        path = re.sub("{word}", "%E6%97%A5%00" * 300, path)
        for method, operation in operations.items():
            if "{" in path or method == "delete":
                continue
            query = [each for each in operation.get("parameters", []) if each["in"] == "query"]
            sound = {q["name"]: SOUND.get(q["name"], "crane") for q in query if q.get("required")}
            for name in (each["name"] for each in query):
                yield from ((method, path, {"params": sound | {name: text}}) for text in TEXTS)
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                shape = schema["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]]
                sound = {name: SOUND.get(name, ["crane"]) for name in shape.get("required", [])}
                for name in shape["properties"]:
                    yield from ((method, path, {"json": sound | {name: value}}) for value in VALUES)
