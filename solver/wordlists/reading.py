"""From a file's bytes to a wordbook and a report of how it was read."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from solver.decoding import DecodingError, decode
from solver.errors import PuzzleError
from solver.lexicon import Language, Lexicon, Wordbook, textgraph
from solver.lexicon.alphabet import Alphabet
from solver.lexicon.bulk import indexes_of
from solver.lexicon.facts import Facts
from solver.messages import paragraph
from solver.messages.files import Say as FileSay
from solver.messages.wordlists import Say
from solver.wordlists import annotations
from solver.wordlists.choosing import format_of
from solver.wordlists.formats import graphs, hunspell, jsonlists, scripts
from solver.wordlists.lines import read_lines
from solver.wordlists.options import LIMITS, ImportOptions, Limits
from solver.wordlists.report import Dropped, Example, Reason, Report
from solver.wordlists.sieve import Sieve
from solver.wordlists.source import Source, bare_rows, content_lines
from solver.wordlists.text import cleaned
from solver.wordlists.unpacking import Unpacked, unpack
from solver.wordlists.usage import Usage

Lender = Wordbook | Usage | None

SAMPLE_WORDS = 40
SAMPLE_LINES = 1500
SAMPLE_WIDTH = 2000
ADVICE = {
    "capitalised": ("capitalised", Say.keep_capitalised()),
    "alphabet": ("language", Say.set_language()),
    "too_short": ("min_length", Say.lower_min_length()),
    "too_long": ("max_length", Say.raise_max_length()),
}


@dataclass(frozen=True)
class Imported:
    wordbook: Wordbook
    report: Report
    doubts: tuple[str, ...] = ()  # Those of the report's notes that are reasons not to publish it unseen.


def read_wordlist(
    data: bytes,
    options: ImportOptions,
    lender: Lender = None,
    progress: Callable[[float], object] = lambda _done: None,
    limits: Limits = LIMITS,
) -> Imported:
    """Raises PuzzleError, naming the cause, for a file that is damaged, too large or ambiguous.

    Facts that the file lacks are borrowed from `lender`.
    """
    file = unpack(data, options.member, limits)
    if not file.data:
        raise PuzzleError("file", Say.empty())
    try:
        source, text, encoding = _open(file, options, limits)
    except DecodingError as error:
        is_binary = error.message == FileSay.binary()
        remedies = Say.may_be_encrypted() if is_binary else "", Say.fetch_again()
        raise PuzzleError("encoding", paragraph(error.message, *remedies)) from None
    imported = read_source(source, options, lender, progress, limits)
    dropped = [_located(each, text) for each in imported.report.dropped]
    report = replace(imported.report, encoding=encoding, unpacked=file.opened, dropped=dropped)
    return replace(imported, report=report)


def _open(file: Unpacked, options: ImportOptions, limits: Limits) -> tuple[Source, str, str]:
    """Its rows, and its text and encoding if it is text."""
    language = Language.named(options.language)
    if file.affixes is not None and (options.format or "hunspell") == "hunspell":
        text, affixes, encoding = hunspell.decode_pair(file.data, file.affixes, language, options.encoding)
        source = hunspell.read_hunspell(text, affixes, options)
        limits.require(words=source.size)
        return source, text, encoding
    if graph := graphs.read_graph(file.data, language, limits):
        return graph, "", ""
    text, encoding = decode(file.data, options.encoding, language.old_encodings)
    text = cleaned(text)
    return _source(text, options, limits), text, encoding


def read_source(
    source: Source,
    options: ImportOptions,
    lender: Lender,
    progress: Callable[[float], object],
    limits: Limits = LIMITS,
) -> Imported:
    sieve = Sieve(options, limits)
    for reason, lines in source.left_out.items():
        for number, line in lines:
            sieve.tally.add(reason, number, line)
    for entries in sieve.pour(source.rows):
        progress(0.1 + 0.5 * min(1, entries / source.size))
    alphabet = sieve.shake()
    progress(0.7)
    facts = _gather(sieve, alphabet, source, learns_bases=not isinstance(lender, Wordbook))
    if isinstance(lender, Wordbook):
        _require_forwards(facts.lexicon, lender.lexicon)
    progress(0.9)
    entries = sieve.entries + sum(map(len, source.left_out.values()))
    sieve.doubt_losses(entries)
    doubts = source.doubts + sieve.doubts
    kept = facts.kinds()
    borrowed = _borrow(facts, lender)
    report = Report(
        len(facts.lexicon),
        source.format,
        alphabet=alphabet.letters,
        entries=entries,
        dropped=sieve.tally.dropped(),
        kept=kept,
        borrowed=borrowed,
        notes=doubts + source.notes + sieve.notes,
        sample=sample_of(facts.lexicon),
        sources=lender.credits if isinstance(lender, Usage) else [],
    )
    wordbook = Wordbook(facts.lexicon, sieve.language, facts.glossary())
    progress(1.0)
    return Imported(wordbook, report, tuple(doubts))


def _borrow(facts: Facts, lender: Lender) -> list[str]:
    if isinstance(lender, Usage):
        return lender.lend(facts)
    return facts.borrow(lender) if lender else []


def _require_forwards(lexicon: Lexicon, known: Lexicon) -> None:
    """Zyzzyva keeps each list twice, and the reversed copy has no mark of its own."""
    sample = sample_of(lexicon)
    backwards = [word for word in sample if word[::-1] in known and word not in known]
    if len(backwards) > SAMPLE_WORDS / 2:
        raise PuzzleError("file", Say.backwards())


def sample_of(lexicon: Lexicon) -> list[str]:
    return lexicon.words_at(np.unique(np.linspace(0, len(lexicon) - 1, SAMPLE_WORDS).astype(np.int64)))


def _source(text: str, options: ImportOptions, limits: Limits) -> Source:
    sample = [(number, line[:SAMPLE_WIDTH]) for number, line in islice(content_lines(text), SAMPLE_LINES)]
    if not (sample := [line for line in sample if line[1].strip()]):
        raise PuzzleError("file", Say.only_comments())
    match format_ := options.format or format_of(text, sample):
        case "json":
            return _json_source(text, options)
        case "graph":
            return _graph_source(text, limits)
        case "script":
            return scripts.read_script(text, options)
    if text.count("\n") > limits.words:
        limits.require(words=sum(1 for _line in content_lines(text)))
    if format_ == "hunspell":
        return hunspell.read_hunspell(text, None, options)
    return read_lines(text, sample, options)


def _json_source(text: str, options: ImportOptions) -> Source:
    try:
        value = jsonlists.parse_json(text)
    except PuzzleError:
        if not scripts.LITERAL.fullmatch(text.strip()):
            raise
        return scripts.read_script(text, options)  # An array as JavaScript allows it, with a last comma.
    return jsonlists.read_json(value, options)


def _graph_source(text: str, limits: Limits) -> Source:
    graph = textgraph.TextGraph(content_lines(text))
    limits.require(graph.words, graph.letters + graph.words)
    return Source(Say.text_graph(), bare_rows(graph), graph.words)


def _gather(sieve: Sieve, alphabet: Alphabet, source: Source, *, learns_bases: bool) -> Facts:
    """The lexicon of the entries that the sieve kept, with what the file says of them."""
    batches = [batch for batch in sieve.batches if batch.kept.any()]
    if not batches:
        raise _no_words(sieve.tally.dropped())
    facts = Facts(
        Lexicon.from_codes(np.concatenate([b.folded.codes(alphabet, b.kept) for b in batches]), alphabet)
    )
    seen = np.zeros(len(facts.lexicon), np.bool_)
    counted, inflections = [], annotations.Inflections(facts.lexicon, sieve.language)
    for batch in batches:
        words = np.full(len(batch.kept), -1, np.int32)
        words[batch.kept] = indexes_of(facts.lexicon, batch.folded.codes(alphabet, batch.kept))
        if not source.gives_bases:
            annotations.learn_definitions(facts, batch, words, sieve.language)
        elif learns_bases:  # The built-in list knows better: affixes would make singer a form of sing.
            inflections.add(batch, words)
        given = batch.kept & np.isfinite(batch.counts)
        counted.append((words[given], batch.counts[given]))
        sieve.tally.drop(Reason.REPEATED, batch, _repeats(words, seen))
    inflections.teach(facts)
    indexes, counts = map(np.concatenate, zip(*counted, strict=True))
    annotations.learn_counts(facts, indexes, counts, are_zipf=source.counts_are_zipf)
    return facts


def _repeats(words: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """Whether each word came earlier, here or among those `seen`, which these then join. -1 is no word."""
    repeats = np.ones(len(words), np.bool_)
    repeats[np.unique(words, return_index=True)[1]] = False
    repeats |= seen[words]
    seen[words[words >= 0]] = True
    return repeats


def _no_words(dropped: list[Dropped]) -> PuzzleError:
    if not dropped:
        return PuzzleError("file", Say.empty_list())
    worst = max(dropped, key=lambda each: each.count)
    field, advice = ADVICE.get(worst.reason, ("file", ""))
    refusal = Say.none_kept(example=worst.examples[0].entry, reason=worst.description)
    return PuzzleError(field, paragraph(refusal, advice))


def _located(dropped: Dropped, text: str) -> Dropped:
    """Parsers of JSON and scripts give no line numbers, so the few examples are looked up in the text."""
    skipped = int(dropped.reason == "repeated")
    return replace(
        dropped, examples=[e if e.line else _find(e.entry, text, skipped) for e in dropped.examples]
    )


def _find(entry: str, text: str, skipped: int) -> Example:
    for spelling in (entry, json.dumps(entry)[1:-1]):
        pattern = re.compile(rf"""{re.escape(spelling)}(?<=["'`\s,]{re.escape(spelling)})(?=["'`\s,])""")
        if starts := [
            found.start() for found, _ in zip(pattern.finditer(text), range(skipped + 1), strict=False)
        ]:
            return Example(text.count("\n", 0, starts[-1]) + 1, entry)
    return Example(None, entry)
