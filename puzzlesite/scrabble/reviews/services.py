"""Game review as a job, whose result is kept as an entry of the player's history."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.history import missed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble import models
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.games.services import records, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import ReviewLink
from solver.errors import PuzzleError
from solver.scrabble import Game, Review
from solver.scrabble.game.deep_review import DeepReview
from solver.scrabble.game.gcg import read_gcg
from solver.scrabble.game.importing import other_rules
from solver.search import Json


def start(
    user: User,
    file: "UploadedFile[bytes] | None" = None,
    text: str = "",
    dictionary: str = "",
    ruleset: str = "",
    deep: bool = False,
) -> Job:
    """From a file, or else from pasted text."""
    with records.opened(user, file, text, dictionary, ruleset) as opened:
        warnings = [*opened.warnings, *other_rules(opened.record, opened.engine.rules)]
        params = _params(user, opened.engine, opened.title, opened.text, deep, warnings)
    return jobs.start(user, REVIEW_JOB, params)


def of_game(view: View, deep: bool = False, revision: int | None = None) -> Job:
    """The review of a game that is stored here, as it stands now. It takes the place of any before it."""
    view.require_revision(revision)
    if view.has_secrets:
        raise PuzzleError("", _("A game against the computer can be reviewed once it is over."))
    row, user = view.row, view.entry.user
    game = {
        "id": row.pk,
        "revision": row.revision,
        "seat": view.number,
        "names": view.game.names,
        "state": row.state,
    }
    params = _params(user, view.engine, str(view.entry), records.gcg_of(view), deep, game=game)
    return jobs.start(user, REVIEW_JOB, params)


def deepen(user: User, review: Entry) -> Job:
    """A deep review of the same game, which takes this one's place."""
    if game := game_of(review):
        return of_game(stored.own(user, game.pk), deep=True)
    assert review.version
    engine = Engine.of(review.version, review.data["ruleset"])
    return jobs.start(user, REVIEW_JOB, _params(user, engine, review.title, review.data["gcg"], deep=True))


def game_of(review: Entry) -> models.Game | None:
    return models.Game.objects.filter(review=review).defer("state").first()


def share(review: Entry) -> ReviewLink:
    return ReviewLink.objects.get_or_create(entry=review)[0]


def stop_sharing(review: Entry) -> None:
    ReviewLink.objects.filter(entry=review).delete()


def own(user: User, pk: int) -> Entry:
    return get_object_or_404(history.entries(user, REVIEW), pk=pk)


def shared(token: UUID) -> Entry:
    return get_object_or_404(Entry, review_link__token=token)


def _params(
    user: User,
    engine: Engine,
    title: str,
    gcg: str,
    deep: bool,
    warnings: Sequence[str] = (),
    game: Json = None,
) -> Json:
    """A game that cannot be reviewed is refused here, and not in the job."""
    params = {
        "gcg": gcg,
        "game": game,
        **Vocabulary.of(user, engine.version).params,
        "ruleset": engine.rules.code,
        "title": title[:150],
        "warnings": [*warnings, *engine.caveats()],
        "deep": deep,
    }
    _review(params)
    return params


def _review(params: Json) -> Review:
    """Of the stored `game` if there is one, whose record is then only kept with the review."""
    kept = params.get("game")
    premiums = read_gcg(params["gcg"]).pragmas.get("premiums", "")
    engine = Engine.advising(Vocabulary.named_in(params), params["ruleset"], premiums)
    if kept:
        game = Game.from_json(kept["state"], engine.rules, kept["names"])
    else:
        game = Game.from_gcg(params["gcg"], engine.rules, player=0)
    return (DeepReview if params["deep"] else Review)(engine.finder, game)


def _keep(job: Order, result: Json) -> Json:
    assert job.user, "Only a player starts a review."
    params, version = job.params, lookup.version_by_id(job.params["version"])
    review: dict[str, Any] = result | {
        "ruleset": params["ruleset"],
        "deep": params["deep"],
        "warnings": params["warnings"] + result["warnings"],
    }
    entry = (_keep_for_game if params.get("game") else _keep_for_record)(job.user, params, version, review)
    answered = {"dictionary": version.dictionary.slug, "version": version.number}
    return review | answered | {"entry": entry.pk, "url": entry.get_absolute_url()}


def _keep_for_record(user: User, params: Json, version: Version, review: Json) -> Entry:
    identity = [params["gcg"], params["version"], params["ruleset"]]
    old = history.entries(user, REVIEW).filter(key=digest_of(identity)).first()
    if old and _is_deeper(old, review):
        return old
    _drill(user, version, read_gcg(params["gcg"]).player_named(user.username), review, old)
    data = review | {"gcg": params["gcg"]}
    return history.record(user, REVIEW, identity, params["title"], data=data, version=version)[0]


@transaction.atomic
def _keep_for_game(user: User, params: Json, version: Version, review: Json) -> Entry:
    kept = params["game"]
    row = models.Game.objects.select_for_update(no_key=True).filter(pk=kept["id"]).first()
    old, last = (row.review, row.reviewed_revision or 0) if row else (None, 0)
    if old and (last > kept["revision"] or (last == kept["revision"] and _is_deeper(old, review))):
        return old
    _drill(user, version, kept["seat"], review, old)
    identity = ["game", kept["id"]]
    if old:
        # Its link goes on working.
        user.entries.filter(pk=old.pk).update(key=digest_of(identity))
    data = review | {"gcg": params["gcg"]}
    entry, _is_new = history.record(user, REVIEW, identity, params["title"], data=data, version=version)
    models.Game.objects.filter(pk=kept["id"]).update(review=entry, reviewed_revision=kept["revision"])
    return entry


def _is_deeper(old: Entry, review: Json) -> bool:
    """A deep review holds all that a plain one does, so a plain one of the same turns leaves it be."""
    return bool(old.data.get("deep")) and not review["deep"]


def _drill(user: User, version: Version, seat: int | None, review: Json, old: Entry | None) -> None:
    """The best bingo that each of the player's turns missed, unless the last review has sent it already."""

    def bingos(turns: list[Json]) -> list[str]:
        return [
            bingo["words"][0] for turn in turns if turn["seat"] == seat for bingo in turn["missed_bingos"][:1]
        ]

    sent = bingos(old.data["turns"]) if old else []
    missed.add(user, "scrabble", version, [word for word in bingos(review["turns"]) if word not in sent])


REVIEW = EntryKind(
    "scrabble",
    "review",
    gettext_lazy("Game review"),
    lambda entry: reverse("scrabble:review", args=[entry.pk]),
)
REVIEW_JOB = JobKind(
    "scrabble-review",
    lambda job: _review(job.params),
    lambda job: _("Review of %s") % job.params["title"],
    "scrabble/_review_job.html",
    finish=_keep,
    game="scrabble",
)
