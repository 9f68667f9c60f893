from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzlesite.accounts.services import player
from puzzlesite.core.digests import digest_of
from puzzlesite.core.forms import submit
from puzzlesite.octordle.names import puzzle_name
from puzzlesite.octordle.shares import services
from puzzlesite.octordle.shares.services import Offer, Offers
from solver.octordle.shares import MAX_LENGTH, Share

SHARES_ON_A_PAGE = 24


class ShareForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Share text"),
        help_text=gettext_lazy(
            "Tap Share at the end of a game, and paste it here. Chat around it does no harm."
        ),
        max_length=MAX_LENGTH,
        widget=forms.Textarea({"rows": 7, "placeholder": "Daily Octordle #1234"}),
    )


class WhichIsMineForm(forms.Form):
    """A question for each puzzle with more than one result."""

    def __init__(self, offers: Offers, data: Any = None) -> None:
        super().__init__(data)
        self.offers = offers
        for offer in offers.puzzles:
            if offer.disputed:
                self.fields[_question_name(offer)] = _question(offer)

    def mine(self) -> list[Share]:
        answers = self.cleaned_data.values()
        return [
            share
            for offer in self.offers.puzzles
            for share in offer.results
            if not offer.disputed or _answer(share) in answers
        ]


def _question_name(offer: Offer) -> str:
    return "-".join(map(str, offer.pasted[0].puzzle))


def _question(offer: Offer) -> forms.ChoiceField:
    choices = [(_answer(share), _describe(share, share == offer.recorded)) for share in offer.results]
    if not offer.recorded:
        choices.append(("none", _("None of these")))
    label = _("Which result of %s is yours?") % puzzle_name(offer.pasted[0])
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


def _answer(share: Share) -> str:
    """It names the result itself, so it cannot come to mean another if the text is edited."""
    return digest_of(asdict(share))


def _describe(share: Share, recorded: bool) -> str:
    said = _("Score %(score)d, as recorded: %(turns)s") if recorded else _("Score %(score)d: %(turns)s")
    return said % {"score": share.score, "turns": " ".join(str(turn or "×") for turn in share.solved_at)}


@login_required
def shares(request: HttpRequest) -> HttpResponse:
    form = ShareForm(request.POST or None)
    offers = submit(form, services.offers_in, request.user)
    if not offers:
        return _shares_page(request, form)
    which = WhichIsMineForm(offers, request.POST)
    if not which.is_valid():
        return _shares_page(request, form, which if "asked" in request.POST else WhichIsMineForm(offers))
    mine = which.mine()
    services.record_shares(player(request), mine)
    for offer in offers.puzzles:
        messages.success(request, _outcome(offer, mine))
    for fault in offers.unreadable:
        messages.warning(request, _("Left out: %s") % fault)
    return redirect("octordle:shares")


def _outcome(offer: Offer, mine: list[Share]) -> str:
    kept = next((share for share in offer.results if share in mine), None)
    if not kept:
        return _("Nothing was recorded for #%d.") % offer.pasted[0].number
    facts = {"puzzle": puzzle_name(kept), "score": kept.score}
    if not offer.recorded:
        return _("Recorded %(puzzle)s: score %(score)d.") % facts
    if kept == offer.recorded:
        return _("%(puzzle)s was already recorded: score %(score)d.") % facts
    return _("Recorded %(puzzle)s: score %(score)d, in place of %(old)d.") % (
        facts | {"old": offer.recorded.score}
    )


def _shares_page(request: HttpRequest, form: ShareForm, which: WhichIsMineForm | None = None) -> HttpResponse:
    recorded = services.results(player(request))
    page = Paginator(recorded, SHARES_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "octordle/shares.html", {"form": form, "which": which, "page": page})


@login_required
def share(request: HttpRequest, pk: int) -> HttpResponse:
    entry = get_object_or_404(services.results(player(request)), pk=pk)
    return render(request, "octordle/shares.html", {"form": ShareForm(), "page": [entry], "one": True})
