from itertools import groupby
from operator import itemgetter

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.reports import services


class RulingForm(forms.Form):
    dictionary = forms.SlugField(max_length=50)
    words = forms.MultipleChoiceField(choices=lambda: services.by_count().values_list("word", "word"))
    accept = forms.BooleanField(required=False)


@staff_required
def reports(request: HttpRequest) -> HttpResponse:
    form = RulingForm(request.POST or None)
    version = submit(form, services.rule, request.user)
    if form.is_valid():
        messages.success(request, _("%s is now live.") % version if version else _("The reports are closed."))
        return redirect("reports:reports")
    listed = sorted(services.by_count()[: services.MAX_RULED], key=itemgetter("slug"))
    groups = [(slug, list(words)) for slug, words in groupby(listed, itemgetter("slug"))]
    return render(request, "reports/reports.html", {"groups": groups, "form": form})
