"""Taking results from a chat or a bot. They count only in this club's tables, and no message is kept."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import IO

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services as clubs
from puzzlesite.clubs.chats import files, names
from puzzlesite.clubs.models import ChatName, Club
from puzzlesite.history.models import Result
from puzzlesite.history.results import Told, enter_told
from puzzlesite.octordle.entries import CONTESTS, SHARES
from puzzlesite.octordle.names import puzzle_name
from solver.errors import PuzzleError
from solver.octordle.chats import LEEWAY, Chat, LeftOut, Posted, read_chat
from solver.octordle.shares import Share, read_paste

MAX_STORED = 100_000
# Two people may well post the same score at the same minute, but not with the same squares, or three times.
SURE_MATCH = 3


@dataclass
class Report:
    added: int = 0
    corrected: int = 0
    known: int = 0
    left_out: dict[str, int] = field(default_factory=dict)
    is_whole: bool = True
    recognised: dict[str, str] = field(default_factory=dict)  # The old name that each new one was taken for.


def add_chat(user: User, pk: int, text: str = "", file: IO[bytes] | None = None) -> Report:
    """This is no job, because a job would have to store the messages."""
    clubs.owned(user, pk)
    chat = _read(text, file)
    with transaction.atomic():
        club = clubs.owned_and_locked(user, pk)
        named, new = _names_in(club, chat.results)
        told = [_told(named[each.sender], each.share, each.day, each.fingerprint) for each in chat.results]
        report = _store(club, told)
    report.left_out = dict(chat.left_out.items())
    report.is_whole = chat.is_whole
    report.recognised = {name.name: name.same_as.name for name in new if name.same_as}
    return report


def _read(text: str, file: IO[bytes] | None) -> Chat:
    if not text and not file:
        raise PuzzleError("file", _("Choose the exported chat, or paste its messages."))
    if text and file:
        raise PuzzleError("text", _("Send either a file or pasted messages, but not both."))
    try:
        return read_chat(files.text_of(file.read() if file else text.encode()), timezone.now())
    except PuzzleError as error:
        error.field = "file" if file else "text"
        raise


def _stored(club: Club) -> QuerySet[Result]:
    return Result.objects.filter(sender__in=club.names.values("pk")).order_by()


def _stored_on(club: Club, days: list[date]) -> QuerySet[Result]:
    return _stored(club).filter(day__range=(min(days), max(days))) if days else Result.objects.none()


def latest_days(club: Club) -> list[tuple[str, date]]:
    """Each contest that has results, and the day of its latest."""
    return list(_stored(club).values_list("contest").annotate(Max("day")).order_by("-contest"))


def _contest(share: Share) -> str:
    return CONTESTS[share.boards].name


def _names_in(club: Club, results: list[Posted]) -> tuple[dict[str, ChatName], list[ChatName]]:
    """Each sender's name in the club, and those of the names that had to be made."""
    by_sender = defaultdict(list)
    for each in results:
        by_sender[each.sender].append(each)
    keys = {sender: names.key_of(sender) for sender in by_sender}
    known = {name.key: name for name in club.names.exclude(name="")}
    if len({*known, *keys.values()}) > names.MAX_NAMES:
        raise PuzzleError("", _("A club can keep at most %d names from its chat.") % names.MAX_NAMES)
    new = [sender for sender, key in keys.items() if key not in known]
    absent = _absent(
        club, known.values(), set(keys.values()), [each.day for sender in new for each in by_sender[sender]]
    )
    made, taken = [], {name.name for name in known.values()}
    for sender in new:
        if keys[sender] not in known:  # A phone number can be written in two ways.
            name = known[keys[sender]] = names.new_name(club, sender, taken)
            name.same_as_id = _recognised(by_sender[sender], absent)
            name.save()
            made.append(name)
            taken.add(name.name)
    return {sender: known[key] for sender, key in keys.items()}, made


# By contest and day, and then by person.
Fingerprints = dict[tuple[str, date | None], dict[int, str]]


def _absent(club: Club, known: Collection[ChatName], keys: set[str], days: list[date]) -> Fingerprints:
    """The results of the people who are in this chat under none of their known names."""
    present = {name.person for name in known if name.key in keys}
    people = {name.pk: name.person for name in known if name.person not in present}
    stored = _stored_on(club, days).filter(sender__in=people)
    fingerprints: Fingerprints = defaultdict(dict)
    for sender, contest, day, fingerprint in stored.values_list("sender", "contest", "day", "fingerprint"):
        fingerprints[contest, day][people[sender]] = fingerprint
    return fingerprints


def _recognised(posted: list[Posted], absent: Fingerprints) -> int | None:
    """Each phone has its own names for people, so a new name may have sent the very results of an old one."""
    balance: Counter[int] = Counter()
    for each in posted:
        own = each.fingerprint
        for person, fingerprint in absent.get((_contest(each.share), each.day), {}).items():
            weight = SURE_MATCH if len(each.squares) > 2 else 1
            balance[person] += weight if fingerprint == own else -weight
    return next((person for person, weight in balance.most_common(1) if weight >= SURE_MATCH), None)


def _told(name: ChatName, share: Share, day: date, fingerprint: str = "") -> Told:
    kind = SHARES[share.boards]
    return Told(name.pk, _contest(share), day, share.score, kind.game, kind.name, share.mode, fingerprint)


def _store(club: Club, told: list[Told]) -> Report:
    """A score that its person has already is passed over. Another takes the place of that name's own."""
    people = {name.pk: name.person for name in club.names.all()}
    stored = _stored_on(club, [each.day for each in told])
    scores, ids = defaultdict(set), {}
    for pk, sender, contest, day, score in stored.values_list("pk", "sender", "contest", "day", "score"):
        scores[people[sender], contest, day].add(score)
        ids[sender, contest, day] = pk
    report, new = Report(), {}
    for each in told:
        place = each.sender, each.contest, each.day
        earlier = scores[people[each.sender], each.contest, each.day]
        if each.score in earlier or place in new:
            report.known += 1
            continue
        report.corrected += bool(earlier)
        report.added += not earlier
        earlier.add(each.score)
        new[place] = each
    if report.added and _stored(club).count() + report.added > MAX_STORED:
        advice = _("A club can keep at most %d results from its chat. Remove some of its names first.")
        raise PuzzleError("", advice % MAX_STORED)
    Result.objects.filter(pk__in=[ids[place] for place in new if place in ids]).delete()
    enter_told(new.values())
    return report


def add_result(club: Club, username: str, text: str) -> Report:
    """A member's share text. The caller has checked that it comes from the club's bot or its owner."""
    paste = read_paste(text, timezone.now())
    if len({share.puzzle for share in paste.shares}) < len(paste.shares):
        raise PuzzleError("text", _("The text has two results for one puzzle. Post only the member's own."))
    with transaction.atomic():
        clubs.lock(club.pk)
        member = clubs.member_named(club, username, "username")
        name = names.of_bot(club, member)
        report = _store(club, [_told(name, share, _day_of(share, member)) for share in paste.shares])
    if paste.unreadable:
        report.left_out[LeftOut.UNREADABLE] = len(paste.unreadable)
    return report


def _day_of(share: Share, member: User) -> date:
    if not (day := share.table_day):
        raise PuzzleError("text", _("%s has no table. Only the classic games count.") % puzzle_name(share))
    if abs(day - member.today()) > LEEWAY:
        raise PuzzleError(
            "text", _("%s is too old to count. Post a result on its puzzle's day.") % puzzle_name(share)
        )
    return day
