"""From a version to its words, and from words to the files of a new version."""

from collections import deque
from dataclasses import asdict, dataclass
from weakref import WeakValueDictionary

from puzzlesite.dictionaries import cache, storage
from puzzlesite.dictionaries.models import BUILT_IN, Version
from solver import wordlists
from solver.errors import DamagedFileError
from solver.lexicon import Glossary, Language, Lexicon, Wordbook
from solver.search import Json

# A book stays open while it is a public dictionary's live one, was opened lately, or is in use.
_open: WeakValueDictionary[tuple[str, str, str], Wordbook] = WeakValueDictionary()
_live: dict[int, Wordbook] = {}
_lately: deque[Wordbook] = deque(maxlen=16)


@dataclass(frozen=True)
class Revision:
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Revision":
        lines = data.decode().split()
        added, removed = (frozenset(line[1:] for line in lines if line[0] == sign) for sign in "+-")
        return cls(added, removed)

    def to_bytes(self) -> bytes:
        added = [f"+{word}\n" for word in sorted(self.added)]
        removed = [f"-{word}\n" for word in sorted(self.removed)]
        return "".join(added + removed).encode()

    def then(self, later: "Revision") -> "Revision":
        """Both in one. Where they differ on a word, the later stands."""
        return Revision(self.added - later.removed | later.added, self.removed - later.added | later.removed)


def wordbook(version: Version) -> Wordbook:
    """The same object each time while it is in use, so it can key other caches."""
    key = (version.lexicon, version.glossary, version.language)
    book = _open.get(key)
    if book is None:
        book = _open[key] = _load(version)
        _lately.append(book)
    if version.is_live and not version.dictionary.private:
        _live[version.dictionary_id] = book
    return book


def lender(language: str) -> Wordbook | None:
    """The newest built-in dictionary of a language, from which the others borrow what they lack."""
    version = Version.objects.filter(
        built_in=True, language=language, dictionary__slug__iexact=BUILT_IN
    ).first()
    return wordbook(version) if version else None


def original(version: Version) -> tuple[Version, Revision]:
    """The version that is stored whole from which this one comes, and all that has changed since."""
    if version.revises_id is None:
        return version, Revision()
    revisions = version.dictionary.versions.exclude(revises=None).values_list("pk", "revises", "source")
    steps = {pk: (earlier, source) for pk, earlier, source in revisions}
    pk, sources = version.pk, []
    while pk in steps:
        pk, source = steps[pk]
        sources.append(source)
    changed = Revision()
    for data in storage.get_each(sources[::-1]):
        changed = changed.then(Revision.from_bytes(data))
    return version.dictionary.versions.defer("report").get(pk=pk), changed


def sources(version: Version) -> list[Json]:
    """The open data that its words or their facts come from, with the licences."""
    return original(version)[0].report.get("sources", [])


def revised(version: Version, further: Revision) -> Wordbook:
    """Always made in one step from the original, so that it comes out the same when it is made again."""
    whole, changed = original(version)
    book, changed = wordbook(whole), changed.then(further)
    added, removed = wordlists.changing(book, changed.added, changed.removed)
    return (
        wordlists.revise(book, added, removed, lender(whole.language)).wordbook if added or removed else book
    )


def store(book: Wordbook, *, whole: bool = True) -> Json:
    """The fields of a version that describe its compiled files. Only a whole one's go in the database."""
    lexicon, glossary = book.lexicon.to_bytes(), book.glossary.to_bytes()
    name_of = storage.put if whole else storage.digest
    names = {"lexicon": name_of(lexicon), "glossary": name_of(glossary)}
    # So that the first request does not wait for them.
    cache.keep({names["lexicon"]: lexicon, names["glossary"]: glossary})
    return names | {"word_count": len(book.lexicon), "graph": asdict(book.lexicon.size)}


def _load(version: Version) -> Wordbook:
    if cached := _cached(version):
        return cached
    lexicon, glossary = _files(version)
    cache.keep({version.lexicon: lexicon, version.glossary: glossary})
    language = Language.named(version.language)
    return _cached(version) or Wordbook(Lexicon.from_bytes(lexicon), language, Glossary.from_bytes(glossary))


def _cached(version: Version) -> Wordbook | None:
    try:
        lexicon = Lexicon.open(cache.path(version.lexicon))
        glossary = Glossary.open(cache.path(version.glossary))
    except (OSError, DamagedFileError):
        return None
    return Wordbook(lexicon, Language.named(version.language), glossary)


def _files(version: Version) -> tuple[bytes, bytes]:
    if version.revises_id:
        book = revised(version, Revision())
        return book.lexicon.to_bytes(), book.glossary.to_bytes()
    return storage.get(version.lexicon), storage.get(version.glossary)
