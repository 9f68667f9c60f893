"""Turning a word list into a version: as a job for an upload, or at once for the command."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup, storage, versions
from puzzlesite.dictionaries.models import Dictionary, Version
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind
from puzzlesite.jobs.models import Job
from puzzlesite.jobs.running import report_progress
from solver.errors import PuzzleError
from solver.lexicon import Language, Lexicon
from solver.search import Json, Search
from solver.wordlists import MAX_BYTES, ImportOptions, compare, read_wordlist
from solver.wordlists.options import too_many_bytes

# The whole request, with the other fields around the file.
MAX_UPLOAD = MAX_BYTES + (1 << 16)


def plan(slug: str, name: str = "", publish: bool = True, **options: Any) -> Json:
    """An import's checked parameters, but for its `source`. A known slug keeps its language."""
    for field, value in {"slug": slug, "name": name or slug}.items():
        try:
            Dictionary._meta.get_field(field).clean(value, None)  # type: ignore[union-attr]
        except ValidationError as error:
            raise PuzzleError(field, error.messages[0]) from None
    asked = Language.named(options.get("language") or "english")
    known = Dictionary.objects.filter(slug=slug).first()
    language = Language.named(known.language) if known else asked
    notes = []
    if options.get("language") and language is not asked:
        note = _("A dictionary keeps its language, so this was read as %(kept)s, not %(asked)s.")
        notes.append(note % {"kept": language.name, "asked": asked.name})
        notes.append(_("For another language, use another slug or discard an unpublished dictionary first."))
    options["language"] = language.code
    checked = ImportOptions(**options)
    return {"slug": slug, "name": name, "publish": publish, "options": asdict(checked), "notes": notes}


def start_import(user: User, data: bytes, slug: str, **options: Any) -> Job:
    params = plan(slug, **options)
    return jobs.start(user, IMPORT, params | {"source": _store_source(data)})


def import_now(data: bytes, params: Json, progress: Callable[[float], object]) -> Version:
    """Import in this process, with what `plan` gave."""
    params = params | {"source": _store_source(data)}
    return _add(params, _build(params, data, progress), None)


def _store_source(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise too_many_bytes()
    return storage.put(data)


def _build(params: Json, data: bytes, progress: Callable[[float], object]) -> Json:
    """The fields of the new version, whose files are now stored."""
    options = ImportOptions(**params["options"])
    imported = read_wordlist(
        data, options, lookup.lender(options.language), lambda done: progress(0.9 * done)
    )
    report = asdict(imported.report) | {
        "notes": params["notes"] + imported.report.notes,
        "options": params["options"],
        "changes": _changes(params["slug"], imported.wordbook.lexicon),
    }
    return versions.store(imported.wordbook) | {"report": report, "source": params["source"]}


def _changes(slug: str, lexicon: Lexicon) -> Json:
    """Since the version that this one would replace, or else the last."""
    known = Dictionary.objects.filter(slug=slug).first()
    earlier = known and (known.live or known.versions.first())
    if not earlier:
        return None
    return {"since": earlier.number} | asdict(compare(lookup.wordbook(earlier).lexicon, lexicon))


def _add(params: Json, fields: Json, user: User | None) -> Version:
    slug, name, language = params["slug"], params["name"], params["options"]["language"]
    return versions.add_version(slug, name, language, publish=params["publish"], created_by=user, **fields)


class Import(Search):
    def __init__(self, job: Job) -> None:
        self.params = job.params

    def plan(self) -> list[int]:
        return [1]

    def run_part(self, part: int, so_far: Json) -> Json:
        return _build(self.params, storage.get(self.params["source"]), report_progress)

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome


def _finish(job: Job, fields: Json) -> Json:
    version = _add(job.params, fields, job.user)
    return version.report | {
        "slug": job.params["slug"],
        "version": version.number,
        "published": version.is_live,
    }


IMPORT = JobKind(
    name="dictionary-import",
    search=Import,
    describe=lambda job: _("Import of “%s”") % job.params["slug"],
    template="dictionaries/_import.html",
    finish=_finish,
    staff_only=True,
)
