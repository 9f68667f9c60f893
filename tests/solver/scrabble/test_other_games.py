"""Wordfeud's languages, and Crossplay."""

from pathlib import Path

import numpy as np
import pytest

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.scrabble import RULESETS, PlayFinder, Position, Ruleset, self_play, simulate, solve_rack
from solver.scrabble.game.levels import LOOKS_AHEAD, Computer
from solver.wordlists import ImportOptions, read_wordlist
from solver.wordlists.builtin import english
from tests.solver.scrabble.boards import built_in

EMPTY = "/".join(["15"] * 15)
TURKISH = Wordbook.build(["kız", "iz", "ılık", "ilik"], LANGUAGES["turkish"])


@pytest.mark.parametrize(
    ("language", "rack", "play", "scores"),
    [
        # Z 4 on a double letter, E 1, B 3, R 2, A 1, doubled. Wordfeud has Z 5 on a double word, and B 4.
        ("dutch", "ZEBRAXX", "8D ZEBRA", {"scrabble": 30, "wordfeud": 26}),
        # S 1, J 7, Ö 4, doubled. Wordfeud has no premium at the centre.
        ("swedish", "SJÖ", "8G SJÖ", {"scrabble": 24, "wordfeud": 12}),
    ],
)
def test_debians_list_imports_and_scores_a_known_play(language, rack, play, scores):
    path = Path("/usr/share/dict", language)
    if not path.exists():
        pytest.skip(f"w{language} is not installed")
    book = read_wordlist(path.read_bytes(), ImportOptions(language=language)).wordbook
    assert len(book.lexicon) > 100_000
    for ruleset, score in scores.items():
        finder = PlayFinder(book.lexicon, Ruleset.named(ruleset, book.language))
        position = Position.from_cgp(f"{EMPTY} {rack}/ 0/0 0", finder.rules.tiles)
        assert {each.notation: each.score for each in finder.plays(position)}[play] == score


def test_every_games_own_tiles_are_a_whole_bag_in_the_languages_alphabet():
    bags = {}
    for code in RULESETS.keys() - {"scrabble"}:
        for language in LANGUAGES.values():
            if not (rules := Ruleset.named(code, language)).borrows_tiles:
                assert set("".join(rules.tiles.letters)) <= set(language.letters)
                bags[code, language.code] = rules.tiles.counts.total()
    assert len(bags) == 11
    assert {name: size for name, size in bags.items() if size != 104} == {
        ("wordfeud", "german"): 102,
        ("crossplay", "english"): 100,
    }


@pytest.mark.parametrize(
    ("typed", "word"), [("KIZ", "kız"), ("İZ", "iz"), ("I\u0307Z", "iz"), ("Kâğıt", "kağıt")]
)
def test_turkish_capitals_are_read_as_turks_write_them(typed, word):
    assert LANGUAGES["turkish"].fold(typed) == word


def test_a_turkish_list_in_capitals_and_its_old_encoding_is_read():
    data = "KIZ\nİZ\nILIK\nİLİK\nŞİŞ\nĞÜÇ\n".encode("cp1254")
    words = set(read_wordlist(data, ImportOptions(language="turkish")).wordbook.lexicon)
    assert words == {"kız", "iz", "ılık", "ilik", "şiş", "ğüç"}


def test_the_two_turkish_is_are_two_tiles():
    assert [(word.word, word.score) for word in solve_rack(TURKISH, "KIZ").words] == [("kız", 7)]
    assert [(word.word, word.tiles) for word in solve_rack(TURKISH, "iz").words] == [("iz", ("İ", "Z"))]
    finder = PlayFinder(TURKISH.lexicon, Ruleset.named("scrabble", TURKISH.language))
    position = Position.from_cgp(f"{EMPTY} İLK?/ 0/0 0", finder.rules.tiles)
    assert finder.read_play(position, "8h ilik").notation in {"8H İLiK", "8H iLİK"}
    with pytest.raises(PuzzleError, match="KİL is not in this dictionary"):
        finder.read_play(position, "8H KİL")


def test_crossplay_has_its_own_board_values_and_bonus():
    finder = built_in("crossplay")
    # B 4, on a double word; then L 2 on a double letter, A, N, K 6, E, and T on a double letter.
    assert finder.read_play(Position().with_rack("BLANKET"), "8D BLANKET").score == 2 * (16 + 1 + 1) + 40
    assert solve_rack(english(), "K???", ruleset="crossplay").words[0].score == 6


def test_crossplays_very_last_turn_goes_by_score():
    finder = built_in("crossplay")
    position = self_play(finder, 1).positions()[-1]
    top = finder.plays(position)[0].score
    assert finder.best(position).score == finder.best(position).equity == top
    assert Computer(finder, english(), LOOKS_AHEAD).choose(position, np.random.default_rng(0)).score == top
    assert simulate(finder, position)[0].play.score == top
