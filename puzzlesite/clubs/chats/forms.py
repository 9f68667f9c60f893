import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from puzzlesite.clubs.models import MAX_NAME

WHO_FIELD = re.compile(r"who-([0-9]{1,18})")
WHO = re.compile(r"name|(?P<hidden>hidden)|member:(?P<member>.+)|same:(?P<same_as>[0-9]{1,18})")


class ChatForm(forms.Form):
    file = forms.FileField(
        label=_("The exported chat"),
        required=False,
        help_text=_("In WhatsApp, open the group, choose Export chat, and then Without media."),
        widget=forms.FileInput({"accept": ".txt,.zip,text/plain,application/zip"}),
    )
    text = forms.CharField(
        label=_("Or paste its messages"),
        required=False,
        widget=forms.Textarea({"rows": 4, "placeholder": "14/03/2026, 08:01 - Sam: Wordle 1,729 4/6"}),
    )


class RenameForm(forms.Form):
    name = forms.CharField(label=_("Name in the tables"), max_length=MAX_NAME)


def matches_in(data: QueryDict) -> dict[int, dict[str, Any]]:
    """What was chosen for each name. A menu that was left alone is empty, so a stale page undoes nothing."""
    changes = {}
    for field, value in data.items():
        if (name := WHO_FIELD.fullmatch(field)) and (who := WHO.fullmatch(str(value))):
            same_as = int(who["same_as"]) if who["same_as"] else None
            changes[int(name[1])] = {
                "member": who["member"],
                "same_as": same_as,
                "hidden": bool(who["hidden"]),
            }
    return changes
