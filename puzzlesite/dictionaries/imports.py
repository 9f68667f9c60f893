"""Turning a word list into a version: as a job for an upload, or at once for the command."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.sentences import Say
from puzzlesite.dictionaries import books, defaults, storage, versions
from puzzlesite.dictionaries.models import Dictionary, Version
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order, plain
from puzzlesite.jobs.models import Job
from puzzlesite.jobs.running import report_progress
from solver.errors import PuzzleError
from solver.lexicon import Language, Wordbook
from solver.search import Json
from solver.wordlists import MAX_BYTES, Imported, ImportOptions, compare, read_wordlist
from solver.wordlists.options import LIMITS
from solver.wordlists.usage import Usage

# The whole request, with the other fields around the file.
MAX_UPLOAD = MAX_BYTES + (1 << 16)
# A list this short, in place of one this many times longer, is most likely a server's error page.
FEW_WORDS = 50
SHRINKAGE = 100


def plan(slug: str, name: str = "", publish: bool = True, **options: Any) -> Json:
    """An import's checked parameters, but for its `source`. A published dictionary keeps its language."""
    for field, value in {"slug": slug, "name": name or slug}.items():
        try:
            Dictionary._meta.get_field(field).clean(value, None)  # type: ignore[union-attr]
        except ValidationError as error:
            raise PuzzleError(field, error.messages[0]) from None
    known = Dictionary.objects.named(slug).first()
    asked = Language.named(options.get("language") or (known.language if known else "english"))
    language = Language.named(known.language) if known and known.live_id else asked
    notes = []
    if language is not asked:
        notes = [Say.language_kept(kept=language.name, asked=asked.name), Say.use_another_slug()]
    options["language"] = language.code
    checked = ImportOptions(**options)
    slug = known.slug if known else slug
    return {"slug": slug, "name": name, "publish": publish, "options": asdict(checked), "notes": notes}


def start_import(user: User, data: bytes, slug: str, **options: Any) -> Job:
    params = plan(slug, **options)
    return jobs.start(user, IMPORT, params | {"source": _store_source(data)})


def import_now(data: bytes, params: Json, progress: Callable[[float], object]) -> Version:
    """Import in this process, with what `plan` gave."""
    params = params | {"source": _store_source(data)}
    return add(params, _build(params, data, progress), None)


def _store_source(data: bytes) -> str:
    LIMITS.require(size=len(data))
    return storage.put(data)


def _build(params: Json, data: bytes, progress: Callable[[float], object]) -> Json:
    options = ImportOptions(**params["options"])
    lender = books.lender(options.language) or Usage.of(Language.named(options.language))
    return fields_of(read_wordlist(data, options, lender, lambda done: progress(0.9 * done)), params)


def fields_of(imported: Imported, params: Json) -> Json:
    """Those of the new version, whose files are now stored, and whether to `publish` it."""
    known = Dictionary.objects.named(params["slug"]).first()
    changes = _changes(known, imported.wordbook) if known else None
    doubts = list(filter(None, _doubts(imported, known, changes, other_language=bool(params["notes"]))))
    report = asdict(imported.report) | {
        "notes": doubts + params["notes"] + imported.report.notes,
        "options": params["options"],
        "changes": changes,
    }
    publish = params["publish"] and not doubts
    return books.store(imported.wordbook) | {"report": report, "source": params["source"], "publish": publish}


def _doubts(
    imported: Imported, dictionary: Dictionary | None, changes: Json, *, other_language: bool
) -> Iterator[str]:
    """Any of these keeps a list as a preview, though it was to be published at once."""
    new = imported.report.word_count
    old = dictionary.live.word_count if dictionary and dictionary.live else 0
    if imported.doubts or (other_language and old and 2 * changes["removed_count"] > old):
        yield Say.preview_of_doubts()
    if new < FEW_WORDS and old >= SHRINKAGE * new:
        yield Say.preview_of_few_words(old=old, new=new)
    if dictionary:
        yield defaults.objection_to(imported.wordbook, dictionary)


def _changes(dictionary: Dictionary, book: Wordbook) -> Json:
    """Since the version that this one would replace, or else the last."""
    earlier = dictionary.live or dictionary.versions.first()
    if not earlier:
        return None
    return {"since": earlier.number} | asdict(compare(books.wordbook(earlier).lexicon, book.lexicon))


def add(params: Json, fields: Json, user: User | None) -> Version:
    slug, name, language = params["slug"], params["name"], params["options"]["language"]
    return versions.add_version(slug, name, language, created_by=user, **fields)


def version_made_by(job: Job) -> Version | None:
    """None once it has been discarded, even if its slug and number have been used again."""
    versions = Version.objects.filter(dictionary__slug=job.result["slug"], number=job.result["version"])
    return versions.filter(created_at__lte=job.finished_at).defer("report").first()


def last_options(dictionary: Dictionary) -> Json:
    """Those of its latest upload, passing over any that was rolled back."""
    uploads = dictionary.versions.filter(report__has_key="options")
    if dictionary.live:
        uploads = uploads.exclude(published=True, number__gt=books.original(dictionary.live)[0].number)
    return uploads.values_list("report__options", flat=True).first() or {}


def _build_upload(params: Json) -> Json:
    return _build(params, storage.get(params["source"]), report_progress)


def finish(job: Order, fields: Json) -> Json:
    version = add(job.params, fields, job.user)
    return version.report | {
        "slug": version.dictionary.slug,
        "version": version.number,
        "published": version.is_live,
    }


IMPORT = JobKind(
    name="dictionary-import",
    search=plain(_build_upload),
    describe=lambda job: _("Import of “%s”") % job.params["slug"],
    template="dictionaries/_import.html",
    finish=finish,
    staff_only=True,
)
