"""The ways that people save a list of lower-case words. Each gives the text of a file."""

import json
import textwrap

MEANINGS = [
    "a small animal, often kept as a pet",
    "to move quickly",
    "having the colour of the sky; pale",
    'a tool, also called a "spud"',
    "an old unit of weight",
    "cheerful",
    "to make a sound like that of a bell",
]


def meaning(at):
    return MEANINGS[at % len(MEANINGS)]


def count(at):
    return 90_000_000 // (at * 37 % 1009 + 1)


def lines(form, top="", bottom=""):
    def save(words):
        rows = (
            form.format(
                w=word,
                W=word.upper(),
                T=word.capitalize(),
                n=at + 1,
                c=count(at),
                d=meaning(at),
                q=meaning(at).replace('"', '""'),
                pos=("noun", "verb", "adj")[at % 7 % 3],
                size=len(word),
            )
            for at, word in enumerate(words)
        )
        return top + "\n".join(rows) + "\n" + bottom

    return save


def across(separator, width, top="", end=""):
    return lambda words: (
        top
        + "".join(separator.join(words[at : at + width]) + end + "\n" for at in range(0, len(words), width))
    )


def as_json(shape, **options):
    return lambda words: json.dumps(shape(words), **options)


def halves(form, join):
    return lambda words: form.replace("@1", join(words[::2])).replace("@2", join(words[1::2]))


def by_letter(words):
    return {first: [word for word in words if word[0] == first] for first in sorted({w[0] for w in words})}


NOTICE = """Custom word list, made with these settings:
  size: 60
  spelling: GB

Copyright 2020 by its authors. Anyone may use, copy and sell
this list for any purpose, and needs no further
permission.

https://example.org/lists
---
"""

WAYS = {
    "plain": lines("{w}"),
    "capitals": lines("{W}"),
    "initial capitals": lines("{T}"),
    "double spaced": lines("{w}\n"),
    "padded": lines("  {w} \t"),
    "indented": lines("\t{w}"),
    "invisible": lines("\u200b{w}\u00ad\u00a0"),
    "title": lines("{w}", "Words for our club\n"),
    "lower-case title": lines("{w}", "word list\n\n"),
    "one-word title": lines("{W}", "Collins\n\n"),
    "underlined title": lines("{W}", "CLUB WORDS\n==========\n"),
    "title with commas": lines("{W}", "Collins, 2019, words only\n\n"),
    "comments": lines("{w}", "# made by me\n#second line\n\n", "# end\n"),
    "comments after words": lines("{w}  # checked"),
    "notice": lines("{w}", NOTICE),
    "count above": lambda words: f"{len(words)}\n" + "\n".join(words),
    "code fence": lines("{w}", "```text\n", "```\n"),
    "bullets": lines("- {w}"),
    "numbered": lines("{n}. {w}"),
    "numbered tightly": lines("{n}){w}"),
    "numbered by tabs": lines("{n}\t{w}"),
    "quoted": lines('"{w}"'),
    "quoted with commas": lines("'{w}',"),
    "trailing commas": lines("{w},,"),
    "one column": lines("{w}", "word\n"),
    "one column of capitals": lines("{W}", "Word\n"),
    "one quoted column": lines('"{w}"', '"word"\n'),
    "one column and an empty one": lines("{w},", "word,\n", ",\n,\n"),
    "commas": ",".join,
    "commas and spaces": ", ".join,
    "spaces": " ".join,
    "tabs": "\t".join,
    "semicolons": "; ".join,
    "bars": "|".join,
    "bracketed": lambda words: f"[{', '.join(words)}]",
    "quoted on one line": lambda words: ",".join(f'"{word}"' for word in words),
    "capitals and spaces": lambda words: " ".join(words).upper(),
    "wrapped": lambda words: textwrap.fill(" ".join(words), 72),
    "wrapped commas": lambda words: textwrap.fill(", ".join(words), 72),
    "titled commas": lambda words: "My favourite words\n" + ", ".join(words),
    "titled spaces": lambda words: "My favourite words\n" + " ".join(words),
    "titled rows": across(" ", 10, "Club word list\n\n"),
    "three across": across(",", 3),
    "four across by spaces": across("   ", 4),
    "five across by tabs": across("\t", 5),
    "eight across with a last comma": across(", ", 8, end=","),
    "commas then spaces": lambda words: ", ".join(words[::2]) + "\n" + " ".join(words[1::2]),
    "a line a letter": lambda words: "\n".join(map(" ".join, by_letter(words).values())),
    "space definitions": lines("{W} {d}"),
    "lower-case space definitions": lines("{w} {d}"),
    "titled definitions": lines("{W} {d} [n -S]", "OSPD word list, with definitions\n\n"),
    "tab definitions": lines("{w}\t{d}"),
    "titled tab definitions": lines("{W}\t{d}", "Club words (2019). With definitions.\n\n"),
    "dash definitions": lines("{w} - {d}"),
    "colon definitions": lines("{w}: {d}"),
    "bracket definitions": lines("{w} (n.) {d}"),
    "numbered definitions": lines("{n}. {w} - {d}"),
    "unquoted definitions": lines("{w},{d}"),
    "quoted definitions": lines('{w},"{q}"', "word,definition\n"),
    "definitions first": lines('"{q}",{w}', "Meaning,Word\n"),
    "unheaded definitions first": lines("{d}\t{w}"),
    "definitions over two lines": lines('{w},"{q}\nsecond sense"', "word,definition\n"),
    "wrapped definitions": lines("{w} {d}\n    and also so on"),
    "wrapped flush definitions": lines("{W} {d}\nand also so on"),
    "definitions with a footer": lines("{W} {d}", bottom="Made for our club\n"),
    "definitions that say so": lines("{w}\tDefinition of {w}"),
    "one meaning for all": lines("{w},meaning"),
    "dates first": lines("2021-06-19,{w}"),
    "some definitions": lambda words: "\n".join(
        word.upper() + f" {meaning(at)}" * (at % 3 == 0) for at, word in enumerate(words)
    ),
    "some tab definitions": lambda words: "\n".join(
        word + f"\t{meaning(at)}" * (at % 3 == 0) for at, word in enumerate(words)
    ),
    "count after": lines("{w} {c}"),
    "count before": lines("{c:>10} {W}"),
    "count with thousands": lines("{w} {c:,}"),
    "count after a colon": lines("{w}:{c}"),
    "count after a comma": lines("{w},{c}"),
    "count in brackets": lines("{w} ({c})"),
    "crossword scores": lines("{W};50"),
    "rank, word and count": lines("{n} {w} {c}"),
    "spaced header": lines("{w} {c}", "word count\n"),
    "titled counts": lines("{w} {c}", "Frequencies from the news, 2020\n"),
    "parts of speech": lines("{w},{pos}"),
    "spaced parts of speech": lines("{n} {c} {w} {pos}"),
    "header": lines("{n},{w},{size},{c}", "#,Word,Length,Frequency\n"),
    "data frame": lines("{n},{w}", ",word\n"),
    "unnamed data frame": lines("{n},{w}", ",0\n"),
    "unknown header": lines("{w};{c}", "begriff;menge\n"),
    "unknown header over numbering": lines("{n},{w}", "nummer,begriff\n"),
    "word and lemma": lines("{w}\tzzlemma\t{pos}", "word\tlemma\tpos\n"),
    "spreadsheet": lines("{n};{w};{c};", "sep=;\nClub list;;;\n;;;\nNo;Word;Count;\n", ";;;\n;;;\n"),
    "all quoted": lines('"{w}", "{c:,}"', '"word", "count"\n'),
    "total": lambda words: (
        lines("{W},{c}", "WORD,COUNT\n")(words) + f"TOTAL,{sum(map(count, range(len(words))))}\n"
    ),
    "markdown table": lines("| {w} | {c} |", "| word | count |\n|---|---|\n"),
    "hunspell": lambda words: (
        f"{len(words)}\n"
        + "\n".join(word + ("/SM", "", "/A po:noun", "\tst:x")[at % 4] for at, word in enumerate(words))
    ),
    "array": as_json(list),
    "indented array": as_json(list, indent=2, ensure_ascii=False),
    "array with a last comma": lambda words: json.dumps(words, indent=1)[:-2] + ",\n]",
    "python list": repr,
    "wrapped array": as_json(lambda words: {"name": "club", "version": 2, "words": words}),
    "array under any name": as_json(lambda words: {"about": "club", "english": words}),
    "arrays by letter": as_json(by_letter),
    "object": as_json(lambda words: dict.fromkeys(words, True)),
    "object of counts": as_json(lambda words: {word: count(at) for at, word in enumerate(words)}),
    "object of definitions": as_json(lambda words: {word: meaning(at) for at, word in enumerate(words)}),
    "object of senses": as_json(lambda words: {word: [meaning(at)] for at, word in enumerate(words)}),
    "object of objects": as_json(
        lambda words: {w: {"definition": meaning(at)} for at, w in enumerate(words)}
    ),
    "object by row number": as_json(lambda words: {"word": dict(enumerate(words))}),
    "object of columns": as_json(lambda words: {"word": words, "count": [*map(count, range(len(words)))]}),
    "records": as_json(lambda words: [{"id": at, "pos": "noun", "word": w} for at, w in enumerate(words)]),
    "records with other keys": as_json(
        lambda words: [{"w": w, "f": count(at)} for at, w in enumerate(words)]
    ),
    "wrapped records": as_json(lambda words: {"data": [{"word": word} for word in words]}),
    "a record a line": lambda words: "\n".join(json.dumps({"word": word, "count": 3}) for word in words),
    "pairs": as_json(lambda words: [[word, count(at)] for at, word in enumerate(words)]),
    "game json": as_json(lambda words: {"answers": words[::2], "allowed": words[1::2]}),
    "game strings": halves('answers = "@1".split(" ");\nallowed = "@2".split(" ");', " ".join),
    "game arrays": halves("const answers = @1;\nlet allowed = @2;", repr),
    "game with a spread": halves(
        "const answers = JSON.parse('[@1]'), allowed = [...answers, @2];",
        lambda words: ",".join(f'"{word}"' for word in words),
    ),
    "minified game": halves("var a=1,g={answers:@1,allowed:@2};function f(x){return x}", json.dumps),
    "game page": halves(
        "<!DOCTYPE html>\n<p>Guess the answers: it's allowed</p><script>\nvar answers = [];\n"
        "var keys = ['enter', 'back'];\nanswers = `@1`.split('\\n');\nallowed = `@2`;\n</script>",
        "\n".join,
    ),
    "module": lambda words: f"export const WORDS: string[] = {json.dumps(words, indent=2)};\n",
}
