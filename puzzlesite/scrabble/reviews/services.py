"""Game review as a job, whose result is kept as an entry of the player's history."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import F, Q, QuerySet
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
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.games.services import records, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import ReviewLink, Seat
from puzzlesite.scrabble.reviews.kept import KeptReview, scoreline
from solver.errors import PuzzleError
from solver.scrabble import Game, Review
from solver.scrabble.game.deep_review import DeepReview
from solver.scrabble.game.gcg import read_gcg
from solver.scrabble.game.importing import other_rules
from solver.search import Json

# Each is told of a review whenever it is kept or its owner's seat is set, in the same transaction.
LISTENERS: list[Callable[[KeptReview], None]] = []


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
    _require_no_secrets(view)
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


def _require_no_secrets(view: View) -> None:
    if view.has_secrets:
        raise PuzzleError("", _("This game can be reviewed once it is over."))


def unkept(view: View) -> Entry:
    """A plain review that is made at once and never saved, since a guest has no jobs and no history."""
    _require_no_secrets(view)
    review = Review(view.engine.finder, view.game).run()
    data = review | {"ruleset": view.row.ruleset, "gcg": records.gcg_of(view), "seat": view.number}
    return Entry(game=REVIEW.game, kind=REVIEW.name, title=view.title, version=view.version, data=data)


def deepen(user: User, review: Entry) -> Job:
    """A deep review of the same game, which takes this one's place."""
    if game := KeptReview(review).game:
        return of_game(stored.own(user, game.pk), deep=True)
    assert review.version
    engine = Engine.of(review.version, review.data["ruleset"])
    return jobs.start(user, REVIEW_JOB, _params(user, engine, review.title, review.data["gcg"], deep=True))


def unreviewed(user: User) -> QuerySet[Seat]:
    """The user's seats at finished games that have no review, or that have changed since it."""
    finished = stored.seats_of(user).filter(game__finished=True).defer("game__state")
    is_current = Q(game__is_dealt=True) | Q(reviewed_revision=F("game__revision"))
    return finished.exclude(is_current, review__isnull=False)


@transaction.atomic
def choose_seat(review: Entry, seat: int | None = None) -> KeptReview:
    """Say which player the owner was, or with None, that they were none of them."""
    # A job may be replacing the review.
    kept = KeptReview(get_object_or_404(Entry.objects.select_for_update(no_key=True), pk=review.pk))
    if seat not in (None, *range(len(kept.players))):
        raise PuzzleError("seat", _("This game has no such player."))
    if seat in kept.computers:
        raise PuzzleError("seat", _("That player was the computer."))
    before = kept.entry.data
    kept.entry.data = before | {"seat": seat}
    kept.entry.save(update_fields=["data"])
    _announce(kept, before)
    return kept


def forget_name(view: View) -> None:
    """Take a closed account's name out of the other players' reviews, and out of the jobs that made them."""
    Job.objects.filter(kind=REVIEW_JOB.name, params__game__id=view.row.pk).delete()
    name = str(view.seat)
    for seat in view.seats:
        if not (review := seat.review):
            continue
        own = replace(view, number=seat.number)
        review.title, review.data["gcg"] = own.title, records.gcg_of(own)
        review.data["players"][view.number]["name"] = name
        for turn in review.data["turns"]:
            if turn["seat"] == view.number:
                turn["player"] = name
        review.save(update_fields=["title", "data"])


def share(review: Entry) -> ReviewLink:
    if review.version and review.version.dictionary.private:
        raise PuzzleError("", _("This review shows words of a private list, so it cannot be shared."))
    return ReviewLink.objects.get_or_create(entry=review)[0]


def stop_sharing(review: Entry) -> None:
    ReviewLink.objects.filter(entry=review).delete()


def own(user: User, pk: int) -> Entry:
    return get_object_or_404(history.entries(user, REVIEW), pk=pk)


def shared(token: UUID) -> Entry:
    return get_object_or_404(
        Entry.objects.exclude(version__dictionary__private=True), review_link__token=token
    )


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
    kept = {"entry": entry.pk, "url": entry.get_absolute_url(), "seat": KeptReview(entry).seat}
    return review | answered | kept


@transaction.atomic
def _keep_for_record(user: User, params: Json, version: Version, review: Json) -> Entry:
    identity = [params["gcg"], params["version"], params["ruleset"]]
    same = user.entries.filter(game=REVIEW.game, kind=REVIEW.name, key=digest_of(identity))
    old = same.select_for_update(no_key=True).first()
    if old and _is_deeper(old, review):
        return old
    review = review | _seat_in(review, old, read_gcg(params["gcg"]).player_named(user.username))
    return _record(user, identity, params, version, review, old)


@transaction.atomic
def _keep_for_game(user: User, params: Json, version: Version, review: Json) -> Entry:
    kept = params["game"]
    own = Seat.objects.filter(game=kept["id"], user=user, entry__isnull=False)
    seat = own.select_for_update(no_key=True).first()
    old, last = (seat.review, seat.reviewed_revision or 0) if seat else (None, 0)
    if old and (last > kept["revision"] or (last == kept["revision"] and _is_deeper(old, review))):
        return old
    identity = ["game", kept["id"]]
    if old:
        # Its link goes on working.
        user.entries.filter(pk=old.pk).update(key=digest_of(identity))
    entry = _record(user, identity, params, version, review | _seat_in(review, old, kept["seat"]), old)
    own.update(review=entry, reviewed_revision=kept["revision"])
    return entry


def _is_deeper(old: Entry, review: Json) -> bool:
    """A deep review holds all that a plain one does, so a plain one of the same turns leaves it be."""
    return bool(old.data.get("deep")) and not review["deep"]


def _seat_in(review: Json, old: Entry | None, found: int | None) -> Json:
    """The owner is the player that they were in the last review, or else the one found. Empty if unknown."""
    if old and "seat" in old.data:
        if old.data["seat"] is None:
            return {"seat": None}
        names = [player["name"] for player in review["players"]]
        name = old.data["players"][old.data["seat"]]["name"]
        found = names.index(name) if name in names else found
    return {} if found is None else {"seat": found}


def _record(
    user: User, identity: Json, params: Json, version: Version, review: Json, old: Entry | None
) -> Entry:
    data = review | {"gcg": params["gcg"]}
    entry, _is_new = history.record(user, REVIEW, identity, params["title"], data=data, version=version)
    _announce(KeptReview(entry), old.data if old else None)
    return entry


def _announce(review: KeptReview, before: Json) -> None:
    """A bingo that the review has sent to the drill before is not sent again."""
    sent = _missed_bingos(before) if before else []
    words = [word for word in _missed_bingos(review.entry.data) if word not in sent]
    missed.add(review.entry.user, "scrabble", review.version, words)
    for listener in LISTENERS:
        listener(review)


def _missed_bingos(review: Json) -> list[str]:
    """The best one of each of the owner's turns."""
    own_turns = (turn for turn in review["turns"] if turn["seat"] == review.get("seat"))
    return [bingo["words"][0] for turn in own_turns for bingo in turn["missed_bingos"][:1]]


REVIEW = EntryKind(
    "scrabble",
    "review",
    gettext_lazy("Scrabble review"),
    lambda entry: reverse("scrabble:review", args=[entry.pk]),
    outcome=scoreline,
)
REVIEW_JOB = JobKind(
    "scrabble-review",
    lambda job: _review(job.params),
    lambda job: _("Review of %s") % job.params["title"],
    "scrabble/reviews/_job.html",
    finish=_keep,
    game="scrabble",
    revision=2,
)
