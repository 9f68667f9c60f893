"""Pasted results, set beside those already recorded. A player has one result for each puzzle."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.history import results as tables
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry
from puzzlesite.octordle.entries import CONTESTS, SHARE, SHARES
from solver.errors import PuzzleError
from solver.octordle.shares import Share, read_paste


@dataclass(frozen=True)
class Offer:
    """One puzzle's different results in a text, and the one that was recorded before."""

    pasted: list[Share]
    recorded: Share | None

    @property
    def results(self) -> list[Share]:
        return list(dict.fromkeys(filter(None, [*self.pasted, self.recorded])))

    @property
    def disputed(self) -> bool:
        """Whether only the player can say which is theirs."""
        return len(self.results) > 1

    def choose(self, mine: Collection[Share], replace: bool) -> Share:
        """The one that is named, or else the last pasted, unless what was recorded is to stay."""
        named = [share for share in self.results if share in mine]
        if len(named) > 1:
            raise PuzzleError("mine", _("Name only one result for #%d.") % named[0].number)
        if named:
            return named[0]
        return self.recorded if self.recorded and not replace else self.pasted[-1]


@dataclass(frozen=True)
class Offers:
    puzzles: list[Offer]
    unreadable: list[str]
    senders: dict[Share, list[str]]

    def choose(self, mine: Collection[Share] = (), replace: bool = True) -> list[Share]:
        """A result for each puzzle."""
        for share in set(mine).difference(*(offer.results for offer in self.puzzles)):
            raise PuzzleError("mine", _("That result for #%d is not in the text.") % share.number)
        return [offer.choose(mine, replace) for offer in self.puzzles]

    def report(self, stored: list[Share]) -> dict[str, Any]:
        """What was stored and, where there is any, what was not."""
        earlier = [offer.recorded for offer in self.puzzles if offer.recorded]
        pasted = [share for offer in self.puzzles for share in offer.pasted]
        left_out = {
            "replaced": [share for share in earlier if share not in stored],
            "passed_over": [share for share in pasted if share not in stored],
            "unreadable": self.unreadable,
        }
        first, *others = stored
        return (
            asdict(first)
            | {"boards": first.boards, "others": others}
            | {name: left for name, left in left_out.items() if left}
        )


def results(user: User) -> QuerySet[Entry]:
    return history.entries(user).filter(game=SHARE.game, kind__in=[kind.name for kind in SHARES.values()])


def offers_in(user: User, text: str) -> Offers:
    """Nothing is recorded yet."""
    paste = read_paste(text, timezone.now())
    pasted = defaultdict(list)
    for share in paste.shares:
        pasted[share.puzzle].append(share)
    entries = results(user).filter(data__number__in=[share.number for share in paste.shares])
    recorded = {share.puzzle: share for share in (share_of(entry.data) for entry in entries)}
    offers = [Offer(shares, recorded.get(puzzle)) for puzzle, shares in pasted.items()]
    return Offers(offers, paste.unreadable, paste.senders)


def share_of(data: Mapping[str, Any]) -> Share:
    return Share(data["mode"], data["number"], tuple(data["solved_at"]), data["score"])


def record_shares(user: User, mine: Sequence[Share]) -> list[tuple[Share, bool]]:
    """Each result, and whether its puzzle is new."""
    return [(share, _record_share(user, share)) for share in mine]


@transaction.atomic
def _record_share(user: User, share: Share) -> bool:
    """On its puzzle's day, it also takes the place of any earlier one in the clubs' tables."""
    user.lock()
    fields = {"data": asdict(share), "score": share.score}
    entry, is_new = history.record(user, SHARES[share.boards], share.puzzle, "", **fields)
    if share.table_day == user.today():
        tables.enter(user, entry.result, CONTESTS[share.boards].name, user.today(), share.score)
        entry.result.save()
    return is_new
