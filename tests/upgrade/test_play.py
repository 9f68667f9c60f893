"""Release 1.1.0's daily play: guests, late days, hints, pasted results and deleted entries."""

import json
from pathlib import Path

import pytest

from tests.upgrade.test_upgrade import as_it_was, restored

CASE = Path(__file__).parent / "play-1.1.0"
READ = """
import json
from tests.upgrade.record_play import replies
print(json.dumps(replies({paths})))
"""


@pytest.mark.database
def test_histories_streaks_statistics_and_tables_are_the_same(new_site, tmp_path):
    then = json.loads((CASE / "replies.json").read_text())
    site = restored(CASE, new_site, tmp_path)
    site.manage("migrate")
    now = json.loads(site.console(READ.format(paths={name: list(then[name]) for name in then})))
    site.console.close()
    for name in then:
        for path, reply in then[name].items():
            assert as_it_was(now[name][path], reply) == reply, (name, path)
