"""What a browser needs to judge with no connection."""

import unicodedata
from base64 import b64encode
from dataclasses import dataclass
from itertools import chain

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver.lexicon import Lexicon, Wordbook
from solver.lexicon.finder import MOST_JUDGED

LATIN = range(ord("A"), 0x250), range(0x1E00, 0x1F00)


@dataclass(frozen=True)
class Kit:
    version: Version
    most_words = MOST_JUDGED

    @property
    def book(self) -> Wordbook:
        return lookup.wordbook(self.version)

    @property
    def graph(self) -> str:
        return _encoded(self.book.lexicon)

    @property
    def sure_graph(self) -> str:
        return "" if self.book.sure is self.book.lexicon else _encoded(self.book.sure)

    @property
    def folding(self) -> dict[str, str]:
        """What each letter that may be typed is played as, so that the browser needs no language's rules."""
        letters, fold = self.book.lexicon.alphabet.letters, self.book.language.fold
        typed = {*letters, *letters.upper(), *filter(_is_letter, map(chr, chain(*LATIN)))}
        return {letter: fold(letter) for letter in sorted(typed)}


def _encoded(lexicon: Lexicon) -> str:
    return b64encode(lexicon.cells.astype("<u4").tobytes()).decode()


def _is_letter(character: str) -> bool:
    return unicodedata.category(character).startswith("L")


def kit(user: Visitor, dictionary: str = "") -> Kit:
    version = lookup.choose(user, Role.WORDS, dictionary)
    if not (version.is_built_in_list or version.dictionary.offline):
        raise PermissionDenied(_("That dictionary may not be used offline."))
    return Kit(version)
