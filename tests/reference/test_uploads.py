import hashlib
import json

import pytest

from solver.lexicon.textgraph import write_text_graph
from tests.solver.wordlists.reading import read
from tests.solver.wordlists.ways import WAYS


@pytest.fixture(scope="module")
def uploads(reference):
    folder = reference / "uploads"
    rows = [json.loads(line) for line in (folder / "index.jsonl").read_text().splitlines()]
    assert rows
    return [(row, (folder / row["file"]).read_bytes()) for row in rows]


def digest(imported):
    return hashlib.sha256("\n".join(sorted(imported.wordbook.lexicon)).encode()).hexdigest()


def test_every_sample_upload_gives_exactly_its_words(uploads):
    for row, data in uploads:
        imported = read(data, **row["options"])
        assert (imported.report.word_count, digest(imported)) == (row["word_count"], row["sha256"]), row[
            "file"
        ]


def test_the_sample_uploads_give_the_same_words_when_saved_in_other_ways(uploads):
    lists = [list(read(data, **row["options"]).wordbook.lexicon) for row, data in uploads]
    # Upper case cannot be undone for ß.
    lists = [words for words in lists if "ß" not in "".join(words)]
    for at, (way, save) in enumerate(WAYS.items()):
        words = lists[at % len(lists)]
        assert set(read(save(words), language="other").wordbook.lexicon) == set(words), way


@pytest.mark.parametrize(
    ("name", "language", "count"),
    [
        ("enable", "english", 172_823),
        ("icelandic-common", "icelandic", 117_588),
        ("octordle-all", "english", 12_972),
    ],
)
def test_the_reference_lists_lose_no_word(reference, name, language, count):
    data = (reference / "words" / f"{name}.txt").read_bytes()
    assert read(data, language=language, min_length=1).report.word_count == count


def test_twl06_exports_as_a_text_graph_and_comes_back(reference):
    lexicon = read((reference / "words/twl06.txt").read_bytes()).wordbook.lexicon
    lines = list(write_text_graph(lexicon))
    assert (len(lexicon), len(lines)) == (178_691, 29_691)
    assert list(read("".join(lines)).wordbook.lexicon) == list(lexicon)
