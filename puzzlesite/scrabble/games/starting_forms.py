"""The forms that start a game or join one."""

from typing import Any

from django import forms
from django.forms import BoundField
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts import contacts
from puzzlesite.accounts.models import Visitor
from puzzlesite.scrabble.forms import RecordForm, RulesForm
from puzzlesite.scrabble.games import terms
from puzzlesite.scrabble.games.services.invitations import MAX_PLAYER_NAME
from puzzlesite.scrabble.games.services.naming import Member
from puzzlesite.scrabble.games.services.saving import MAX_NAME
from puzzlesite.scrabble.games.services.starting import Wanted
from puzzlesite.scrabble.models import LEVELS
from solver.scrabble.game import gcg
from solver.scrabble.rules import MAX_PLAYERS

PLACES = [
    ("", _("Go by my name")),
    (1, _("First")),
    (2, _("Second")),
    (3, _("Third")),
    (4, _("Fourth")),
]
CLOCKS: dict[str, dict[str, int]] = {
    "": {},
    **{f"{minutes} minutes": {"minutes": minutes} for minutes in (3, 5, 10, 15, 20, 25, 45)},
    **{f"{days} days": {"days": days} for days in (1, 2, 3, 7)},
}
OTHER_PLAYERS = range(2, MAX_PLAYERS + 1)
MEMBERS_LISTED = 200


class StartForm(RulesForm):
    @property
    def in_force(self) -> str:
        return self._chosen("ruleset", "dictionary")

    def _chosen(self, *menus: str) -> str:
        """What these menus show, in one line."""
        shown = []
        for name in menus:
            labels = dict(self.fields[name].widget.choices)
            shown.append(str(labels.get(self[name].value()) or next(iter(labels.values()), "")))
        return " · ".join(dict.fromkeys(shown))


class TermsForm(StartForm):
    clock = forms.ChoiceField(
        label=_("Clock"),
        required=False,
        choices=lambda: [(name, terms.clock_name(**clock)) for name, clock in CLOCKS.items()],
    )
    challenges = forms.ChoiceField(
        label=_("Challenges"),
        required=False,
        choices=[(rule.value, name) for rule, name in terms.CHALLENGES.items()],
        help_text=_(
            "With challenges, any word stands unless it is challenged. A wrong challenge costs nothing "
            "(single), your turn (double), or 5 points to the other player."
        ),
    )

    @property
    def terms_in_force(self) -> str:
        return self._chosen("clock", "challenges")

    def clean_clock(self) -> dict[str, int] | None:
        return CLOCKS[self.cleaned_data["clock"]] or None


class MatchForm(TermsForm):
    level = forms.IntegerField(required=False)


def _name_field(label: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=MAX_PLAYER_NAME)


class JoinForm(forms.Form):
    name = _name_field(_("Your name"))
    allow_hints = forms.BooleanField(label=_("I agree to hints for everyone"), required=False)


class FriendsForm(JoinForm, TermsForm):
    """A menu for each other seat, and a name for it that counts if its player is at this device."""

    def __init__(self, user: Visitor, *args: Any, member: str = "", **kwargs: Any) -> None:
        super().__init__(user, *args, **kwargs)
        reachable = contacts.reachable(user).values_list("username", flat=True)
        challenged = list(reachable.filter(username=member.replace("\0", ""))) if member else []
        members = dict.fromkeys([*challenged, *reachable[:MEMBERS_LISTED]])
        choices: list[Any] = [("open", _("A friend, by a link")), ("here", _("Someone at this device"))]
        if members:
            choices.append((_("A member of your clubs"), [(f"member {name}", name) for name in members]))
        choices.append(
            (
                _("The computer"),
                [(f"level {level}", _("Computer: %s") % name) for level, name in LEVELS.items()],
            )
        )
        for number in OTHER_PLAYERS:
            menu = forms.Select(choices=choices if number == 2 else [("", _("Nobody")), *choices])
            label = _("Your opponent") if number == 2 else _("Player %d") % number
            self.fields[f"player{number}"] = forms.CharField(
                label=label, required=False, max_length=200, widget=menu
            )
            self.fields[f"name{number}"] = _name_field(_("Their name"))
        self.initial["player2"] = f"member {challenged[0]}" if challenged else "open"

    @property
    def other_players(self) -> list[tuple[BoundField, BoundField]]:
        return [(self[f"player{number}"], self[f"name{number}"]) for number in OTHER_PLAYERS]

    @property
    def has_more_players(self) -> bool:
        return any(menu.value() for menu, _name in self.other_players[1:])

    def clean(self) -> dict[str, Any]:
        asked = self.cleaned_data
        chosen = [(asked.pop(f"player{each}", ""), asked.pop(f"name{each}", "")) for each in OTHER_PLAYERS]
        return asked | {"seats": [_wanted(choice, name) for choice, name in chosen if choice]}


def _wanted(choice: str, name: str) -> Wanted:
    match choice.split(" ", 1):
        case ["open"]:
            return Wanted()
        case ["here"]:
            return Wanted(here=name)
        case ["member", username]:
            return Wanted(member=username)
        case ["level", level] if level in map(str, LEVELS):
            return Wanted(level=int(level))
    raise forms.ValidationError(_("Choose each player from its menu."))


class KeepForm(StartForm):
    opponents = forms.CharField(
        label=_("Who are you playing?"),
        help_text=_("Give up to three names in the order of play, with commas between them."),
        required=False,
        max_length=(MAX_PLAYERS - 1) * gcg.MAX_NAME,
    )
    name = forms.CharField(label=_("A name for the game (optional)"), required=False, max_length=MAX_NAME)

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, **kwargs)
        self.clubmates = list(contacts.reachable(user).values_list("username", flat=True))
        choices = [("", _("No member")), *zip(self.clubmates, self.clubmates, strict=True)]
        for number in OTHER_PLAYERS:
            self.fields[f"member{number}"] = forms.CharField(
                label=_("Player %d") % number,
                required=False,
                max_length=150,
                widget=forms.Select(choices=choices),
            )

    @property
    def members(self) -> list[BoundField]:
        return [self[f"member{number}"] for number in OTHER_PLAYERS]

    @property
    def has_members(self) -> bool:
        return any(menu.value() for menu in self.members)

    def clean(self) -> dict[str, Any]:
        """A member has the place where their name is typed, or else the one that they were chosen for."""
        asked = self.cleaned_data
        typed = [name.strip() for name in asked.get("opponents", "").split(",") if name.strip()]
        chosen = [asked.pop(f"member{number}", "") for number in OTHER_PLAYERS]
        members = {member.casefold(): Member(member) for member in chosen if member}
        opponents: list[str | Member] = [members.pop(name.casefold(), name) for name in typed]
        for place, member in enumerate(chosen):
            if member.casefold() in members:
                opponents.insert(place, Member(member))
        return asked | {"opponents": opponents}


class ImportForm(RecordForm, StartForm):
    player = forms.IntegerField(
        label=_("Which player are you?"),
        help_text=_("If the record does not have your user name, we take you to be the first."),
        required=False,
        widget=forms.Select(choices=PLACES),
    )
