from collections import Counter
from dataclasses import replace

import pytest

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from solver.scrabble import RULESETS, Game, Review, Ruleset
from solver.scrabble.game import corrections
from solver.scrabble.game.catching_up import begin_at, move_on
from solver.scrabble.game.gcg import read_gcg
from solver.scrabble.game.turn import MOVES
from tests.solver.scrabble.boards import built_in, position
from tests.solver.scrabble.game.games import NAMES, kept, played_out, read_back, three_players

# MAGPIE and macondo refuse any other.
PRAGMAS_OF_OTHERS = {
    "character-encoding",
    "player1",
    "player2",
    "title",
    "description",
    "note",
    "rack1",
    "rack2",
}


def taken_up_late(turns=12):
    late = played_out(3, turns=turns).seen_by(0).position(0)
    game = begin_at(kept(), late)
    game.play(built_in().best(late).notation)
    return game


def then(game, *steps):
    for step in steps:
        step(game)
    return game


GAMES = {
    "no turns": kept,
    "a whole game": lambda: played_out(0),
    "a whole game with no racks": lambda: kept(*(turn.notation for turn in played_out(0).entered)),
    "a game in play": lambda: played_out(1, turns=8).seen_by(0),
    "unknown racks": lambda: kept("8G CAT", "-", "-3", "G8 COW", "--", "-QV"),
    "the other player first": lambda: kept(("8G CAT", 1), "G8 COW"),
    "twice in a row": lambda: kept("8G CAT", ("G8 COW", 0)),
    "a position": taken_up_late,
    "unknown scores": lambda: begin_at(kept(), position({8: "6CAT6"})),
    "an empty position": lambda: begin_at(kept(), position(rest="5/7 0")),
    "a leap": lambda: move_on(kept("8G CAT"), built_in(), position({8: "6DOG6"}, rest="3/4 0")),
    "a bonus": lambda: kept("8G CAT", "(challenge)"),
    "rulings at the end": lambda: then(
        played_out(0), lambda g: g.play("(challenge)"), lambda g: g.play("(time)")
    ),
    "a resignation": lambda: then(played_out(1, turns=3), lambda game: game.resign(0)),
    "ended early": lambda: then(played_out(1, turns=3), Game.stop),
    "Wordfeud": lambda: played_out(1, "wordfeud", turns=3),
    "a board of its own": lambda: Game(
        Ruleset.named("wordfeud").with_premiums("/".join(["T14"] * 15)), NAMES
    ),
    "three players": lambda: kept("8G CAT", "G8 COW", "-", names=("a", "b: c", "b_c")),
    "racks awaited": three_players,
    "racks counted": lambda: then(three_players(), lambda game: corrections.set_racks(game, ["OQV"])),
}
each_game = pytest.mark.parametrize("make", GAMES.values(), ids=GAMES)


@each_game
def test_an_export_reads_back_to_the_same_game(make):
    game = make()
    assert (read_back(game), read_back(game).turns) == (game, game.turns)


@each_game
def test_an_export_has_what_other_programs_need(make):
    """Only pragmas that they know, a rack on every line, the players in order, and totals that add up."""
    game = make()
    text = game.to_gcg("A game")
    pragmas = {line[1:].split()[0] for line in text.splitlines() if line[0] == "#"}
    assert pragmas - {"player3"} <= PRAGMAS_OF_OTHERS
    events, totals = read_gcg(text).events, Counter()
    moves = [event for event in events if event.kind in MOVES]
    assert [move.player for move in moves] == [number % len(game.names) for number in range(len(moves))]
    for event in events:
        totals[event.player] += event.score
        assert event.total == totals[event.player]
        assert (event.rack or event.kind == "tiles_left") and not event.action[1:].isdecimal()


def test_a_bonus_comes_before_the_tiles_left_and_a_penalty_after():
    events = read_gcg(GAMES["rulings at the end"]().to_gcg()).events
    assert [event.kind for event in events[-4:]] == ["play", "challenge", "tiles_left", "time"]


def test_an_export_names_tiles_that_are_not_english():
    game = Game(Ruleset.named("scrabble", LANGUAGES["french"]), NAMES)
    assert "\n#tile-distribution french\n" in game.to_gcg()
    assert read_back(game) == game


def test_a_record_that_names_no_tiles_is_read_with_a_set_that_has_its_letters():
    assert Game.from_gcg(">a: ŻÓŁW 8E ŻÓŁW +28 28").rules.tiles.name == "Polish"


def test_a_note_cannot_pass_for_a_pragma_or_a_turn():
    game = kept("8G CAT")
    game.entered = (replace(game.entered[0], note="my #idea\nwas >Bo: A - +0 0"),)
    assert ("#idea" in game.to_gcg(), ">Bo" in game.to_gcg(), read_back(game)) == (False, False, game)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_end_of_each_game_reads_back(ruleset):
    game = played_out(2, ruleset)
    assert game.is_over
    assert bool(game.count) != game.rules.finish.last_turns
    assert read_back(game) == game


def test_a_rack_of_just_the_tiles_played_is_not_known():
    game = Game.from_gcg(">a: ACT 8G CAT +10 10\n>b: OWZ G8 .OW +9 9")
    assert [turn.rack for turn in game.turns] == [(), tuple("OWZ")]


def test_an_export_of_the_first_release_is_read_whole():
    game = Game.from_gcg(
        "#player1 a a\n#player2 b b\n#description Played with the dictionary english\n#board-layout wordfeud\n"
        ">a: ACTQ 8G CAT +6 6\n>b: EI -EI +0 0\n#note Made up by Puzzlesite in place of: -2\n"
        "#note Made up by Puzzlesite in place of: rack2 Z\n#rack1 Q\n"
    )
    assert (game.rules.code, game.racks, game.turns[1].action) == ("wordfeud", (("Q",), ("Z",)), "-2")


def test_a_review_sees_only_the_turns_that_were_made():
    game = taken_up_late()
    for each in (game, read_back(game)):
        review = Review(built_in(), each).run()
        assert [turn["played"] for turn in review["turns"]] == [game.turns[-1].notation]
        assert tuple(player["final_score"] for player in review["players"]) == game.totals
        assert review["warnings"] == []


def test_an_import_keeps_notes_odd_scores_and_racks_and_seats_its_owner_first():
    text = ">ann: ACTVVWW 8G CAT +12 12\n#note so\nclose\n>bo: OW G8 COW +9 9\n#rack2 zq\n"
    game = Game.from_gcg(text, player=1)
    assert (game.names, game.totals, game.racks) == (("bo", "ann"), (9, 12), (("Q", "Z"), tuple("VVWW")))
    assert read_back(game) == game
    assert (game.turns[0].note, game.turns[1].action) == ("so\nclose", "G8 .OW")


@pytest.mark.parametrize(
    "text",
    [
        ">a: 8G CAT +10 10\n>b: 1A DOG +21 21",
        ">a: AUTVVWW 8G CAT +10 10",
        ">a: ACTVVWW - +0 0\n>a: ACTVVWW -- +0 0",
    ],
)
def test_a_record_that_can_be_reviewed_can_be_kept(text):
    game = Game.from_gcg(text)
    assert Review(built_in(), game).run()["warnings"]
    assert read_back(game) == game


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("#title Nobody", "no players and no turns"),
        (">a: 8G CAT +10 10\n#rack1 A1", "A #rack line has “1”"),
        (">a: A - +0 0\n#note Made up by Puzzlesite in place of: =15", "needs 15 rows"),
    ],
)
def test_a_record_that_cannot_be_played_out_is_refused(text, reason):
    with pytest.raises(PuzzleError, match=reason):
        Game.from_gcg(text)


def test_a_players_view_tells_nothing_of_the_other_racks():
    def after_swapping(rack):
        game = kept("8G CAT", racks=["EEEEEEE", rack])
        game.play(f"-{rack[:3]}")
        return game.seen_by(0)

    assert after_swapping("QUUVVWW").to_gcg() == after_swapping("AEINRST").to_gcg()
