"""Adding a group chat to a club on a running site, and then adding it again."""

import tempfile
import time
from datetime import date
from operator import itemgetter

from tests.chats import STYLES, group_chat, written, zipped
from tests.sites import Client, Site


def seconds_to_add(owner: Client, club: int, export: bytes) -> tuple[float, dict[str, int]]:
    start = time.perf_counter()
    reply = owner.post(f"clubs/{club}/chat/", files={"file": export})
    reply.raise_for_status()
    return time.perf_counter() - start, reply.json()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(folder, workers=0) as site:
        for length in 5000, 30_000:
            messages, _scores = group_chat(length, date(2026, 3, 14))
            for name, style in STYLES.items():
                owner, export = site.user(), zipped({"_chat.txt": written(messages, style)})
                clubs = [owner.post("clubs/", json={"name": name}).json()["id"] for _round in range(3)]
                new, report = min((seconds_to_add(owner, club, export) for club in clubs), key=itemgetter(0))
                again = min(seconds_to_add(owner, club, export)[0] for club in clubs)
                print(
                    f"{length:6,} messages, {name:20} {report['added']:6,} results in {new:.2f} s, "
                    f"and {again / new:.2f} of that the second time"
                )


if __name__ == "__main__":
    main()
