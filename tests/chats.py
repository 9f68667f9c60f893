"""Made-up group chats, as phones write them, and a plain tally of their tables."""

import io
import zipfile
from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from random import Random

FIRST_WORDLE, FIRST_QUORDLE = date(2021, 6, 19), date(2022, 1, 24)
# How each phone starts a message, for `strftime`.
STYLES = {
    "Android, day first": "%d/%m/%Y, %H:%M - ",
    "Android, month first": "%-m/%-d/%y, %-I:%M\u202f%p - ",
    "iPhone, day first": "[%d/%m/%Y, %H:%M:%S] ",
    "iPhone, month first": "\u200e[%-m/%-d/%y, %-I:%M:%S\u202f%p] ",
}
# As the chat has them, and as a table does.
PEOPLE = {
    "Sam": "Sam",
    "Aunt Jo 🌻": "Aunt Jo 🌻",
    "Kim - work": "Kim - work",
    "\u202a+44\xa07700\xa0900123\u202c": "…0123",
    "~\u202fPriya": "Priya",
    "Zoë O'Neil": "Zoë O'Neil",
    "李明": "李明",
    "Dad": "Dad",
}
TALK = [
    "Tough one today",
    "Wordle was cruel: 3 vowels!",
    "Shopping list\nmilk: 2\neggs: 6",
    "Lunch on 3/4/26, 12:30 - who is in?",
    "<Media omitted>",
    "\u200eThis message was deleted.",
    "Connections\nPuzzle #612\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
]


def wordle(day, score, random=None):
    """A score of 7 is a loss. It has squares only if there is a `random` to colour them."""
    heading = f"Wordle {(day - FIRST_WORDLE).days:,} {'X' if score == 7 else score}/6"
    if not random:
        return heading
    misses = ["".join(random.choices("⬛🟨🟩", k=4)) + "⬛" for _ in range(score - 1)]
    return "\n".join([heading, "", *misses, *["🟩" * 5] * (score < 7)])


def quordle(day, turns):
    tiles = [f"{turn}\ufe0f\u20e3" for turn in turns]
    return f"🙂 Daily Quordle {(day - FIRST_QUORDLE).days}\n{''.join(tiles[:2])}\n{''.join(tiles[2:])}"


def written(messages, style=STYLES["Android, day first"]):
    """Each message is a moment, a sender or None for a notice, and a text."""
    return "".join(f"{at.strftime(style)}{f'{who}: ' if who else ''}{text}\n" for at, who, text in messages)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()


def group_chat(length, last_day, seed=0):
    """That many messages; and the scores that count, by puzzle and day and then by name."""
    random, messages, scores, day = Random(seed), [], defaultdict(dict), last_day
    while (room := length - len(messages)) > 0:
        said, made = _one_day(day, random)
        if len(said) > room:
            said, made = [("Sam", random.choice(TALK)) for _ in range(room)], {}
        minutes = sorted(random.sample(range(24 * 60), len(said)))
        midnight = datetime.combine(day, time.min)
        messages[:0] = [
            (midnight + timedelta(minutes=at), *each) for at, each in zip(minutes, said, strict=True)
        ]
        for (puzzle, who), score in made.items():
            scores[puzzle, day][PEOPLE[who]] = score
        day -= timedelta(days=1)
    return messages, scores


def _one_day(day, random):
    said, made = [(None, "Sam added Dad")], {}
    for who in random.sample(list(PEOPLE), 6):
        score = made["wordle", who] = random.randint(2, 7)
        edited = random.choice(["", "", "", " \u200e<This message was edited>"])
        said.append((who, random.choice(["", "Phew!\n"]) + wordle(day, score, random) + edited))
        if random.random() < 0.3:
            turns = random.sample(range(2, 10), 4)
            made["quordle", who] = sum(turns)
            said.append((who, quordle(day, turns)))
        said += [(random.choice(list(PEOPLE)), random.choice(TALK)) for _ in range(random.randrange(3))]
    # None of these counts: a late result, a forwarded one, and one that was copied from another chat.
    said.append((random.choice(list(PEOPLE)), wordle(day - timedelta(days=random.randint(2, 40)), 1, random)))
    said.append((who, said[1][1]))
    said.append((random.choice(list(PEOPLE)), f"[{day:%d/%m}, 08:01] Neighbour: {wordle(day, 1, random)}"))
    return said, made


def tally(scores, puzzle, month):
    """Each name's points and games in the month of that date."""
    points, played = Counter(), Counter()
    for (each, day), of_the_day in scores.items():
        if (each, day.year, day.month) == (puzzle, month.year, month.month):
            for name, score in of_the_day.items():
                points[name] += sum(other >= score for other in of_the_day.values())
                played[name] += 1
    return {name: (points[name], played[name]) for name in points}
