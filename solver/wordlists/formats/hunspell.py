"""A Hunspell dictionary: stems, each with flags that its .aff file explains."""

import re

from solver.wordlists.report import Reason
from solver.wordlists.source import NO_COUNT, Row, Source, content_lines

FLAGGED = re.compile(r"[^\s/<:,;]+/[^\s/]+(\s+\w\w:.*|\t.*)?\s*")
ENTRY = re.compile(r"((?:\\/|[^/\s]| ++(?!\w\w:|#))*+)/?(\S*)")
# A stem with the flag that one of these names is no word by itself.
BARRING = re.compile(r"^(?:FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND)[ \t]+(\S+)", re.MULTILINE)
ONE_FLAG = {"long": "..", "num": r"\d+"}
STEMS_ONLY = "A .dic file lists only stems. For other forms, expand it and its .aff with Hunspell's unmunch."
NO_AFFIXES = (
    "Without its .aff file, forbidden spellings and parts of compounds were taken for words. "
    "Upload a zip of the .dic and .aff files to leave them out."
)


def read_hunspell(text: str, affixes: str) -> Source:
    barring = set(BARRING.findall(affixes))
    style = re.search(r"^FLAG[ \t]+(\S+)", affixes, re.MULTILINE)
    flag = re.compile(ONE_FLAG.get(style[1], ".") if style else ".")
    # Sets of flags may go by number. The first such line only counts the others.
    aliases = {str(n): flags for n, flags in enumerate(re.findall(r"^AF[ \t]+(\S+)", affixes, re.MULTILINE))}
    rows: list[Row] = []
    left_out: dict[Reason, list[tuple[int, str]]] = {Reason.HEADING: [], Reason.BOUND: []}
    for at, (number, line) in enumerate(content_lines(text)):
        # Hunspell takes a line that starts with a tab for a comment.
        stem, flags = entry.groups("") if (entry := ENTRY.match(line)) else ("", "")
        if at == 0 and stem.strip().isdecimal():
            left_out[Reason.HEADING].append((number, line))
        elif barring.intersection(flag.findall(aliases.get(flags, flags))):
            left_out[Reason.BOUND].append((number, stem))
        else:
            rows.append((number, stem.strip(), NO_COUNT, ""))
    notes = [STEMS_ONLY] if affixes else [STEMS_ONLY, NO_AFFIXES]
    return Source("A Hunspell dictionary, with its flags cut off", rows, len(rows), left_out, notes)
