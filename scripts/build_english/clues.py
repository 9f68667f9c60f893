"""Turns a WordNet gloss into a clue: short, without examples, and without the answer in it."""

import re
from collections.abc import Collection

LONGEST = 100
SHORTEST_CUT = 25
TERSE = 30  # A shorter clause is helped by the next one.
GAP = "___"

ASIDE = re.compile(r"\s*\([^()]*\)")
# Clauses about the word's use, where a clue needs its meaning.
REMARK = re.compile(
    r"primarily \w+ senses?$|(?:often|usually|sometimes) (?:used|followed)|used (?:especially|chiefly|in comb)"
    r"|not (?:used|in) |e\.g\.|- ?[A-Z]"
)
# Where a gloss can stop and still make sense, best first.
PAUSES = [
    re.compile(
        r"[:;] | ?--|,? (?:especially|usually|typically|often|such as|e\.g\.|as in|including|but|so) "
    ),
    re.compile(r",? (?:that|which|who|whose|where|when|having|used|and (?:is|are|has|used)|characterized) "),
    re.compile(r", | (?:with|in|for|by|from|and|or) "),
]
LOOSE_END = re.compile(
    r"(?:[ ,:]+(?:a|an|the|and|or|of|to|in|on|for|with|by|as|is|are|that|which|used|not|but|most|more|such))+$"
)


def clue(gloss: str, answers: Collection[str]) -> str:
    """Where no cut can leave out the answers, a gap stands for them."""
    giveaway = re.compile(rf"\b(?:{'|'.join(sorted(answers))})(?=(?:e?s)?\b)", re.IGNORECASE)
    clauses = _clauses(gloss)
    if not clauses:
        return ""
    first = _shortened(clauses[0])
    if found := giveaway.search(first):
        return _cut(first, found.start(), PAUSES[:2]) or giveaway.sub(GAP, first)
    both = "; ".join(clauses[:2])
    return both if len(first) < TERSE and len(both) <= LONGEST and not giveaway.search(both) else first


def _clauses(gloss: str) -> list[str]:
    text = gloss.partition('"')[0]  # Examples follow, in quotes.
    while ASIDE.search(text):
        text = ASIDE.sub("", text)
    text = re.sub(r"\(.*|\)", "", text)
    text = re.sub("`([^']*)'", r"‘\1’", " ".join(text.split())).replace("`", "'")
    clauses = (
        re.sub(r"\b(?:e\.g\.|as in|such as)[ ,:]*$", "", part).strip(" ,:") for part in text.split(";")
    )
    return [clause for clause in clauses if clause and not REMARK.match(clause)]


def _shortened(text: str) -> str:
    if len(text) <= LONGEST:
        return text
    return _cut(text, LONGEST, PAUSES) or text[: text.rindex(" ", 0, LONGEST)] + "…"


def _cut(text: str, limit: int, pauses: list[re.Pattern[str]]) -> str:
    """The text up to its last good pause before the limit, if it has one."""
    for pause in pauses:
        if cuts := [
            match.start() for match in pause.finditer(text) if SHORTEST_CUT <= match.start() <= limit
        ]:
            return LOOSE_END.sub("", text[: cuts[-1]])
    return ""
