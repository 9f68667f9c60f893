import re
from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.digests import digest_of
from puzzlesite.core.forms import LETTERS
from puzzlesite.octordle.links import MAX_GAME_ID
from puzzlesite.octordle.lists import ListsForm
from puzzlesite.octordle.names import MODE_NAMES, puzzle_name
from puzzlesite.octordle.pastes import Offer, Offers
from puzzlesite.octordle.sheet import STEPS
from puzzlesite.octordle.trials import GAMES
from solver.octordle.rules import MAX_BOARDS, MAX_TURNS
from solver.octordle.shares import MAX_LENGTH, Share
from solver.octordle.trials import MAX_GAMES

MAX_TYPED = 1000
MAX_PACKED = MAX_BOARDS * (2 * MAX_TURNS + 1)
WORD = re.compile(r"[^\s,;+]+")
WORD_BOX = LETTERS | {"autocorrect": "off"}


class WordsField(forms.CharField):
    """Words with spaces, commas or line breaks between them."""

    def __init__(self, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, max_length=MAX_TYPED, **options)

    def clean(self, value: Any) -> Any:
        return WORD.findall(super().clean(value))


class OpenersField(WordsField):
    """Such words, a group to a line."""

    def clean(self, value: Any) -> Any:
        super().clean(value)
        return [words for line in (value or "").splitlines() if (words := WORD.findall(line))]


def number_box(label: Any, most: int, placeholder: Any, least: int = 1) -> forms.IntegerField:
    box = forms.NumberInput({"min": least, "max": most, "placeholder": placeholder, "inputmode": "numeric"})
    return forms.IntegerField(label=label, required=False, widget=box)


class RulesForm(ListsForm):
    boards = number_box(_("Boards"), MAX_BOARDS, 8)
    mode = forms.CharField(
        label=_("Mode"), required=False, widget=forms.Select(choices=list(MODE_NAMES.items()))
    )
    max_guesses = number_box(_("Turn limit"), MAX_TURNS, _("As the game has"))
    goal = forms.CharField(
        label=_("Goal"),
        required=False,
        widget=forms.Select(choices=[("guesses", _("Fewest guesses")), ("score", _("Best score"))]),
    )
    hard = forms.BooleanField(label=_("Hard mode"), required=False)

    def options_refused(self) -> bool:
        return bool(self.errors.keys() & {*RulesForm.base_fields, "opener"})


class AssistantForm(RulesForm):
    guess = WordsField(
        label=_("Your guess"),
        widget=forms.TextInput(WORD_BOX | {"enterkeyhint": "go", "placeholder": _("Your guess")}),
    )
    opener = WordsField(label=_("Opener"), widget=forms.TextInput(WORD_BOX))
    guesses = WordsField(widget=forms.HiddenInput)
    colours = forms.CharField(required=False, max_length=MAX_PACKED, widget=forms.HiddenInput)
    draft = forms.CharField(required=False, max_length=MAX_PACKED, widget=forms.HiddenInput)
    done = forms.BooleanField(required=False, widget=forms.HiddenInput)
    game_id = forms.SlugField(required=False, max_length=MAX_GAME_ID, widget=forms.HiddenInput)
    help = forms.ChoiceField(choices={step: step for step in STEPS}, required=False, widget=forms.HiddenInput)


class ReviewForm(RulesForm):
    answers = WordsField(
        label=_("Answers"),
        help_text=_("One for each board, in order."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 3}),
    )
    guesses = WordsField(
        label=_("Your guesses"),
        help_text=_("In the order played."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 4}),
    )
    boards = number_box(_("Boards"), MAX_BOARDS, _("One an answer"))


class TrialsForm(ListsForm):
    words = OpenersField(
        label=_("Openers"),
        help_text=_("One to a line. The assistant's own play is always there to compare."),
        widget=forms.Textarea(WORD_BOX | {"rows": 3, "placeholder": "curly point shade"}),
    )
    boards = number_box(_("Boards"), MAX_BOARDS, 8)
    games = number_box(_("Games"), MAX_GAMES, GAMES)
    seed = forms.IntegerField(label=_("Seed"), required=False, widget=forms.NumberInput({"placeholder": 0}))

    def options_refused(self) -> bool:
        return bool(self.errors.keys() - {"words"})


class OpenerForm(forms.Form):
    words = WordsField()
    guess_list = forms.CharField(required=False, max_length=50)


class ShareForm(forms.Form):
    text = forms.CharField(
        label=_("Share text"),
        help_text=_("Tap Share at the end of a game, and paste it here. Chat around it does no harm."),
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
    return "{}-{}".format(*offer.pasted[0].puzzle)


def _question(offer: Offer) -> forms.ChoiceField:
    choices = [(_answer(share), _describe(share, share == offer.recorded)) for share in offer.results]
    if not offer.recorded:
        choices.append(("none", gettext("None of these")))
    label = _("Which result of %s is yours?") % puzzle_name(offer.pasted[0])
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


def _answer(share: Share) -> str:
    """It names the result itself, so it cannot come to mean another if the text is edited."""
    return digest_of(asdict(share))


def _describe(share: Share, recorded: bool) -> str:
    said = _("Score %(score)d, as recorded: %(turns)s") if recorded else _("Score %(score)d: %(turns)s")
    return said % {"score": share.score, "turns": " ".join(str(turn or "×") for turn in share.solved_at)}
