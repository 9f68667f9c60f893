"""The job that turns an uploaded file into a version."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup, storage, versions
from puzzlesite.dictionaries.models import Dictionary, Version
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind
from puzzlesite.jobs.models import Job
from puzzlesite.jobs.running import report_progress
from solver.lexicon import Wordbook
from solver.search import Json, Search
from solver.wordlists import ImportOptions, read_wordlist


def start_import(
    user: User, data: bytes, slug: str, name: str = "", publish: bool = True, **options: Any
) -> Job:
    if known := Dictionary.objects.filter(slug=slug).first():
        options["language"] = known.language
    params = {"slug": slug, "name": name, "publish": publish, "options": asdict(ImportOptions(**options))}
    return jobs.start(user, IMPORT, params | {"source": storage.put(data)})


def _lender(language: str) -> Wordbook | None:
    version = Version.objects.filter(built_in=True, dictionary__language=language).first()
    return lookup.wordbook(version) if version else None


class Import(Search):
    def __init__(self, job: Job) -> None:
        self.source, self.options = job.params["source"], ImportOptions(**job.params["options"])

    def plan(self) -> list[int]:
        return [1]

    def run_part(self, part: int, so_far: Json) -> Json:
        lender = _lender(self.options.language)
        imported = read_wordlist(storage.get(self.source), self.options, lender, report_progress)
        return versions.store(imported.wordbook) | {"report": asdict(imported.report), "source": self.source}

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome


def _finish(job: Job, fields: Json) -> Json:
    slug, name, language = job.params["slug"], job.params["name"], job.params["options"]["language"]
    version = versions.add_version(
        slug, name, language, publish=job.params["publish"], created_by=job.user, **fields
    )
    return version.report | {"slug": slug, "version": version.number}


IMPORT = JobKind(
    name="dictionary-import",
    search=Import,
    describe=lambda job: _("Import of “%s”") % job.params["slug"],
    template="dictionaries/_import.html",
    finish=_finish,
    staff_only=True,
)
