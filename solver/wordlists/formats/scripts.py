"""Word lists inside a saved game page or its script. The script is searched, never run."""

import re
from itertools import chain

from solver.errors import PuzzleError
from solver.messages import Sentence, paragraph
from solver.messages.wordlists import Say
from solver.patterns import possessive
from solver.wordlists.options import LISTS, ImportOptions
from solver.wordlists.shapes import is_wordlike, share
from solver.wordlists.source import Source, bare_rows

QUOTED = [quote + possessive(rf"[^{quote}\\\n]++|\\[\s\S]") + quote for quote in "\"'"]
STRING = f"(?:{'|'.join(QUOTED)}|`[^`]*+`)"
COMMENT = r"(?://.*+|\#.*+|/\*" + possessive(r"[^*]++|\*(?!/)") + r"\*/)"
ARRAY = r"[\[({]" + possessive(rf"[\s,]++|{STRING}|{COMMENT}|\.\.\.[\w$]++") + r"[\])}]"
JOINED_STRINGS = STRING + possessive(rf"\s*+\+\s*+{STRING}")
ASSIGNMENT = re.compile(
    r"""(?<![\w$])(?P<name>[\w$]++)["']?(?:\s*+:\s*+[\w\[\]<> ]++(?==))?\s*+[=:]\s*+"""
    r"""(?:(?:new\s++Set|Object\.freeze|JSON\.parse|set)\(\s*+)?(?=["'`\[({])"""
    r"""|\bexport\s++default\s++(?=\[)|\A\s*+(?=\[)"""
)
LITERAL = re.compile(f"{ARRAY}|{JOINED_STRINGS}")
PIECE = re.compile(f"{COMMENT}|({STRING})")
ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|([\s\S]))")
MARKUP = re.compile(
    r"\s*(<(!doctype|!--|\?xml|(html|head|body|meta|script|div|p|pre|[ou]l|table)[\s>])|\{\\rtf)",
    re.IGNORECASE,
)
CODE = re.compile(
    r"""<script\b|\b(?:var|let|const)\s+[\w$]+\s*[=:]|\bfunction\b\s*+[\w$]*+\([\w\s,]*\)\s*\{|\.split\(["'/]"""
    r"""|\bexport default \[|\bmodule\.exports\b|\A\s*\[\s*['"]|^[ \t]*+[\w.]++\s*=\s*[\[({]\s*["']"""
    r"""|^[ \t]*+(?:answers|allowed)\s*[=:]\s*["'`\[](?:\W{0,4}\w+\b){8}""",
    re.MULTILINE,
)
OPENING_LENGTH = 50_000
SHORTEST_UNNAMED_LIST = 20


def looks_like_script(text: str) -> bool:
    return bool(MARKUP.match(text) or CODE.search(text, 0, OPENING_LENGTH))


def read_script(text: str, options: ImportOptions) -> Source:
    lists = _lists_in(text)
    games = {game: words for game in LISTS if (words := _game_list(game, lists))}
    if games:
        return pick_lists(games, options, Say.lists_in_script)
    name = _other_list(lists, options.chosen_column, in_page=bool(MARKUP.match(text)))
    described = Say.named_list_in_script(name=name) if name else Say.list_in_script()
    return Source(described, bare_rows(lists[name]), len(lists[name]))


def pick_lists(lists: dict[str, list[str]], options: ImportOptions, describe: Sentence) -> Source:
    """The one that the list option names, or else both."""
    if options.list and options.list not in lists:
        raise PuzzleError("list", Say.no_such_list(asked=options.list, found=next(iter(lists))))
    names = [options.list] if options.list else list(lists)
    words = list(chain.from_iterable(lists[name] for name in names))
    return Source(
        describe(names=[f"“{name}”" for name in names], count=len(names)), bare_rows(words), len(words)
    )


def _lists_in(text: str) -> dict[str, list[str]]:
    """The longest list of words that is assigned to each name."""
    lists: dict[str, list[str]] = {}
    at = 0
    while assignment := ASSIGNMENT.search(text, at):
        name, start = (assignment["name"] or "").casefold(), assignment.end()
        literal = LITERAL.match(text, start)
        if not literal and (name in LISTS or not name):
            _require_whole(text, start, name)
        at = literal.end() if literal else start + 1
        words = _words(literal[0]) if literal else []
        if len(words) > len(lists.get(name, ())) and share(words[:1000], is_wordlike) > 0.5:
            lists[name] = words
    return lists


def _require_whole(text: str, start: int, name: str) -> None:
    closing = {"[": "]", "(": ")", "{": "}"}.get(text[start], text[start])
    if text.find(closing, start + 1) < 0:
        raise PuzzleError("file", Say.named_list_cut_off(name=name) if name else Say.list_cut_off())


def _words(literal: str) -> list[str]:
    strings = [ESCAPE.sub(_unescape, piece[1:-1]) for piece in PIECE.findall(literal) if piece]
    if literal[0] in "[({":
        return [string.strip() for string in strings]
    return re.findall(r'[^\s,;|"\[\]]+', "".join(strings))


def _unescape(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    return {"n": " ", "r": " ", "t": " ", "\n": ""}.get(escape[3], escape[3])


def _game_list(game: str, lists: dict[str, list[str]]) -> list[str]:
    """By its plain name, or one like ALLOWED_GUESSES or answerList."""
    alike = [
        words
        for name, words in lists.items()
        if game.rstrip("s") in name and len(words) >= SHORTEST_UNNAMED_LIST
    ]
    plain = lists.get(game, [])
    return plain if len(plain) >= SHORTEST_UNNAMED_LIST else max([plain, *alike], key=len)


def _other_list(lists: dict[str, list[str]], chosen: str, *, in_page: bool) -> str:
    if chosen and chosen in lists:
        return chosen
    names = [name for name, words in lists.items() if len(words) >= SHORTEST_UNNAMED_LIST]
    if not in_page and len(names or lists) == 1:
        return next(iter(names or lists))
    found = Say.no_list_in_page()
    if names:
        raise PuzzleError("column", paragraph(found, Say.choose_list(choices=names[:10])))
    raise PuzzleError("file", paragraph(found, Say.save_as_text()))
