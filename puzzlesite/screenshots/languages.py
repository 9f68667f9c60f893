"""Reading a picture in whichever of the site's languages its words are in."""

from dataclasses import dataclass, replace

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from solver.lexicon import LANGUAGES
from solver.messages import Sentence
from solver.messages.screenshots import Say
from solver.screenshots import Doubt, Reading
from solver.screenshots.fit import FITS, share_known
from solver.screenshots.reader import Sighting

CLEARLY_BETTER = 0.2
# These only say that the tiles are another language's.
OVER_THE_SET = ("screenshots.one_too_many", "screenshots.many_too_many")


@dataclass(frozen=True)
class Tried:
    reading: Reading
    version: Version
    share: float | None  # Of its words, that the dictionary has.

    @classmethod
    def of(cls, sighting: Sighting, vocabulary: Vocabulary) -> "Tried":
        reading = sighting.read(vocabulary.book)
        return cls(reading, vocabulary.version, share_known(reading, vocabulary.book))

    def saying(self, message: str) -> "Tried":
        return replace(self, reading=replace(self.reading, doubts=(Doubt(message), *self.reading.doubts)))

    @property
    def lacks_letters(self) -> bool:
        return any(each.code == "screenshots.foreign_letter" for each in self.reading.doubts)

    def uncounted(self) -> "Tried":
        doubts = (each for each in self.reading.doubts if each.code not in OVER_THE_SET)
        return replace(self, reading=replace(self.reading, doubts=tuple(doubts)))

    def named_in(self, sentence: Sentence) -> str:
        return sentence(
            language=LANGUAGES[self.version.language].name, dictionary=self.version.dictionary.name
        )


def read(user: Visitor, sighting: Sighting, role: Role, slug: str, *, insists: bool) -> Tried:
    """With the dictionary named or the default, if it fits. One who `insists` is only told of a better."""
    asked = Tried.of(sighting, Vocabulary.choose(user, role, slug))
    if asked.share is None or asked.share + CLEARLY_BETTER > 1:
        return asked
    versions = [lookup.site_default(role, language) for language in lookup.languages()]
    others = [
        Tried.of(sighting, each)
        for each in Vocabulary.of_each(user, versions)
        if each.version != asked.version
    ]
    best = max([asked, *others], key=lambda tried: tried.share or 0)
    # An expert's words are often in no open list, but an Ä still tells German from English.
    if (best.share or 0) < FITS and (best.lacks_letters or not asked.lacks_letters):
        return asked.uncounted().saying(Say.language_lacking())
    is_close = asked.share >= max(FITS, (best.share or 0) - CLEARLY_BETTER)
    if is_close or best.version.language == asked.version.language:
        return asked
    if insists:
        return asked.uncounted().saying(best.named_in(Say.language_likely))
    return best.saying(best.named_in(Say.language_found))
