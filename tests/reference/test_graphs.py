import hashlib
import json

import pytest

from solver.errors import PuzzleError
from solver.wordlists import ImportOptions, read_wordlist


@pytest.mark.parametrize("name", ["twl06.kwg", "nwl23.dawg", "nwl20.dwg"])
def test_another_programs_graph_gives_exactly_its_words(reference, name):
    index = map(json.loads, (reference / "graphs" / "index.jsonl").read_text().splitlines())
    [right] = [each for each in index if each["file"] == name]
    data = (reference / "graphs" / name).read_bytes()
    words = sorted(read_wordlist(data, ImportOptions()).wordbook.lexicon)
    assert len(words) == right["word_count"]
    assert hashlib.sha256("\n".join(words).encode()).hexdigest() == right["sha256"]
    for size in (len(data) // 2, len(data) - 28, len(data) - 1):
        with pytest.raises(PuzzleError, match="cut off"):
            read_wordlist(data[:size], ImportOptions())


def test_a_kwg_in_the_wrong_language_is_refused(reference):
    with pytest.raises(PuzzleError, match="only 26 letters, so it is not in German"):
        read_wordlist((reference / "graphs" / "twl06.kwg").read_bytes(), ImportOptions("german"))
