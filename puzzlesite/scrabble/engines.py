"""A dictionary version and a rule set, made ready to find plays."""

from dataclasses import dataclass
from functools import lru_cache

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.sentences import Say
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.scrabble.models import LeaveValues
from solver.lexicon import Lexicon, Wordbook
from solver.lexicon.glossary import Flag
from solver.scrabble import Leaves, PlayFinder, Ruleset
from solver.scrabble.tiles import quoted

MAX_TYPED = 100
DEFAULT_RULESET = "scrabble"
# In SQL, for speed: every request about a board makes it.
LEARNED = "SELECT * FROM scrabble_leavevalues WHERE dictionary_id = %s AND ruleset = %s"


@dataclass(frozen=True)
class Engine:
    vocabulary: Vocabulary
    finder: PlayFinder
    learned: LeaveValues | None  # None if the leave values are the shipped ones, or there are none.

    @classmethod
    def of(cls, version: Version, ruleset: str = DEFAULT_RULESET, premiums: str = "") -> "Engine":
        """For a game, which the dictionary alone rules."""
        return cls.advising(Vocabulary(version), ruleset, premiums)

    @classmethod
    def advising(cls, vocabulary: Vocabulary, ruleset: str, premiums: str) -> "Engine":
        book, dictionary = vocabulary.book, vocabulary.version.dictionary_id
        rules = Ruleset.named(ruleset, book.language, book.lexicon)
        rules = rules.with_premiums(premiums) if premiums else rules
        learned = next(iter(LeaveValues.objects.raw(LEARNED, [dictionary, ruleset])), None)
        leaves = Leaves.from_json(learned.weights) if learned else None
        return cls(vocabulary, PlayFinder(book.lexicon, rules, leaves, book.sure), learned)

    @property
    def version(self) -> Version:
        return self.vocabulary.version

    @property
    def book(self) -> Wordbook:
        return self.vocabulary.book

    @property
    def rules(self) -> Ruleset:
        return self.finder.rules

    def common_finder(self) -> PlayFinder:
        """Finds only the plays whose words are all common and sure."""
        return self.finder.finding(_common_words(self.book))

    def whole_finder(self) -> PlayFinder:
        """Finds the plays with doubtful words too."""
        return self.finder.finding(self.book.lexicon)

    def caveats(self) -> list[str]:
        """What this dictionary and rule set lack."""
        if not self.rules.tiles.is_known:
            return [Say.no_tile_values()]
        caveats: list[str] = []
        if self.rules.borrows_tiles:
            caveats.append(Say.borrowed_tiles(game=self.rules.name, language=self.book.language.name))
        if not self.finder.leaves:
            caveats.append(Say.no_leave_values())
        return caveats


@lru_cache(maxsize=4)
def _common_words(book: Wordbook) -> Lexicon:
    return book.only(book.glossary.having(Flag.COMMON) & ~book.glossary.having(Flag.DOUBTFUL))


def choose(user: Visitor, dictionary: str, named: str) -> tuple[Version, list[str]]:
    """The dictionary asked for, or else the one that a position or record names; and any warning."""
    slug = lookup.slug_for(user, named)
    version = lookup.choose(user, Role.SCRABBLE, dictionary or slug)
    if slug or not named:
        return version, []
    return version, [Say.other_dictionary(named=quoted(named), used=version.dictionary.name)]
