"""From a glyph's chances to a letter of the game's alphabet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.messages.screenshots import Say
from solver.scrabble.tiles import TileSet
from solver.screenshots.signs import FACES

SURE = 0.9
PLAUSIBLE = 0.004
WORD_ODDS = 12  # How much likelier a letter is for each word that it makes.
UNUSUAL = 0.3  # With no alphabet given, the weight of a letter outside A to Z.


@dataclass(frozen=True)
class Letter:
    """The faces that a glyph may be, likeliest first, and their chances."""

    faces: tuple[str, ...]
    chances: tuple[float, ...]
    is_clear: bool = True  # That it is a letter at all.
    foreign: str = ""  # What it looks like, if the alphabet lacks that.

    @property
    def face(self) -> str:
        return self.faces[0]

    def doubt(self, tile: str) -> str:
        """What the player should check, if anything. `tile` says which it is."""
        if self.foreign:
            return Say.foreign_letter(tile=tile, letter=self.foreign)
        if self.chances[0] < SURE and self.faces[1:]:
            return Say.could_be(tile=tile, other=self.faces[1], letter=self.face)
        return "" if self.chances[0] >= SURE and self.is_clear else Say.hard_to_read(tile=tile)

    def settled(self, words_made: Callable[[str], int]) -> "Letter":
        """Weighed by the words that each face would make. Only a face that the eye allows can win."""
        return self.weighed(lambda face: WORD_ODDS ** words_made(face))

    def weighed(self, weight: Callable[[str], float]) -> "Letter":
        odds = np.array(self.chances) * list(map(weight, self.faces))
        order = np.argsort(-odds, kind="stable")
        chances = odds[order] / odds.sum() * sum(self.chances)
        return replace(self, faces=tuple(self.faces[at] for at in order), chances=tuple(chances))


@dataclass(frozen=True)
class Speller:
    weights: np.ndarray  # Of each face.
    book: Wordbook | None

    @classmethod
    def for_letters(cls, book: Wordbook | None) -> Self:
        """With no book, of any alphabet."""
        language = book.language if book else LANGUAGES["english"]
        own = book.lexicon.alphabet.letters if book else language.letters
        return cls._favouring({language.capital(letter): 1 for letter in own}, book)

    @classmethod
    def for_tiles(cls, book: Wordbook | None, tiles: TileSet, unusual: float = UNUSUAL) -> Self:
        """A tile is likelier the more of it the set has."""
        return cls._favouring({face: tiles.counts[face] or 1 for face in tiles.faces}, book, unusual)

    @classmethod
    def _favouring(cls, weights: Mapping[str, int], book: Wordbook | None, unusual: float = UNUSUAL) -> Self:
        known = np.array([weights.get(face, 0 if book else unusual) for face in FACES], float)
        if not known.any():
            raise PuzzleError("dictionary", Say.unreadable_alphabet())
        return cls(known, book)

    def letter(self, chances: np.ndarray) -> Letter:
        odds = (chances + 1e-12) * self.weights
        shares = odds / odds.sum()
        order = [at for at in np.argsort(-shares) if shares[at] >= min(PLAUSIBLE, shares.max())]
        is_foreign = chances[self.weights == 0].sum() > SURE * chances.sum()
        foreign = FACES[chances.argmax()] if is_foreign else ""
        return Letter(tuple(FACES[at] for at in order), tuple(shares[order]), chances.sum() >= SURE, foreign)

    def spell(self, faces: Sequence[str]) -> str:
        """As a dictionary writes it."""
        text = "".join(faces)
        return self.book.language.fold(text) if self.book else text.replace("İ", "i").lower()

    def is_word(self, faces: Sequence[str]) -> bool:
        return self.book is not None and self.spell(faces) in self.book.lexicon
