from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.forms import PositionForm
from puzzlesite.scrabble.games.services.saving import MAX_NAME
from solver.scrabble.game import Kind
from solver.scrabble.game.counting import Counting
from solver.scrabble.game.turn import ACTIONS
from solver.scrabble.rules import MAX_PLAYERS

# The turns that a button alone makes.
BUTTONS = {
    "pass": ACTIONS[Kind.PASS],
    "withdraw": ACTIONS[Kind.WITHDRAWAL],
    "challenge": ACTIONS[Kind.CHALLENGE],
    "time": ACTIONS[Kind.TIME],
}


class SaveForm(PositionForm):
    name = forms.CharField(
        label=_("Name this game"),
        max_length=MAX_NAME,
        error_messages={"required": _("Give the game a name.")},
    )
    first = forms.IntegerField(required=False, widget=forms.HiddenInput)


class WriteForm(forms.Form):
    data: QueryDict
    revision = forms.IntegerField()

    @property
    def racks(self) -> list[str]:
        return [rack[:MAX_TYPED] for rack in self.data.getlist("rack")[:MAX_PLAYERS]]


class MoveForm(WriteForm):
    """One form for every way to make a move. The button that sent it says which."""

    notation = forms.CharField(required=False, max_length=MAX_TYPED)
    tiles = forms.CharField(required=False, max_length=MAX_TYPED)

    def clean(self) -> dict[str, Any]:
        asked, button = self.cleaned_data, str(self.data["do"])
        laid, swapped = asked.pop("tiles", ""), "".join(self.data.getlist("swap")).strip()[:MAX_TYPED]
        by_button = BUTTONS | {"swap": swapped and f"-{swapped}"}
        asked["notation"] = by_button.get(button, laid or asked.get("notation"))
        if not asked["notation"] and not self.errors:
            missing = (
                _("Say which tiles to swap.") if button == "swap" else _("Put some tiles on the board first.")
            )
            raise forms.ValidationError(missing)
        return asked


class EntryForm(MoveForm):
    seat = forms.IntegerField(required=False)
    score = forms.IntegerField(required=False)

    def clean(self) -> dict[str, Any]:
        return super().clean() | {"racks": self.racks}


class CorrectionForm(EntryForm):
    number = forms.IntegerField()
    respell = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        """A rack that has been emptied is still given, so it is a space: nothing would mean no change."""
        asked = super().clean()
        rack = dict(enumerate(asked.pop("racks"))).get(asked.get("seat") or 0)
        return asked | {"rack": " " if rack == "" else rack}


class TakeBackForm(WriteForm):
    number = forms.IntegerField()


class CountForm(WriteForm):
    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"racks": self.racks}


class NoCountForm(WriteForm):
    counting = forms.ChoiceField(choices=[(way, way) for way in Counting])


class ScoresForm(WriteForm):
    def clean(self) -> dict[str, Any]:
        field = forms.IntegerField(error_messages={"required": _("Give every player's score.")})
        return self.cleaned_data | {"scores": [field.clean(total) for total in self.data.getlist("total")]}


class NamingForm(WriteForm):
    seat = forms.IntegerField()
    member = forms.CharField(max_length=150, error_messages={"required": _("Choose a member.")})


class MailForm(WriteForm):
    email = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        """It is the player's own choice, however the game has moved on."""
        return {"email": self.cleaned_data["email"]}
