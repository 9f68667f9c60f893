"""Word lists that only one player, or one club, can use. Each has a single version."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import ProtectedError, Q
from django.http import Http404
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.models import SiteSettings, User
from puzzlesite.core.errors import QuotaError
from puzzlesite.dictionaries import books, lookup, privacy, storage, versions
from puzzlesite.dictionaries.models import Default, Dictionaries, Dictionary, Role
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order, plain
from puzzlesite.jobs.models import Job
from puzzlesite.jobs.running import report_progress
from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.messages import paragraph
from solver.search import Json
from solver.wordlists import ImportOptions, read_wordlist
from solver.wordlists.options import Limits

LIMITS = Limits(words=500_000, size=8 << 20)
FIELDS_SIZE = 1 << 16  # Of the rest of a request, around the file.
MAX_UPLOAD = LIMITS.size + FIELDS_SIZE
# For one player or club. A list that is removed stays stored for as long as a game or their history uses it.
MOST_IN_USE, MOST_STORED = 3, 10
MOST_ON_SITE = 300
UPLOADS_A_DAY, UPLOADS_A_DAY_ON_SITE = 10, 100
DAY = timedelta(days=1)

Shelf = tuple[Dictionaries, Callable[[Dictionary], object]]


def own_shelf(user: User, _club: int | None = None) -> Shelf:
    """A player's lists, and how to add one."""
    every = Dictionary.public_and_private
    return every.filter(owner=user), lambda new: every.filter(pk=new.pk).update(owner=user)


# The clubs app adds its own, which refuses anyone but the club's owner.
SHELVES: dict[str, Callable[[User, Any], Shelf]] = {"own": own_shelf}
CLUBS_OWNED: list[Callable[[User], list[tuple[int, str]]]] = []  # By id and name.


def _shelf(user: User, club: int | None) -> Shelf:
    return SHELVES["club" if club else "own"](user, club)


def require_allowed() -> None:
    if not site_settings.current().private_lists:
        raise PermissionDenied(_("This site does not take private word lists."))


def start_import(
    user: User, data: bytes, slug: str = "", name: str = "", club: int | None = None, **options: Any
) -> Job:
    """A list with the name of one that the player or club has already takes its place."""
    require_allowed()
    LIMITS.require(size=len(data))
    name = name or slug
    _require_room(_shelf(user, club)[0], name)
    lately = Job.objects.filter(kind=IMPORT.name, created_at__gt=timezone.now() - DAY)
    if lately.filter(user=user).count() >= UPLOADS_A_DAY or lately.count() >= UPLOADS_A_DAY_ON_SITE:
        raise QuotaError("", _("That is too many uploads for one day. Try again tomorrow."))
    params = {
        "slug": slug or slugify(name)[:40] or "list",
        "name": name,
        "club": club,
        "options": asdict(ImportOptions(**options)),
        # In a list, the name does not keep the file from being cleared away after a day.
        "files": [storage.put(data)],
    }
    return jobs.start_once(user, IMPORT, params)


def _require_room(lists: Dictionaries, name: str) -> None:
    if lists.filter(hidden=False).exclude(name=name).count() >= MOST_IN_USE:
        raise QuotaError("", _("There can be at most %d private lists. Remove one first.") % MOST_IN_USE)
    if lists.count() >= MOST_STORED:
        message = _(
            "Old games and history still use %d of these lists, which is the most. Delete some first."
        )
        raise QuotaError("", message % MOST_STORED)
    if Dictionary.public_and_private.filter(private=True).count() >= MOST_ON_SITE:
        raise QuotaError("", _("This site has no room for more private lists."))


def _lender(language: str) -> Wordbook | None:
    """The site's own dictionary, which is in memory already."""
    usual = lookup.site_default(Role.WORDS, language)
    return books.lender(language) or (books.wordbook(usual) if usual.language == language else None)


def _build(params: Json) -> Json:
    try:
        [data] = storage.get_each(params["files"])
    except LookupError:
        raise PuzzleError("file", _("That upload has been cleared away. Send the file again.")) from None
    options = ImportOptions(**params["options"])
    imported = read_wordlist(data, options, _lender(options.language), report_progress, LIMITS)
    if imported.doubts:  # There is no preview to check it in.
        raise PuzzleError("file", paragraph(*imported.doubts))
    return books.store(imported.wordbook) | {"report": asdict(imported.report)}


def _finish(job: Order, fields: Json) -> Json:
    assert job.user, "Only a player uploads a private list."
    # Uploads take turns, so that they count each other.
    SiteSettings.objects.select_for_update(no_key=True).first()
    params, name, language = job.params, job.params["name"], job.params["options"]["language"]
    try:
        lists, put_on_shelf = _shelf(job.user, params["club"])
    except (PermissionDenied, Http404):
        raise PuzzleError("club", _("Only a club's owner can give it a list.")) from None
    _require_room(lists, name)
    replaced = list(lists.filter(hidden=False, name=name))
    for old in replaced:
        _retire(old)
    is_taken = Dictionary.public_and_private.named(params["slug"]).exists()
    slug = versions.unguessable(params["slug"]) if is_taken else params["slug"]
    new = Dictionary.public_and_private.create(
        slug=slug, name=name, language=language, private=True, last_number=1
    )
    new.live = new.versions.create(number=1, language=language, new_name=name, published=True, **fields)
    new.save()
    put_on_shelf(new)
    Default.objects.filter(dictionary__in=replaced).update(dictionary=new)
    return new.live.report | {"slug": slug, "version": 1, "published": True}


def _retire(dictionary: Dictionary) -> None:
    dictionary.hidden, dictionary.slug = True, versions.unguessable(dictionary.slug)
    dictionary.save()


@transaction.atomic
def remove(user: User, slug: str) -> None:
    dictionary = lookup.among(privacy.kept_by(user), slug)
    _retire(dictionary)
    dictionary.defaults.all().delete()


def prune() -> None:
    """Delete the lists that nobody has any longer, once nothing that is stored uses them."""
    for dictionary in privacy.unwanted():
        # A job names its dictionary by an id alone, which protects nothing.
        named = Q(params__version=dictionary.live_id) | Q(params__answers=dictionary.live_id)
        if Job.objects.filter(named | Q(params__guesses=dictionary.live_id)).exists():
            continue
        with suppress(ProtectedError), transaction.atomic():
            Dictionary.public_and_private.filter(pk=dictionary.pk).update(live=None)
            dictionary.versions.all().delete()
            dictionary.delete()


IMPORT = JobKind(
    name="private-list-import",
    search=plain(_build),
    describe=lambda _job: _("Reading your word list"),
    template="dictionaries/_private_import.html",
    finish=_finish,
)
