"""Reading an .aff file. What it says of compounds and suggestions is passed over."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.wordlists.limits import require_at_most

MAX_AFFIX_LINES = 1_000_000
MAX_CONVERSIONS = 1000
FIELD = re.compile(r"[^ \t]+")
PLACE = re.compile(r"\[(\^?)([^\]]*)\]|(.)")

Flags = frozenset[str]
Fields = tuple[int, list[str]]  # A line's number, and its words.
Test = tuple[str, bool]  # Some letters, and whether a place must hold one of them or none of them.
ANY_LETTER: Test = ("", False)


@dataclass(frozen=True, slots=True)
class Rule:
    """Takes `strip` off one end of a word that meets the condition, and puts `add` there."""

    flag: str
    crosses: bool  # It may be used together with an affix at the other end.
    strip: str
    add: str
    condition: tuple[Test, ...]
    flags: Flags  # Those that it gives to the word that it makes.


class Conversion:
    """An ICONV or OCONV table. The longest pattern that fits is replaced, and `_` ties one to an end."""

    def __init__(self, pairs: list[list[str]]) -> None:
        require_at_most(len(pairs), MAX_CONVERSIONS, Say.too_many_conversions)
        pairs = [pair for pair in pairs if len(pair) > 1 and pair[0].strip("_")]
        self._pairs = sorted(pairs, key=lambda pair: (-len(pair[0].strip("_")), -len(pair[0])))
        patterns = "|".join(f"{_anchored(pair[0])}()" for pair in self._pairs)
        self.pattern = re.compile(patterns or r"\A(?!)", re.MULTILINE)

    def __call__(self, word: str) -> str:
        return self.pattern.sub(lambda found: self._pairs[(found.lastindex or 1) - 1][1], word)


def _anchored(pattern: str) -> str:
    return "^" * pattern.startswith("_") + re.escape(pattern.strip("_")) + "$" * pattern.endswith("_")


class AffixFile:
    def __init__(self, text: str) -> None:
        require_at_most(text.count("\n"), MAX_AFFIX_LINES, Say.too_many_affix_lines)
        self._settings: dict[str, list[list[str]]] = defaultdict(list)
        affix_lines: list[Fields] = []
        for number, line in enumerate(text.split("\n"), 1):
            fields = FIELD.findall(line)
            if fields and fields[0] in ("PFX", "SFX"):
                affix_lines.append((number, fields))
            elif fields:
                self._settings[fields[0]].append(fields[1:])
        self._flag_style = self._value("FLAG")
        self._flags_are_bytes = self._flag_style != "UTF-8" and self._value("SET") == "UTF-8"
        self._aliases = {str(n): "".join(fields[:1]) for n, fields in enumerate(self._table("AF"), 1)}
        self._ignored = dict.fromkeys(map(ord, self._value("IGNORE")))
        self.flags = cache(self._flags)

        self.full_strip = "FULLSTRIP" in self._settings
        self.two_prefixes = "COMPLEXPREFIXES" in self._settings  # In place of two suffixes.
        self.needs_affix = self._flag_named("NEEDAFFIX") or self._flag_named("PSEUDOROOT")
        self.only_in_compound = self._flag_named("ONLYINCOMPOUND")
        self.circumfix = self._flag_named("CIRCUMFIX")
        warned = self._flag_named("WARN") if "FORBIDWARN" in self._settings else ""
        self.forbidding = frozenset({self._flag_named("FORBIDDENWORD"), warned} - {""})
        self._typed_to_stored = Conversion(self._table("ICONV"))
        self.stored_to_shown = Conversion(self._table("OCONV"))
        self.prefixes = self._rules("PFX", affix_lines)
        self.suffixes = self._rules("SFX", affix_lines)

    def known_flags(self) -> set[str]:
        """Those that have rules, or that a setting may name."""
        return {rule.flag for rule in self.prefixes + self.suffixes} | set(
            map(self._flag_named, self._settings)
        )

    def without_ignored(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    def converts(self, lines: str) -> bool:
        return bool(self._typed_to_stored.pattern.search(lines) or self.stored_to_shown.pattern.search(lines))

    def as_typed(self, stored: str) -> str:
        """Dutch ij is stored as one letter. Empty if nothing that is typed would lead to this spelling."""
        spellings = (self.stored_to_shown(stored), stored)
        return next((typed for typed in spellings if self._typed_to_stored(typed) == stored), "")

    def _value(self, name: str) -> str:
        return next((fields[0] for fields in self._settings.get(name, []) if fields), "")

    def _table(self, name: str) -> list[list[str]]:
        """Its first line only counts the others."""
        return self._settings.get(name, [])[1:]

    def _flags(self, written: str) -> Flags:
        """Those of a stem or a rule. Where there are aliases, a number stands for the whole set."""
        return frozenset(self._split(self._aliases.get(written, "") if self._aliases else written))

    def _split(self, written: str) -> list[str]:
        if self._flag_style == "num":
            return re.findall("0*([0-9]+)", written)
        if self._flags_are_bytes:
            written = written.encode(errors="surrogateescape").decode("latin-1")
        return re.findall("..", written) if self._flag_style == "long" else list(written)

    def _flag(self, written: str) -> str:
        return "".join(self._split(written)[:1])

    def _flag_named(self, name: str) -> str:
        return self._flag(self._value(name))

    def _rules(self, kind: str, affix_lines: list[Fields]) -> list[Rule]:
        lines = (line for line in affix_lines if line[1][0] == kind)
        return [rule for header in lines for rule in self._rules_under(header, lines)]

    def _rules_under(self, header: Fields, lines: Iterator[Fields]) -> Iterator[Rule]:
        """A header such as `SFX S Y 2` gives the flag, whether it crosses, and how many rules follow."""
        number, fields = header
        if len(fields) < 4 or not re.fullmatch("[0-9]{1,9}", fields[3]):
            raise PuzzleError("file", Say.affix_heading_damaged(line=number, keyword=fields[0]))
        flag, count = self._flag(fields[1]), int(fields[3])
        rules = [rule for _, rule in islice(lines, count) if len(rule) >= 4 and self._flag(rule[1]) == flag]
        if len(rules) < count:
            raise PuzzleError("file", Say.affix_rules_missing(line=number, count=count, found=len(rules)))
        for _kind, _flag, strip, addition, *rest in rules:
            add, _, flags = addition.partition("/")
            yield Rule(
                flag,
                crosses=fields[2] == "Y",
                strip="" if strip == "0" else strip,
                add="" if add == "0" else self.without_ignored(add),
                condition=_condition(rest[0] if rest else "."),
                flags=self.flags(flags),
            )


def _condition(written: str) -> tuple[Test, ...]:
    """A test for each place of a condition such as `[^aeiou]y`. A lone dot stands for no condition."""
    return tuple(
        ANY_LETTER if letter == "." else (letter or letters, not negated)
        for negated, letters, letter in PLACE.findall("" if written == "." else written)
    )
