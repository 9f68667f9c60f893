"""From a dictionary's two texts to a row for each word that Hunspell accepts."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from solver.errors import PuzzleError
from solver.lexicon.language import Language
from solver.messages.wordlists import Say
from solver.wordlists.formats.hunspell.affixes import AffixFile, Flags
from solver.wordlists.formats.hunspell.expanding import Expander
from solver.wordlists.formats.hunspell.files import entries
from solver.wordlists.formats.hunspell.names import names_among
from solver.wordlists.options import MAX_BYTES, MAX_WORDS, ImportOptions
from solver.wordlists.report import Reason
from solver.wordlists.sieve import is_letter
from solver.wordlists.source import NO_COUNT, Line, Row, Source


class Stem(NamedTuple):
    line: int
    text: str
    flags: Flags


def read_hunspell(text: str, affixes: str | None, options: ImportOptions) -> Source:
    file, language = AffixFile(affixes or ""), Language.named(options.language)
    stems = [Stem(line, file.without_ignored(stem), file.flags(flags)) for line, stem, flags in entries(text)]
    left_out: dict[Reason, list[Line]] = {}
    if stems and stems[0].text.isdecimal():
        left_out[Reason.HEADING] = [stems.pop(0)[:2]]
    if affixes is None:
        rows = [(stem.line, stem.text, NO_COUNT, "") for stem in stems]
        doubts: list[str] = [Say.no_affixes()] if any(stem.flags for stem in stems) else []
        return Source(Say.hunspell_stems(), rows, len(rows), left_out, doubts=doubts)
    dictionary = Dictionary(stems, file, language)
    size, barren = dictionary.measure()
    names = dictionary.names() if language.capitalises_nouns and options.capitalised == "auto" else set()
    left_out[Reason.BOUND] = [stem[:2] for stem in barren]
    left_out[Reason.CAPITALISED] = [stem[:2] for stem in stems if stem.text in names and stem not in barren]
    return Source(
        Say.hunspell_expanded(),
        (row for stem in stems if stem.text not in names for row in dictionary.rows(stem)),
        size,
        left_out,
        [
            *[Say.affixes_skipped()] * dictionary.expander.skips_rules,
            *[Say.names_told_from_nouns()] * bool(names),
        ],
        gives_bases=True,
        doubts=[] if dictionary.is_explained() else [Say.flags_unexplained()],
    )


class Dictionary:
    def __init__(self, stems: list[Stem], file: AffixFile, language: Language) -> None:
        self._stems, self._file, self._language = stems, file, language
        self.expander = Expander(file, cache(self._has_mark))

    def _has_mark(self, text: str) -> bool:
        folded = self._language.fold(self._file.stored_to_shown(text))
        return not all(is_letter(character, self._language) for character in folded)

    def measure(self) -> tuple[int, dict[Stem, None]]:
        """How many forms there are, and the stems that have none. Refuses too many before any is made."""
        forms = letters = 0
        barren: dict[Stem, None] = {}
        for stem in self._stems:
            before = forms
            for front, endings, _base in self.expander.families(stem.text, stem.flags):
                forms += len(endings)
                letters += len(endings) * (len(front) + 1) + sum(map(len, endings))
                if forms > MAX_WORDS or letters > MAX_BYTES:
                    raise _too_many_forms()
            if forms == before or stem.flags & self._file.forbidding:
                barren[stem] = None
        self.expander.budget.renew()  # Spelling the forms out takes the same steps again.
        return forms, barren

    def is_explained(self) -> bool:
        known = self._file.known_flags()
        unknown = [known.isdisjoint(stem.flags) for stem in self._stems if stem.flags]
        return 2 * sum(unknown) <= len(unknown)

    def _forms(self, stem: Stem) -> dict[str, str]:
        """Each with its base, as the file spells them."""
        families = self.expander.families(stem.text, stem.flags)
        return {front + ending: base for front, endings, base in families for ending in endings}

    @cached_property
    def _forbidden(self) -> set[str]:
        """A forbidden stem rules out its forms too. But the first entry that spells a word out decides."""
        file, forbidden, decided = self._file, set[str](), dict[str, bool]()
        for stem in self._stems:
            if stem.flags & file.forbidding:
                forbidden.update(self._forms(stem), [stem.text])
        for stem in self._stems:
            if stem.text in forbidden:
                if stem.flags & file.forbidding:
                    decided.setdefault(stem.text, False)
                elif stem.flags.isdisjoint((file.needs_affix, file.only_in_compound)):
                    decided.setdefault(stem.text, True)
        return {word for word in forbidden if not decided.get(word)}

    def rows(self, stem: Stem) -> Iterator[Row]:
        if stem.flags & self._file.forbidding:
            return
        forms = [pair for pair in self._forms(stem).items() if pair[0] not in self._forbidden]
        if self._file.converts("\n".join(form for form, _base in forms)):
            forms = [(self._file.as_typed(form), self._file.stored_to_shown(base)) for form, base in forms]
        for form, base in forms:
            yield stem.line, form, NO_COUNT, base

    def names(self) -> set[str]:
        homonyms = defaultdict(list)
        for stem in self._stems:
            homonyms[stem.text].append(stem)
        compound_ends = {stem.text for stem in self._stems if self._file.only_in_compound in stem.flags}
        return names_among(
            homonyms.keys() - {""},
            compound_ends,
            lambda text: {form for stem in homonyms.get(text, []) for form in self._forms(stem)},
        )


def _too_many_forms() -> PuzzleError:
    return PuzzleError("file", Say.too_many_forms(words=MAX_WORDS, megabytes=MAX_BYTES >> 20))
