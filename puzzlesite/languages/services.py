"""Choosing a language to play in, and adding one to the site."""

from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import imports, lookup, storage
from puzzlesite.dictionaries.models import Default, Dictionary, Version
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order, plain
from puzzlesite.jobs.models import Job
from puzzlesite.jobs.running import report_progress
from puzzlesite.scrabble.leaves import services as leaves
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from solver.search import Json
from solver.wordlists.packaged import PACKAGES, Package, package_for


@transaction.atomic
def choose(user: User, language: str) -> None:
    """Their own dictionaries in other languages are dropped, or the helpers would not follow the choice."""
    if language == user.language:
        return
    lookup.require_language(language)
    if language:
        Default.objects.filter(user=user).exclude(dictionary__language=language).delete()
    user.language = language
    user.save(update_fields=["language"])


@dataclass(frozen=True)
class Offer:
    package: Package
    is_on_site: bool


def offers() -> list[Offer]:
    on_site = lookup.languages()
    return [Offer(package, code in on_site) for code, package in PACKAGES.items()]


def _plan(language: str) -> Json:
    """A list that an admin has put under the language's slug, or has corrected, is not replaced unseen."""
    package = package_for(language)
    package.require()
    known = Dictionary.objects.named(language).first()
    live = known.live if known else None
    if live and live.language != language:
        raise PuzzleError(
            "language", _("The short name “%s” is taken by a list in another language.") % language
        )
    source = storage.put(package.source.encode())
    # In its own words, which are right on a page in any language.
    name = "" if known else dict(settings.LANGUAGES)[package.language.tag]
    params = imports.plan(language, name, publish=not live or live.source == source, language=language)
    return params | {"source": source}


def start_adding(user: User, language: str) -> Job:
    return jobs.start_once(user, ADDING, _plan(language))


def add_now(language: str, progress: Callable[[float], object]) -> Version:
    """In this process. The leave values are still to be learned."""
    params = _plan(language)
    return imports.add(params, _build(params, progress), None)


def _build(params: Json, progress: Callable[[float], object] = report_progress) -> Json:
    imported = package_for(params["options"]["language"]).read(lambda done: progress(0.9 * done))
    return imports.fields_of(imported, params)


def _finish(job: Order, fields: Json) -> Json:
    result = imports.finish(job, fields)
    leaves.start_learning(
        None, Version.objects.get(dictionary__slug=result["slug"], number=result["version"])
    )
    return result


ADDING = JobKind(
    name="add-language",
    search=plain(_build),
    describe=lambda job: _("Adding %s") % str(LANGUAGES[job.params["options"]["language"]].name),
    template="languages/_added.html",
    finish=_finish,
    staff_only=True,
)
