from django import forms

from puzzlesite.core.api import MAX_OFFSET


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class PicturesForm(forms.Form):
    file = forms.Field(required=False, widget=FilesInput)
    dictionary = forms.CharField(required=False, max_length=50)
    kind = forms.CharField(required=False, max_length=10)
    corners = forms.CharField(required=False, max_length=200)
    first = forms.IntegerField(required=False)
    game = forms.IntegerField(required=False, min_value=1, max_value=MAX_OFFSET)
