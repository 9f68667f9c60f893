"""Whatever the file, a reader gives sound words or a refusal."""

import dataclasses
import gzip
import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from tests.solver.wordlists.reading import read
from tests.solver.wordlists.test_unpacking import PACKERS
from tests.solver.wordlists.ways import WAYS

WORDS = ["ant", "bee", "cat", "dog", "emú", "fox", "gnu", "hen", "word"]
FILES = [
    *(save(WORDS).encode() for save in WAYS.values()),
    *(pack(b"cat\ndog\n") for pack in PACKERS[1:3] + PACKERS[4:]),
    gzip.compress(b"cat\ndog\n", mtime=0),
    b"ca:2_do:3_ea:2\nr|s:0_t|s:0\n|_g|s:0_ne:0\n",
]
PIECES = [
    *"\n\n\n\t ,;:|_\"'`[]{}()#/\\=<>-.\u0301\u200b",
    *(
        "cat",
        "DOG",
        "Emu",
        "word",
        "count",
        "definition",
        "0",
        "1",
        "2",
        "1e999",
        "²",
        "answers = ",
        "\\ud800",
        "\\u0000",
    ),
]
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "language": st.sampled_from(list(LANGUAGES)),
        "column": st.sampled_from(["1", "2", "word", "all"]),
        "encoding": st.sampled_from(["utf-8", "latin-1", "utf-7"]),
        "list": st.just("answers"),
        "min_length": st.just(1),
    },
)
pieced = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode())
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([*WORDS, "", "a pet"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["word", "words", "answers", "count", "columns", "data", "1", "cat"]), inner
        )
    ),
    max_leaves=12,
)


@st.composite
def damaged(draw):
    file = draw(st.sampled_from(FILES))
    start = draw(st.integers(0, len(file)))
    return file[:start] + draw(pieced | st.binary(max_size=3)) + file[draw(st.integers(start, len(file))) :]


def test_no_bytes_crash_a_reader():
    accepted = []

    @settings(max_examples=600)
    @given(st.binary() | st.text().map(str.encode) | pieced | damaged() | values.map(json.dumps), OPTIONS)
    def try_reading(file, options):
        with suppress(PuzzleError):
            imported = read(file, **options)
            book, report = imported.wordbook, imported.report
            assert 0 < report.word_count == len(book.entries(list(book.lexicon)))
            assert report.entries == report.word_count + sum(each.count for each in report.dropped)
            as_json = json.dumps(dataclasses.asdict(report), ensure_ascii=False).encode()
            assert b"\\u0000" not in as_json.replace(b"\\\\", b"")
            accepted.append(file)

    try_reading()
    assert len(accepted) >= 60
