from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.messages import MessagesField
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history.kinds import KINDS, EntryKind

# The kind of an attempt at a daily puzzle.
DAILY = "daily"
# In place of a game, for a word that a player chose to study.
FINDER = "finder"
LONGEST_MISSED = 60


class Game(models.TextChoices):
    TARGET = "target", _("Target")
    SCRABBLE = "scrabble", _("Scrabble")
    OCTORDLE = "octordle", _("Octordle")


class Entry(models.Model):
    """Anything a player entered, saved or played. Its owner may read all of it, so it holds no secret."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="entries")
    game = models.CharField(max_length=20, choices=Game)
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=64, help_text="A digest of what makes it one entry of its kind.")
    date = models.DateField(help_text="The puzzle's day, or else the player's day when it was made.")
    version = models.ForeignKey(Version, models.PROTECT, null=True, blank=True, related_name="+")
    title = models.CharField(max_length=200)
    data = MessagesField(default=dict)
    score = models.IntegerField(null=True, blank=True)
    hinted = models.BooleanField(default=False)
    done_on = models.DateField(
        null=True, blank=True, help_text="The puzzle's day if it was done in time, or else the player's day."
    )
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-date", "-id"]
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "kind", "key"], name="one_entry_a_key")
        ]
        indexes = [models.Index(fields=["user", "-date", "-id"], name="entries_newest_first")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return self.entry_kind.url(self)

    def as_made(self, request: dict[str, Any], field: str = "dictionary") -> dict[str, Any]:
        """A helper's request, naming the version that answered it at the time."""
        return request | {field: lookup.name_of(self.version)} if self.version else request

    @property
    def entry_kind(self) -> EntryKind:
        return KINDS[self.game, self.kind]


class MissedWord(models.Model):
    """A user's words of one alphagram are one card of the drill."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="missed_words")
    word = models.CharField(max_length=LONGEST_MISSED)
    alphagram = models.CharField(max_length=LONGEST_MISSED)
    game = models.CharField(max_length=20, choices=[*Game.choices, (FINDER, _("Word finder"))])
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    run = models.PositiveIntegerField(default=0, help_text="Right answers in a row, in the drill.")
    due_on = models.DateField()
    given = models.JSONField(default=list, blank=True, help_text="The answers so far, while its card is due.")
    last_given = models.JSONField(default=list, blank=True, help_text="Those that last ended its card.")

    class Meta:
        ordering = ["due_on", "id"]
        constraints = [models.UniqueConstraint(fields=["user", "word"], name="one_missed_word")]
        indexes = [models.Index(fields=["user", "alphagram"], name="words_of_a_card")]

    def __str__(self) -> str:
        return self.word


class Scorecard(models.Model):
    """A month of one player's results at one puzzle, each as it stood when its day ended.

    A month is one row, so that a large club's table reads few. Deleting history leaves it as it is.
    """

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="scorecards")
    month = models.DateField(help_text="Its first day.")
    contest = models.CharField(max_length=20)
    scores = models.JSONField(help_text="One for each of 31 days, or null.")
    marks = models.CharField(
        max_length=31, help_text="A hexadecimal digit of `scorecards.Mark` for each day."
    )

    class Meta:
        ordering = ["-month", "id"]
        constraints = [models.UniqueConstraint(fields=["user", "month", "contest"], name="one_scorecard")]

    def __str__(self) -> str:
        return f"{self.user} at {self.contest}, {self.month:%Y-%m}"
