import datetime
import secrets
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts import languages
from puzzlesite.accounts.models import Guest
from puzzlesite.dictionaries.models import Version
from puzzlesite.history.models import Result, with_edition

# In an address, the edition that is set from the site's default dictionaries.
USUAL = "usual"
# The daily games by name. Each registers its subclass of `attempts.Attempt`.
GAMES: dict[str, Any] = {}


def game_choices() -> list[tuple[str, Any]]:
    return [(name, game.label) for name, game in GAMES.items()]


class Secret(models.Model):
    """The one row from which puzzles are drawn, so that the source code does not give them away."""

    value = models.CharField(max_length=64, default=secrets.token_hex, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return "The secret for drawing puzzles"


class Puzzle(models.Model):
    date = models.DateField(null=True, blank=True, help_text="Empty for practice, which is one player's own.")
    game = models.CharField(max_length=20, choices=game_choices)
    language = models.CharField(max_length=20)
    edition = models.CharField(
        max_length=20,
        blank=True,
        help_text="The language that it was set for. Empty for the site's usual puzzle.",
    )
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    data = models.JSONField(help_text="The puzzle and its answers.")
    signature = models.CharField(max_length=64, db_index=True, help_text="Not repeated within a year.")
    draw = models.PositiveIntegerField(default=0, help_text="How many times it has been redrawn.")
    defaults = models.JSONField(
        default=list, help_text="The ids of the uploads that were the site's defaults when it was drawn."
    )

    class Meta:
        ordering = ["-date", "game"]
        constraints = [models.UniqueConstraint(fields=["date", "game", "edition"], name="one_puzzle_a_day")]

    def __str__(self) -> str:
        game = with_edition(self.get_game_display(), self.edition)
        return f"{game}, {self.date}" if self.date else _("%s practice") % game

    def get_absolute_url(self) -> str:
        if self.date:
            return address_of(self.date, self.game, self.language, self.edition)
        return reverse("daily:practice", args=[self.pk])

    @property
    def edition_name(self) -> str:
        return self.edition or USUAL


def address_of(day: datetime.date, game: str, language: str, edition: str) -> str:
    """It names the edition, unless the usual one is what this request's own language leads to."""
    is_plain = not edition and languages.of_request() in ("", language)
    return reverse("daily:play", args=[day, game], query=None if is_plain else {"language": edition or USUAL})


class Attempt(models.Model):
    """A user's or a guest's one try at a puzzle. Deleting its entry in history gives no second."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="attempts")
    guest = models.ForeignKey(Guest, models.CASCADE, null=True, related_name="attempts")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")
    state = models.JSONField(default=dict, help_text="The moves made and the hints given.")
    begun_on = models.DateField(help_text="The player's day when they began it.")
    as_guest = models.BooleanField(default=False, help_text="Some of it was played as a guest.")
    result = models.OneToOneField(
        Result, models.CASCADE, null=True, blank=True, related_name="attempt", help_text="Practice has none."
    )

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["user", "puzzle"], name="one_attempt_a_puzzle"),
            models.UniqueConstraint(fields=["guest", "puzzle"], name="one_guest_attempt_a_puzzle"),
        ]

    def __str__(self) -> str:
        return f"{self.user or self.guest} at {self.puzzle}"


class BarredWord(models.Model):
    """Never an answer or a hint in a puzzle made from now on. A player may still play it."""

    word = models.CharField(max_length=60, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["word"]

    def __str__(self) -> str:
        return self.word

    def clean(self) -> None:
        self.word = self.word.lower()
