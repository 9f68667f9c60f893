import ast
import copy
import json
import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from string import Formatter

import numpy as np
import pytest

from solver.errors import PuzzleError
from solver.messages import Catalogue, Decoder, Sentence, paragraph, sentences, to_json
from solver.messages.scrabble import Say
from solver.target import Refusal
from solver.wordlists.packaged import PACKAGES

ROOT = Path(__file__).parents[2]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text()
    for package in ("solver", "puzzlesite")
    for path in (ROOT / package).rglob("*.py")
}
CATALOGUES = {path: source for path, source in SOURCES.items() if "class Say(Catalogue)" in source}
PROSE = re.compile(r"[A-Za-z]{2}[,.:;]? +([a-z]{2}|a |\{\})|\{\}[,.:;]? +[a-z]{2}|^[A-Z][a-z]+[.?]$")
# These are for programmers, or are patterns.
NOT_SHOWN = {"AssertionError", "IndexError", "ValueError", "re.compile"}
# The words of a file's format or of a credit, or values that programs compare.
NOT_SENTENCES = {
    "solver/decoding.py": {"unexpected end of data", "truncated data"},
    "solver/octordle/openers/ranking.py": {
        "all openers that the criteria allow",
        "openers that use the commonest letters once each",
    },
    "solver/scrabble/game/gcg.py": {"Played with the dictionary ", "Kept by Puzzlesite: "},
    "solver/target/grid.py": {refusal.value for refusal in Refusal},
    "solver/wordlists/annotations.py": {r"a form of \1"},
    "solver/wordlists/formats/columns.py": {"word form", "word list"},
    "solver/wordlists/packaged.py": {PACKAGES["icelandic"].source},
    "solver/wordlists/shapes.py": {"more words", "something about that word"},
}
WRITE_GCG = ("solver/scrabble/game/exporting.py", "solver/scrabble/game/standins.py")
# They are given a sentence, and fill it in.
FILLERS = ("solver/errors.py", "solver/wordlists/limits.py", "solver/wordlists/formats/scripts.py")


def prose_in(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():
            return []
        case ast.Call(function) if ast.unparse(function) in NOT_SHOWN:
            return []
        case ast.Constant(str(text)):
            return [text] if PROSE.search(text) else []
        case ast.JoinedStr(parts):
            text = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
            if PROSE.search(text):
                return [text]
    return [text for child in ast.iter_child_nodes(node) for text in prose_in(child)]


def test_the_solver_has_no_english_outside_its_catalogues():
    found = {
        path: set(prose_in(ast.parse(source)))
        for path, source in SOURCES.items()
        if path.startswith("solver/") and path not in (*CATALOGUES, *WRITE_GCG)
    }
    assert {path: prose for path, prose in found.items() if prose} == NOT_SENTENCES


@pytest.mark.parametrize(
    "code",
    [
        'raise PuzzleError("rack", "The rack is empty.")',
        'raise PuzzleError("rack", "Impossible.")',
        'warnings.append(f"{word} is {state}.")',
        'Say.on_line(line=1, problem=f"Row {number}")',
        'reason = f"{count} tiles"',
    ],
)
def test_a_bare_sentence_or_a_piece_of_one_would_be_found(code):
    assert prose_in(ast.parse(code))


def test_no_two_sentences_have_one_code():
    for source in CATALOGUES.values():
        names = Counter(re.findall(r"^    (\w+) = ", source, re.MULTILINE))
        assert [name for name, count in names.items() if count > 1] == []
    with pytest.raises((TypeError, RuntimeError)):  # Before 3.12, Python wraps the first in the second.
        type("Again", (Catalogue,), {"area": "scrabble", "game_over": Sentence("Over.")})


def parameters_of(sentence):
    pieces = [*Formatter().parse(sentence.singular), *Formatter().parse(sentence.plural)]
    return {name for _, name, _, _ in pieces if name} | ({"count"} if sentence.plural else set())


def keywords_by_function(path):
    calls = [node for node in ast.walk(ast.parse(SOURCES[path])) if isinstance(node, ast.Call)]
    return {call.func: {keyword.arg for keyword in call.keywords} for call in calls}


def uses():
    """Each mention of a sentence, and the sets of parameters that it may be given there."""
    filled = [keywords for path in FILLERS for keywords in keywords_by_function(path).values() if keywords]
    for path, source in SOURCES.items():
        if imported := re.search(r"^from (\S+) import Say$", source, re.MULTILINE):
            catalogue, given = __import__(imported[1], fromlist=["Say"]).Say, keywords_by_function(path)
            called = {(function.lineno, function.col_offset): each for function, each in given.items()}
            indirect = [each for function, each in given.items() if "Say." not in ast.unparse(function)]
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "Say":
                    direct = called.get((node.lineno, node.col_offset))
                    yield getattr(catalogue, node.attr), indirect + filled if direct is None else [direct]


def test_every_sentence_is_used_and_is_given_the_parameters_that_it_names():
    used = list(uses())
    assert [sentence.code for sentence, given in used if parameters_of(sentence) not in given] == []
    by_name = {"any.paragraph", *(f"target.{refusal.name.lower()}" for refusal in Refusal)}
    assert sentences().keys() - {sentence.code for sentence, _ in used} == by_name


NESTED = paragraph(
    Say.on_line(line=np.int64(3), problem=Say.words_unknown(words=("QI", "ZA"), count=2)), "", "As it was."
)


def test_a_message_reads_as_its_english_sentence():
    assert (
        str(PuzzleError("", NESTED)) == NESTED == "Line 3: QI and ZA are not in this dictionary. As it was."
    )


@pytest.mark.parametrize(
    "trip",
    [
        copy.deepcopy,
        lambda value: pickle.loads(pickle.dumps(value)),
        lambda value: json.loads(json.dumps(to_json(value)), cls=Decoder),
    ],
)
def test_a_message_keeps_its_code_and_parameters_when_it_is_copied_pickled_or_written_as_json(trip):
    [back] = trip({"warnings": [NESTED]})["warnings"]
    problem = back.params["sentences"][0].params["problem"]
    assert back == NESTED
    assert (problem.code, problem.params) == ("scrabble.words_unknown", {"words": ["QI", "ZA"], "count": 2})


def test_a_program_can_read_a_message_without_importing_its_catalogue():
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    printed = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(NESTED), cwd=ROOT)
    assert printed.decode().strip() == NESTED


def test_a_parameter_stays_text_and_is_fit_to_store():
    assert Say.turn_of(player="{player} %s\0") == "It is the turn of {player} %s\ufffd."
    assert len(Say.turn_of(player="x" * 10_000)) < 300
