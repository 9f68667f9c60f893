from datetime import date, datetime, timedelta
from random import Random

import pytest

from solver.errors import PuzzleError
from solver.octordle import chats
from solver.octordle.chats import read_chat
from tests.chats import STYLES, wordle, written

DAY, NOON = date(2025, 3, 4), datetime(2025, 3, 4, 13, 5, 7)
OTHER_STYLES = {
    "German": "%d.%m.%y, %H:%M - ",
    "Dutch": "%d-%m-%Y %H:%M - ",
    "Finnish": "%-d.%-m.%Y klo %H.%M - ",
    "Spanish, iPhone": "[%-d/%-m/%y, %-I:%M:%S\u202fp.\xa0m.] ",
    "Canadian": "%Y-%m-%d, %-I:%M p.m. - ",
    "Canadian French": "%y-%m-%d %H h %M - ",
    "Chinese": "%Y/%-m/%-d 下午%-I:%M - ",
    "Korean": "%Y. %-m. %-d. 오후 %-I:%M - ",
    "Bulgarian, iPhone": "[%-d.%m.%y г., %H:%M:%S] ",
    "copied on a phone": "[%d/%m, %H:%M] ",
    "copied on a computer": "[%-I:%M %p, %-m/%-d/%Y] ",
}


def read(*messages, style=STYLES["Android, day first"]):
    """Each message is a sender and a text, with the days since the puzzle's if they are not 0."""
    timed = [(NOON + timedelta(*later), who, text) for who, text, *later in messages]
    chat = read_chat(written(timed, style))
    return [(each.sender, each.share.score) for each in chat.results], chat.left_out


@pytest.mark.parametrize("style", (STYLES | OTHER_STYLES).values(), ids=[*STYLES, *OTHER_STYLES])
def test_the_puzzles_numbers_tell_the_4th_of_march_from_the_3rd_of_april(style):
    on_time = [("Sam", wordle(DAY, 3, Random(0))), ("Jo", "Today [at 8.15]\nPhew: " + wordle(DAY, 7))]
    assert read(*on_time, ("Kim", wordle(DAY, 2), 30), style=style) == ([("Sam", 3), ("Jo", 7)], {"late": 1})


def test_arabic_digits_and_direction_marks_are_read():
    (result,) = read_chat(f"\u200f٤\u200f/٣\u200f/٢٠٢٥، ١:٠٥ م - سام: {wordle(DAY, 3)}").results
    assert (result.sender, result.day, result.minute) == ("سام", DAY, 5)


def test_a_date_with_no_year_can_be_in_the_next():
    chat = f"[01/01, 00:10] Sam: {wordle(date(2024, 12, 31), 3)}"
    assert [each.day for each in read_chat(chat).results] == [date(2024, 12, 31)]


def test_a_friend_may_be_a_day_ahead_or_behind_but_no_more():
    sent = [(f"Day {later}", wordle(DAY, 4), later) for later in range(-2, 3)]
    assert read(*sent) == ([("Day -1", 4), ("Day 0", 4), ("Day 1", 4)], {"late": 2})


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
@pytest.mark.parametrize(
    "quoting", ["[04/03, 08:01] Jo: %s", "Look\n[8:01, 4/3/2025] Jo: %s", "> %s", "\u200e[Forwarded] %s"]
)
def test_a_quoted_result_is_nobodys(style, quoting):
    sent = [("Sam", quoting % wordle(DAY, 2)), ("Kim", wordle(DAY, 5))]
    assert read(*sent, style=style) == ([("Kim", 5)], {"quoted": 1})


def test_a_persons_first_result_counts_unless_it_is_a_copy_and_they_have_their_own():
    sams, jos = wordle(DAY, 3, Random(0)), wordle(DAY, 5, Random(1))
    sent = [("Sam", sams), ("Jo", sams), ("Jo", jos), ("Sam", wordle(DAY, 1)), ("Twin", sams)]
    assert read(*sent) == ([("Sam", 3), ("Jo", 5), ("Twin", 3)], {"repeated": 2})


def test_a_notice_and_the_next_message_are_no_part_of_a_result():
    sent = [
        ("Sam", wordle(DAY, 3)),
        (None, f"Jo changed the group name to {wordle(DAY, 1)}"),
        ("Jo", "🟩" * 5),
    ]
    assert read(*sent) == ([("Sam", 3)], {})


def test_results_that_have_no_table_or_cannot_be_read_are_counted():
    sent = [("Sam", "Daily Sequence Quordle 1135\n4️⃣5️⃣\n7️⃣🔟"), ("Jo", wordle(DAY, 3) + "\n🟩🟩🟩🟩🟩")]
    assert read(*sent) == ([], {"other_mode": 1, "unreadable": 1})


def test_a_fingerprint_is_the_same_in_any_time_zone():
    def fingerprint(moment, seed=0):
        return read_chat(written([(moment, "Sam", wordle(DAY, 3, Random(seed)))])).results[0].fingerprint

    in_kathmandu = fingerprint(NOON + timedelta(hours=5, minutes=45))
    assert in_kathmandu == fingerprint(NOON) != fingerprint(NOON, seed=1)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "not look like a WhatsApp chat"),
        (wordle(DAY, 3), "not look like a WhatsApp chat"),
        ("04/03/2025, 08:01 - Sam: Hello", "no Wordle or Quordle result"),
        ("[8:01] Sam: Hello\n" * 4, "more than 3 messages"),
    ],
)
def test_a_text_that_gives_no_table_is_refused_with_the_cause(text, why, monkeypatch):
    monkeypatch.setattr(chats, "MAX_MESSAGES", 3)
    with pytest.raises(PuzzleError, match=why):
        read_chat(text)


def test_of_too_many_results_the_latest_are_read(monkeypatch):
    monkeypatch.setattr(chats, "MAX_RESULTS", 2)
    sent = [(NOON, who, wordle(DAY, 3)) for who in ("Sam", "Jo", "Kim")]
    chat = read_chat(written(sent))
    assert ([each.sender for each in chat.results], chat.is_whole) == (["Jo", "Kim"], False)
    assert read_chat(written(sent[1:])).is_whole
