from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.accounts.timezones import time_zones


class TimeZoneForm(forms.ModelForm[User]):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Your day turns at midnight here."),
        choices=lambda: [(name, name.replace("_", " ")) for name in sorted(time_zones())],
    )

    class Meta:
        model = User
        fields = ["time_zone"]


class TokenForm(forms.Form):
    name = forms.CharField(label=_("Token name"), max_length=60, help_text=_("What will use it?"))
