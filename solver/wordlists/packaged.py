"""A language's words from an openly licensed package on this machine, with no file from an admin."""

import os
import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Language
from solver.messages.wordlists import Say
from solver.wordlists.formats import hunspell
from solver.wordlists.options import ImportOptions
from solver.wordlists.reading import Imported, read_source
from solver.wordlists.report import Credit
from solver.wordlists.source import NO_COUNT, NO_LINE, Row, Source
from solver.wordlists.usage import Usage

LONGEST_WORD = 15  # No game has room for more.
HUNSPELL_FOLDERS = ("/usr/share/hunspell", "/usr/share/myspell")
# BÍN numbers its headwords, and islenska has no other way to list them. Those that it adds itself come later.
BIN_IDS, BIN_FORMS = 1_000_000, 2_400_000
# Its grades for what is wrong or barely accepted, and its mark on mere endings.
BIN_POOR_GRADES, BIN_ENDING = (4, 5), "S"


@dataclass(frozen=True)
class Package(ABC):
    language: Language
    source: str
    licence: str

    @property
    @abstractmethod
    def lack(self) -> str:
        """What to install, or nothing if it is there."""

    @abstractmethod
    def _open(self, options: ImportOptions) -> Source: ...

    @property
    def credits(self) -> list[Credit]:
        return [Credit(self.source, Say.gives_words(), self.licence), *Usage(self.language).credits]

    def require(self) -> None:
        if lack := self.lack:
            raise PuzzleError("language", lack)

    def read(self, progress: Callable[[float], object] = lambda _done: None) -> Imported:
        self.require()
        options = ImportOptions(self.language.code, max_length=LONGEST_WORD)
        imported = read_source(self._open(options), options, Usage(self.language), progress)
        # The notes are about options, which nobody has chosen here.
        report = replace(
            imported.report, format=Say.packaged(source=self.source), notes=[], sources=self.credits
        )
        return Imported(imported.wordbook, report)


@dataclass(frozen=True)
class Hunspell(Package):
    name: str
    debian_package: str

    def _files(self) -> list[Path]:
        """DICPATH is Hunspell's own setting."""
        folders = [*filter(None, os.environ.get("DICPATH", "").split(os.pathsep)), *HUNSPELL_FOLDERS]
        pairs = ([Path(folder, f"{self.name}.{end}") for end in ("dic", "aff")] for folder in folders)
        return next((pair for pair in pairs if all(map(os.path.isfile, pair))), [])

    @property
    def lack(self) -> str:
        advice = Say.install_hunspell(
            language=self.language.name, package=self.debian_package, name=self.name
        )
        return "" if self._files() else advice

    def _open(self, options: ImportOptions) -> Source:
        stems, affixes = (file.read_bytes() for file in self._files())
        text, rules, _encoding = hunspell.decode_pair(stems, affixes, self.language, None)
        return hunspell.read_hunspell(text, rules, options)


class Bin(Package):
    @property
    def lack(self) -> str:
        command = shlex.join([sys.executable, "-m", "pip", "install", "islenska"])
        return (
            "" if find_spec("islenska") else Say.install_package(language=self.language.name, command=command)
        )

    def _open(self, options: ImportOptions) -> Source:
        return Source(self.source, self._rows(), BIN_FORMS, gives_bases=True)

    def _rows(self) -> Iterator[Row]:
        import islenska  # It is not always installed.

        database = islenska.Bin(only_bin=True)
        for forms in map(database.lookup_id, range(BIN_IDS)):
            if not forms or not (head := forms[0]).ord.islower():
                continue
            if head.einkunn in BIN_POOR_GRADES or head.birting == BIN_ENDING:
                continue
            for form in dict.fromkeys(each.bmynd for each in forms if each.beinkunn not in BIN_POOR_GRADES):
                if len(form) <= LONGEST_WORD:
                    yield NO_LINE, form, NO_COUNT, head.ord


# Its licence asks for these very words.
_BIN = (
    "Beygingarlýsing íslensks nútímamáls. Stofnun Árna Magnússonar í íslenskum fræðum. "
    "Höfundur og ritstjóri Kristín Bjarnadóttir"
)
_PACKAGES = (
    Hunspell(LANGUAGES["dutch"], "OpenTaal", "BSD / CC BY 3.0", "nl", "hunspell-nl"),
    Hunspell(LANGUAGES["french"], "Dicollecte", "MPL 2.0", "fr_FR", "hunspell-fr-classical"),
    Hunspell(LANGUAGES["german"], "Björn Jacke (igerman98)", "GPL 2+", "de_DE", "hunspell-de-de"),
    Bin(LANGUAGES["icelandic"], _BIN, "CC BY-SA 4.0"),
    Hunspell(LANGUAGES["spanish"], "Santiago Bosio", "GPL 3+ / LGPL 3+ / MPL 1.1+", "es_ES", "hunspell-es"),
    Hunspell(LANGUAGES["swedish"], "Göran Andersson", "LGPL 3", "sv_SE", "hunspell-sv"),
)
PACKAGES = {package.language.code: package for package in _PACKAGES}


def package_for(language: str) -> Package:
    if language not in PACKAGES:
        raise PuzzleError("language", Say.no_packaged_words(choices=PACKAGES))
    return PACKAGES[language]
