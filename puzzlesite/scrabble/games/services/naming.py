"""Naming members of one's clubs on a score sheet. It is then in their games too, but only to read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from puzzlesite.accounts import contacts
from puzzlesite.accounts.models import User
from puzzlesite.core.errors import QuotaError
from puzzlesite.dictionaries import privacy
from puzzlesite.scrabble.games.services import entries, saving, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from solver.errors import PuzzleError
from solver.scrabble.game.gcg import MAX_NAME

# Of one keeper's sheets in one member's games.
MOST_A_DAY = 20
MOST_IN_ALL = 2000
LONGEST_TITLE = saving.MAX_NAME - len(" 99999")


@dataclass(frozen=True)
class Member:
    """An opponent who is chosen from the keeper's clubs. A name that is only typed reaches nobody."""

    username: str


def seat_for(keeper: User, opponent: str | Member, field: str) -> Seat:
    if isinstance(opponent, str):
        return Seat(name=" ".join(opponent.split())[:MAX_NAME])
    member = contacts.find(keeper, opponent.username, field)
    return Seat(user=member, name=member.username[:MAX_NAME])


def require_distinct(names: Sequence[str], field: str) -> None:
    if len(set(map(str.casefold, names))) < len(names):
        raise PuzzleError(field, _("Each player needs a name of their own, and yours is %s.") % names[0])


def title_for(seat: int, names: Sequence[str]) -> str:
    """It has as many names as fit whole, since `forget` could not find half of one."""
    others = [name for number, name in enumerate(names) if number != seat]
    titles = [_("With %s") % ", ".join(others[:count]) for count in range(len(others), 0, -1)]
    return next((title for title in titles if len(title) <= LONGEST_TITLE), titles[-1])


def list_for_member(keeper: User, seat: Seat, title: str) -> None:
    """Give the seat an entry in its member's history. The keeper's lock is held."""
    member = seat.user
    assert member, "A name alone has no history."
    _require_room(keeper, member)
    while not seat.entry:  # The member may take the name first.
        name = saving.free_name(member, title)
        seat.entry = entries.new_entry(member, entries.KEPT, name, name.casefold())


def _require_room(keeper: User, member: User) -> None:
    """So that nobody can bury another's games under their own."""
    kept = keeper.seats.filter(number=0, game__is_dealt=False)
    listed = stored.seats_of(member).filter(game__in=kept.values("game"))
    if listed.filter(entry__date__gte=member.today()).count() >= MOST_A_DAY:
        message = _("You can name %(member)s on %(most)d score sheets a day. Name them on this one tomorrow.")
        raise QuotaError("", message % {"member": member.username, "most": MOST_A_DAY})
    if listed.count() >= MOST_IN_ALL:
        message = _("%(member)s has %(most)d of your score sheets, and must delete one to get another.")
        raise QuotaError("", message % {"member": member.username, "most": MOST_IN_ALL})


def nameable(view: View) -> list[Seat]:
    """A seat is named once, so a member who has deleted the sheet is not given it again."""
    return [seat for seat in view.seats if seat.is_named and not seat.user_id]


@transaction.atomic
def name(view: View, seat: int, member: str, revision: int | None = None) -> View:
    """Say that the player in a seat is this member."""
    view.require_keeper()
    keeper = view.entry.user.lock()
    view = stored.locked(view.row.pk)
    view.require_revision(revision)
    view.game.require_seat(seat)
    place, wanted = view.seats[seat], seat_for(keeper, Member(member), "member")
    if place.user == wanted.user:
        return view
    if place not in nameable(view):
        raise PuzzleError("seat", _("That seat belongs to %s already.") % place)
    if any(each.user == wanted.user for each in view.seats):
        raise PuzzleError("member", _("A member can have only one seat."))
    privacy.require_reader(wanted.user or keeper, view.version)
    place.user, place.name = wanted.user, wanted.name
    # A record may call the keeper anything, and the member must know who has named them.
    view.seat.name = keeper.username[:MAX_NAME]
    names = [str(each) for each in view.seats]
    require_distinct([view.seat.name, *(each.name for each in view.seats[1:] if each.name)], "member")
    list_for_member(keeper, place, title_for(seat, names))
    Seat.objects.bulk_update([view.seat, place], ["user", "name", "entry"])
    return stored.save_locked(stored.view_for(view.seat))


def forget(view: View, name: str) -> None:
    """Take the name that this seat had out of the titles that the others have for its sheet."""
    if view.row.is_dealt or not name:
        return
    # Not where it is only a part of a longer username.
    whole = re.compile(rf"(?<![\w.@+-]){re.escape(name)}(?![\w@+-]|\.\w)", re.IGNORECASE)
    for seat in view.seats:
        if seat.entry and whole.search(seat.entry.title):
            saving.rename(seat.entry, whole.sub(str(view.seat), seat.entry.title))
