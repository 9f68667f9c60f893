import datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Guest
from puzzlesite.core.messages import MessagesField
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history.kinds import KINDS, EntryKind
from solver.lexicon import LANGUAGES

# How the kind of an attempt at a daily puzzle starts.
DAILY = "daily"


def with_edition(name: Any, edition: str) -> str:
    return f"{name} ({LANGUAGES[edition].name!s})" if edition else str(name)


class Game(models.TextChoices):
    TARGET = "target", _("Target")
    SCRABBLE = "scrabble", _("Scrabble")
    OCTORDLE = "octordle", _("Octordle")


class Entry(models.Model):
    """A line in the index of what a player entered, saved or played. It holds no secret."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="entries")
    game = models.CharField(max_length=20, choices=Game)
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=64, help_text="A digest of what makes it one entry of its kind.")
    date = models.DateField(help_text="The puzzle's day, or else the player's day when it was made.")
    version = models.ForeignKey(Version, models.PROTECT, null=True, blank=True, related_name="+")
    title = models.CharField(max_length=200, blank=True, help_text="Empty if its kind makes one.")
    data = MessagesField(default=dict)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-date", "-id"]
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "kind", "key"], name="one_entry_a_key")
        ]
        indexes = [models.Index(fields=["user", "-date", "-id"], name="entries_newest_first")]

    def __str__(self) -> str:
        made = self.entry_kind.title
        return made(self) if made and not self.title else self.title

    def get_absolute_url(self) -> str:
        return self.entry_kind.url(self)

    def as_made(self, request: dict[str, Any], field: str = "dictionary") -> dict[str, Any]:
        """A helper's request, naming the version that answered it at the time."""
        return request | {field: lookup.name_of(self.version)} if self.version else request

    @property
    def entry_kind(self) -> EntryKind:
        return KINDS[self.game, self.kind]

    @property
    def contents(self) -> Any:
        """Its own data, or that of the thing which it lists."""
        fetch = self.entry_kind.data
        return fetch(self) if fetch and not self.data else self.data

    @property
    def is_daily(self) -> bool:
        return self.kind.startswith(DAILY)

    @property
    def heading(self) -> str:
        """For its row in History. A daily puzzle's title is only its outcome."""
        return with_edition(self.entry_kind.label, self.edition) if self.is_daily else str(self)

    @property
    def outcome(self) -> str:
        worded = self.entry_kind.outcome
        return worded(self) if worded else ""

    @property
    def effect_of_deleting(self) -> str:
        worded = self.entry_kind.effect_of_deleting
        return worded(self) if worded else ""

    @property
    def _result(self) -> "Result":
        return getattr(self, "result", None) or Result()

    @property
    def score(self) -> int | None:
        return self._result.score

    @property
    def language(self) -> str:
        return self.version.language if self.version else ""

    @property
    def edition(self) -> str:
        return self._result.edition

    @property
    def hinted(self) -> bool:
        return self._result.hinted

    @property
    def done_on(self) -> datetime.date | None:
        return self._result.done_on


class Sender(models.Model):
    """Someone whose results are told by another, as in a group chat. They are in nobody's history."""

    name = models.CharField(max_length=60, blank=True)

    def __str__(self) -> str:
        return self.name


class Result(models.Model):
    """How one game went, for a user, a guest or a sender. It may outlive its entry in history."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="results")
    guest = models.ForeignKey(Guest, models.CASCADE, null=True, related_name="results")
    sender = models.ForeignKey(Sender, models.CASCADE, null=True, related_name="results", db_index=False)
    entry = models.OneToOneField(Entry, models.SET_NULL, null=True, blank=True, related_name="result")
    game = models.CharField(max_length=20, choices=Game)
    kind = models.CharField(max_length=20)
    mode = models.CharField(max_length=40, blank=True, help_text="Results of other modes do not compare.")
    date = models.DateField(help_text="The puzzle's day, or else the player's day when it was made.")
    edition = models.CharField(
        max_length=20,
        blank=True,
        default="",
        db_default="",
        help_text="That of a daily puzzle which is not the usual one.",
    )
    score = models.IntegerField(null=True, blank=True)
    hinted = models.BooleanField(default=False)
    in_play = models.BooleanField(default=False, help_text="It has a score already, but is not yet done.")
    done_on = models.DateField(
        null=True, blank=True, help_text="The puzzle's day if it was done in time, or else the player's day."
    )
    # For clubs' tables: how it stood when its puzzle's day ended, if it had begun by then.
    contest = models.CharField(max_length=20, blank=True)
    day = models.DateField(null=True, blank=True)
    standing = models.IntegerField(null=True, blank=True)
    marks = models.PositiveSmallIntegerField(default=0, help_text="A sum of `results.Mark`.")
    fingerprint = models.CharField(
        max_length=16, blank=True, help_text="By this a sender's result is known in another phone's chat."
    )

    class Meta:
        ordering = ["-date", "-id"]
        constraints = [
            models.UniqueConstraint(fields=["user", "contest", "day", "edition"], name="one_standing_a_day"),
            models.UniqueConstraint(
                fields=["sender", "contest", "day"],
                condition=models.Q(sender__isnull=False),
                name="one_standing_a_day_for_a_sender",
            ),
        ]
        # It holds all that a table reads.
        indexes = [
            models.Index(fields=["user", "contest", "day", "edition", "standing", "marks"], name="standings")
        ]

    def __str__(self) -> str:
        return f"{self.user or self.guest or self.sender} at {self.get_game_display()}, {self.date}"
