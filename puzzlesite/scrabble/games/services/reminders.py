"""The email that tells a player, who has asked for it, of their turn and of the game's end."""

from urllib.parse import urljoin

from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.languages import page_language_for
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, plain
from puzzlesite.scrabble.games.services import entries, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from solver.errors import PuzzleError
from solver.search import Json


def is_offered(view: View) -> bool:
    """Not in a game of minutes, or at one device, whose players are there already."""
    is_quick = bool(view.game.clock and view.game.clock.minutes)
    is_apart = view.row.is_between_people and not view.shares_device
    return settings.SENDS_MAIL and is_apart and not is_quick and not view.game.is_over


def ask(view: View, email: bool, origin: str) -> View:
    """`origin` is an address on the site, which a job cannot find out."""
    if email and not is_offered(view):
        raise PuzzleError("email", _("There are no emails for this game."))
    if email and not (view.seat.user and view.seat.user.has_verified_email()):
        raise PuzzleError("email", _("To get emails, verify an address on your account page first."))
    Seat.objects.filter(pk=view.seat.pk).update(
        mail_link=urljoin(origin, view.get_absolute_url()) if email else ""
    )
    return stored.view_for(view.seat)


def queue(view: View) -> None:
    """After a write. A mail server in trouble must not hold up a move, so each mail is a job."""
    if view.row.waiting or not settings.SENDS_MAIL:
        return
    for seat in view.seats:
        is_due = view.game.is_over or seat.number == view.game.mover
        # Whoever has just written is looking at the game. Nobody writes when time runs out.
        has_missed_it = seat.number != view.number or view.game.is_lost_on_time
        if seat.mail_link and is_due and has_missed_it:
            jobs.start(
                None, REMINDER_JOB, {"seat": seat.pk, "game": view.row.pk, "revision": view.row.revision}
            )


def _send(params: Json) -> Json:
    """Not if the player has moved since, or changed their mind or their address."""
    asking = Seat.objects.filter(pk=params["seat"]).exclude(mail_link="").exclude(entry=None)
    seat = asking.select_related("game", "user", "entry").first()
    if not (seat and seat.user and seat.user.has_verified_email()):
        return {"sent": False}
    if seat.game.revision != params["revision"] and not seat.game.finished:
        return {"sent": False}
    # No browser is here to ask, so the mail is in the language that they play in.
    with translation.override(page_language_for(seat.user)):
        subject, body = _mail_for(seat)
    send_mail(subject, body, None, [seat.user.email])
    return {"sent": True}


def _mail_for(seat: Seat) -> tuple[str, str]:
    facts = {"title": str(seat.entry), "outcome": entries.outcome_for(seat), "site": site_settings.name()}
    subject = "[{site}] {title}: {outcome}".format_map(facts)
    return subject, render_to_string("scrabble/games/reminder.txt", facts | {"link": seat.mail_link})


REMINDER_JOB = JobKind(
    "scrabble-reminder",
    plain(_send),
    lambda job: _("An email about game %d") % job.params["game"],
    "scrabble/games/_reminder_job.html",
    game="scrabble",
)
