"""What the chat's page says of an upload, and its menus of who each name is."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzlesite.clubs import services
from puzzlesite.clubs.chats import names
from puzzlesite.clubs.chats.services import Report, latest_days
from puzzlesite.clubs.models import ChatName, Club
from puzzlesite.history.results import CONTESTS
from solver.octordle.chats import MAX_RESULTS, LeftOut
from solver.octordle.rules import limits_of

OPTION = '<option value="{}">{}</option>'
REASONS: dict[str, Any] = {
    LeftOut.LATE: gettext_lazy("%d posted late"),
    LeftOut.QUOTED: gettext_lazy("%d quoted or forwarded"),
    LeftOut.REPEATED: gettext_lazy("%d after the sender's first for that puzzle"),
    LeftOut.OTHER_MODE: gettext_lazy("%d of a mode that has no table"),
    LeftOut.UNREADABLE: gettext_lazy("%d that could not be read"),
}


def summary(club: Club, report: Report) -> str:
    added, corrected, known = report.added, report.corrected, report.known
    sentences = [ngettext("%d result was added.", "%d results were added.", added) % added]
    if corrected:
        sentences.append(ngettext("%d was corrected.", "%d were corrected.", corrected) % corrected)
    if known:
        sentences.append(ngettext("%d was here already.", "%d were here already.", known) % known)
    if reasons := [REASONS[reason] % count for reason, count in report.left_out.items()]:
        sentences.append(_("Left out: %s.") % ", ".join(reasons))
    if not report.is_whole:
        sentences.append(_("Only the latest %d results in the chat were read.") % MAX_RESULTS)
    if pairs := [
        _("“%(new)s” is “%(old)s”") % {"new": new, "old": old} for new, old in report.recognised.items()
    ]:
        sentences.append(_("Their results are the same, so we take it that %s.") % ", ".join(pairs))
    if unmatched := names.unmatched(club).count():
        advice = ngettext(
            "%d name is not matched to a member. You can match it under “Who is who?”",
            "%d names are not matched to members. You can match them under “Who is who?”",
            unmatched,
        )
        sentences.append(advice % unmatched)
    return " ".join(sentences)


def clash_warnings(matched: Iterable[ChatName]) -> list[str]:
    """One for each person whose names disagree."""
    warnings = []
    for name in matched:
        if days := names.clashes(name):
            main = name.same_as or name
            warning = ngettext(
                "%(who)s now has different results for %(count)d puzzle, on %(day)s.",
                "%(who)s now has different results for %(count)d puzzles, the latest on %(day)s.",
                len(days),
            ) % {"who": main.member or main, "count": len(days), "day": date_format(days[-1])}
            advice = _(
                "The result that was added last replaces the other. If they are two people, change the match."
            )
            warnings.append(f"{warning} {advice}")
    return list(dict.fromkeys(warnings))


def example_result(today: date) -> str:
    """One that a bot may post today."""
    first_day = limits_of(1, "classic").first_day
    assert first_day, "Wordle's puzzles have dates."
    return f"Wordle {(today - first_day).days:,} 4/6"


def latest_tables(club: Club, today: date) -> list[tuple[str, str]]:
    """For each game in the chat, its name and the address of its latest month's table.

    Someone abroad may have posted tomorrow's puzzle, which could be all that its month has.
    """
    return [
        (
            CONTESTS[contest].label,
            reverse(
                "clubs:club",
                args=[club.pk],
                query={"date": min(day, today), "period": "month", "puzzle": contest},
            ),
        )
        for contest, day in latest_days(club)
    ]


@dataclass(frozen=True)
class Menus:
    club: Club

    @cached_property
    def usernames(self) -> dict[int, str]:
        return dict(services.members(self.club).values_list("user", "user__username"))

    def chosen(self, name: ChatName) -> str:
        if name.member:
            return (
                name.member.username
                if name.member.pk in self.usernames
                else _("%s, who has left") % name.member
            )
        if name.same_as:
            return _("The same as %s") % name.same_as
        return _("Left out of the tables") if name.hidden else _("Just a name")

    @cached_property
    def options(self) -> SafeString:
        """Made once for all the menus, since a club may have a thousand members."""
        members = [(f"member:{name}", name) for name in sorted(self.usernames.values(), key=str.casefold)]
        others = self.club.names.filter(same_as=None).exclude(name="").order_by("name")
        groups = {
            _("A member"): members,
            _("Not a member"): [("name", _("Just a name")), ("hidden", _("Left out of the tables"))],
            _("The same person as"): [(f"same:{pk}", name) for pk, name in others.values_list("pk", "name")],
        }
        listed = ((label, format_html_join("", OPTION, options)) for label, options in groups.items())
        return format_html_join("", '<optgroup label="{}">{}</optgroup>', listed)

    def options_with(self, choice: str) -> SafeString:
        """With a choice that has yet to be saved."""
        option = format_html('<option value="{}"', choice)
        return SafeString(self.options.replace(option, f"{option} selected")) if choice else self.options
