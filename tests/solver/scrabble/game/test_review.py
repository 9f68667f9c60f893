import json

import pytest

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Lexicon
from solver.scrabble import Game, PlayFinder, Review, Ruleset
from solver.scrabble.game.gcg import decode_record, read_gcg
from solver.scrabble.game.importing import other_rules
from tests.solver.scrabble.boards import WORDS

PLAYERS = "#player1 ann Ann Ash\n#player2 bo Bo\n"


def review(events, head=PLAYERS):
    game = Game.from_gcg(head + events, Ruleset.named())
    return json.loads(json.dumps(Review(PlayFinder(Lexicon.build(WORDS)), game).run()))


def test_each_turn_is_set_beside_the_best_play():
    result = review(
        ">ann: AEINRST 8G RAIN +8 8\n#note so\nclose\n>bo: QUUVVWW I8 .Q +11 11\n>bo: (challenge) +5 16\n"
    )
    first = result["turns"][0]
    assert [(p["name"], p["final_score"]) for p in result["players"]] == [("Ann Ash", 8), ("Bo", 16)]
    assert (first["player"], first["played"], first["score"], first["note"]) == (
        "Ann Ash",
        "8G RAIN",
        8,
        "so\nclose",
    )
    assert first["choices"][0]["score"] == 66
    assert first["best"] == first["choices"][0]["notation"]
    assert 20 < first["equity_lost"] < 66 - 8
    assert {bingo["notation"].split()[1] for bingo in first["missed_bingos"]} == {"NASTIER", "RETAINS"}
    assert result["turns"][1]["totals"] == [8, 16]


def test_the_best_play_loses_nothing_even_if_it_runs_down():
    across, word = review(">ann: AEINRST - +0 0")["turns"][0]["best"].split()
    down = f"H{ord(across[1]) - ord('A') + 1} {word}"
    turn = review(f">ann: AEINRST {down.replace('H', 'h', 1)} +66 66")["turns"][0]
    assert (turn["best"], turn["equity_lost"], turn["missed_bingos"]) == (down, 0, [])


def test_a_withdrawn_play_leaves_the_board_and_counts_as_a_pass():
    result = review(">ann: AEINRST 8H NASTIRE +66 66\n>ann: AEINRST -- -66 0\n>bo: ACTVVWW 8H CAT +10 10\n")
    assert result["turns"][0]["withdrawn"]
    assert result["turns"][0]["equity_lost"] > 0
    assert result["turns"][1]["cgp"].startswith("15/" * 14)


@pytest.mark.parametrize(
    ("events", "warning"),
    [
        (">ann: ACT 8G CAT +10 10", "Partial racks on line 3"),
        (">ann: 8G CAT +10 10", "Partial racks on line 3"),
        (">ann: ACTVVWW 8G TAC +10 10", "Line 3: TAC is not in this dictionary."),
        (">ann: ACTVVWW 8G CAT +12 12", "Line 3: 8G CAT scores 10, but the record gives it 12."),
        (">ann: ACTVVWW 8G CAT +10 11", "Line 3: 0 +10 is 10, not 11."),
        (">ann: AUTVVWW 8G CAT +10 10", "Line 3: the rack AUTVVWW lacks C"),
        (">ann: ACTVVWW 1A CAT +15 15", "must cover the centre"),
        (">ann: ACTVVWW - +0 0\n>ann: ACTVVWW -- +0 0", "Line 4: there is no play to withdraw."),
        (">ann: ACTVVWW 8G CAT +10 10\n>ann: ACTVVWW -- -10 0", "Line 4: 8G CAT was withdrawn."),
    ],
)
def test_an_oddity_is_a_warning(events, warning):
    assert warning in " ".join(review(events)["warnings"])


def test_exchanges_passes_and_endings_are_read_without_warnings():
    events = ">a: ACTVVWW -VVWW +0 0\r\n>b: AEIOUUY -4 +0 0\r\n>a: ACTBDFG - +0 0\r\n"
    events += ">b: (time) -10 -10\r\n>a: (UY) +10 10"
    result = review(events, head="\ufeff#whatever 1\r\n")
    assert [turn["played"] for turn in result["turns"]] == ["-VVWW", "-4", "-"]
    assert [(p["name"], p["final_score"]) for p in result["players"]] == [("a", 10), ("b", -10)]
    assert result["warnings"] == []


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ("", "no turns"),
        ("hello", "Line 3 cannot be read"),
        (">ann: ACT 8G CAT +10 10\n\n>bo: ACT 8G", "Line 5 cannot be read"),
        (">cy: ACT 8G CAT +10 10", "Line 3 is a turn by “cy”"),
        (">ann: ACT 8N CAT +10 10", "Line 3: .* runs off the board"),
        (">ann: ACT 8Z CAT +10 10", "Line 3: .* not a square"),
        (">ann: ĘCT - +0 0", "Line 3: The rack has “Ę”"),
        (">ann: ABCDEFGH - +0 0", "Line 3: .* 8 tiles"),
        (">ann: ACT 8G CAT +10 10\n>bo: IT 8G IT +2 2", "Line 4: G8 already holds C"),
        (">ann: A - +0 0\n" * 301, "Line 303: That is past the limit"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_by_its_number(events, reason):
    with pytest.raises(PuzzleError, match=reason) as raised:
        review(events)
    assert raised.value.field == "file"


def test_two_players_of_one_nickname_take_turns():
    events = """>NoName: ACTVVWW 8G CAT +10 10
>NoName: SUUVVWW 8G ...S +6 6
>NoName: SUUVVWW -- -6 0
>NoName: ABDVVWW - +0 10
>NoName: SUUVVWW 8F S... +6 6
>NoName: (challenge) +5 11
>NoName: (time) -10 0
"""
    result = review(events, head="#player1 NoName No Name\n#player2 NoName No Name\n")
    assert [turn["seat"] for turn in result["turns"]] == [0, 1, 0, 1]
    assert [(p["name"], p["final_score"]) for p in result["players"]] == [("NoName", 0), ("NoName 2", 11)]
    assert result["warnings"] == ["Line 5: 8G CATS was withdrawn."]


def test_a_nickname_is_the_same_however_its_accent_is_written():
    result = review(">zoe\u0308: ACTVVWW 8G CAT +10 10", head="#player1 zoë Zoë\n#player2 bo Bo\n")
    assert result["turns"][0]["player"] == "Zoë"


def test_an_underscore_is_a_blank_but_alone_it_is_an_unknown_rack():
    events = ">ann: AC_VVWW 8G CAt +8 8\n>bo: _UUVVWW -_U +0 0\n>ann: _ 8G ...S +5 13\n"
    turns = review(events)["turns"]
    assert [(turn["rack"], turn["played"]) for turn in turns] == [
        ("ACVVWW?", "8G CAt"),
        ("UUVVWW?", "-U?"),
        ("S", "8G CAtS"),
    ]


def test_a_notes_line_may_start_like_a_turn_or_a_pragma():
    note = "so\n>50% wins\n> she said: no\n>bo: what a play\n#1 by far"
    turns = review(f">ann: ACTVVWW 8G CAT +10 10\n#note {note}\n>bo: QUUVVWW - +0 0")["turns"]
    assert [turn["note"] for turn in turns] == [note, ""]


def test_a_mistyped_turn_after_a_note_is_refused_and_not_lost():
    with pytest.raises(PuzzleError, match="Line 5 cannot be read"):
        review(">ann: ACTVVWW 8G CAT +10 10\n#note so\n>bo: SUUVVWW 8G ...S")


@pytest.mark.parametrize(
    ("pragma", "warned"),
    [
        ("#game-type classic", False),
        ("#board-layout CrosswordGame", False),
        ("#tile-distribution english", False),
        ("#game-type wordsmog", True),
        ("#board-layout SuperCrosswordGame", True),
        ("#tile-distribution french", True),
    ],
)
def test_a_record_of_another_game_is_a_warning(pragma, warned):
    name, value = pragma.split()
    warning = f"The record has {name} “{value}”, but is read as Scrabble with the English tiles."
    assert other_rules(read_gcg(f"{pragma}\n{PLAYERS}"), Ruleset.named()) == [warning] * warned


def test_a_play_off_the_board_is_traced_to_the_records_larger_one():
    with pytest.raises(PuzzleError, match=r"not a square.*SuperCrosswordGame"):
        review("#board-layout SuperCrosswordGame\n>ann: ACTVVWW 18K CAT +10 10")


@pytest.mark.parametrize(
    ("declared", "name"), [("ISO-8859-2", "Łukasz"), ("windows-1251", "Юля"), ("latin1", "Ã©")]
)
def test_a_declared_encoding_is_honoured(declared, name):
    text = f"#character-encoding {declared}\r\n#player1 a {name}\r\n"
    assert decode_record(text.encode(declared), LANGUAGES["english"]) == text


@pytest.mark.parametrize(
    ("declared", "reason"),
    [
        ("UTF-8", "Line 2 of the file is not utf-8"),
        *((name, "not a known encoding") for name in ("rot13", "punycode", "undefined", "runes")),
    ],
)
def test_a_wrongly_declared_encoding_is_refused(declared, reason):
    with pytest.raises(PuzzleError, match=reason):
        decode_record(
            f"#character-encoding {declared}\n#player1 a Zoë\n".encode("latin-1"), LANGUAGES["english"]
        )


def test_a_record_may_end_in_ctrl_z():
    data = b"#player1 a A\r\n#player2 b B\r\n>a: AEINRST 8D RETAINS +66 66\r\n\x1a"
    assert len(read_gcg(decode_record(data, LANGUAGES["english"])).events) == 1
