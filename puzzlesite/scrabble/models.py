import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Guest, Player, User
from puzzlesite.dictionaries.models import Dictionary, Version
from puzzlesite.history.models import Entry
from solver.scrabble import RULESETS

LEVELS = {1: _("Beginner"), 2: _("Casual"), 3: _("Keen"), 4: _("Expert"), 5: _("Master")}


def ruleset_choices() -> list[tuple[str, str]]:
    return list(RULESETS.items())


class LeaveValues(models.Model):
    """What self-play learned for a dictionary and rule set. It serves the dictionary's later versions too."""

    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="+")
    ruleset = models.CharField(max_length=40, choices=ruleset_choices)
    weights = models.JSONField(help_text="The tiles, and a weight for each pair of them.")
    games = models.PositiveIntegerField()
    learned_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["dictionary", "ruleset"]
        verbose_name_plural = "leave values"
        constraints = [
            models.UniqueConstraint(fields=["dictionary", "ruleset"], name="one_set_of_leave_values")
        ]

    def __str__(self) -> str:
        return f"{self.dictionary}, {self.get_ruleset_display()}"


class Game(models.Model):
    """It may hold everyone's tiles, so a player reads it only through their seat's view."""

    id = models.BigIntegerField(
        primary_key=True, help_text="The number of its maker's history entry, or one above those for a guest."
    )
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    ruleset = models.CharField(max_length=40, choices=ruleset_choices)
    premiums = models.TextField(blank=True, help_text="Empty for the rule set's own.")
    is_dealt = models.BooleanField(help_text="The site deals its tiles, or else it is played elsewhere.")
    state = models.JSONField(help_text="The turns, the racks and how it has ended.")
    revision = models.PositiveIntegerField(default=0, help_text="Every write filters on this, and raises it.")
    updated_at = models.DateTimeField(default=timezone.now)
    invitation = models.CharField(  # noqa: DJ001
        max_length=32, unique=True, null=True, editable=False, help_text="Only a game between people has one."
    )
    allows_hints = models.BooleanField(default=True, help_text="Between people, only if all have agreed.")
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # These follow from the state and the seats. They spare a list of games from playing each one out.
    waiting = models.BooleanField(default=False, help_text="A seat is open, so no tiles are dealt yet.")
    deadline = models.FloatField(
        null=True,
        blank=True,
        db_index=True,
        help_text="When the mover's time runs out, in the site's uptime.",
    )
    lost_on_time = models.BooleanField(default=False, help_text="By the resigner.")
    totals = models.JSONField(null=True, help_text="Null if the scores are not known.")
    mover = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    has_result = models.BooleanField(default=False, help_text="It is over, and no rack or score is missing.")
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    resigner = models.PositiveSmallIntegerField(null=True, blank=True)
    covered = models.JSONField(default=list, blank=True, help_text="The squares that have a tile, from 0.")

    def __str__(self) -> str:
        return f"Game {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("scrabble:game", args=[self.pk])

    @property
    def is_between_people(self) -> bool:
        """Whether the site deals it to more than one person."""
        return self.invitation is not None

    @property
    def invitation_path(self) -> str:
        return reverse("scrabble:join", args=[self.invitation])


class Seat(models.Model):
    """A user, a guest, the computer at a level, or only a name.

    A user who deletes the game from their history keeps the seat but no entry, for their clubs' tables.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(help_text="In the order of play, from 0.")
    name = models.CharField(max_length=150, help_text="The computer goes by its level instead.")
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="seats")
    guest = models.ForeignKey(Guest, models.SET_NULL, null=True, blank=True, related_name="seats")
    level = models.PositiveSmallIntegerField(null=True, blank=True)
    entry = models.OneToOneField(
        Entry, models.SET_NULL, null=True, blank=True, related_name="seat", help_text="In its user's history."
    )
    is_open = models.BooleanField(
        default=False,
        help_text="Not taken yet, but kept for its user or guest. A name alone is of one who declined.",
    )
    played_from = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The number of the seat whose device is passed to this player."
    )
    review = models.OneToOneField(Entry, models.SET_NULL, null=True, blank=True, related_name="reviewed_seat")
    reviewed_revision = models.PositiveIntegerField(null=True, blank=True)
    mail_link = models.TextField(
        blank=True, help_text="The game's full address, if its user has asked for mail."
    )
    hints = models.JSONField(default=list, blank=True, help_text="The turns that had one, counted from 0.")

    class Meta:
        ordering = ["game", "number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number"),
            models.CheckConstraint(
                condition=models.Q(user=None, guest=None)
                | models.Q(user=None, level=None)
                | models.Q(guest=None, level=None),
                name="one_player_a_seat",
            ),
        ]

    def __str__(self) -> str:
        if self.level:
            return str(LEVELS[self.level])
        if self.is_free:
            return gettext("Open seat")
        return self.name or gettext("Former player")

    def get_absolute_url(self) -> str:
        return reverse("scrabble:game", args=[self.game_number])

    @property
    def game_number(self) -> int:
        """People who play each other share one. Otherwise it is that of a user's entry, if any."""
        return self.game_id if self.game.is_between_people else self.entry_id or self.game_id

    @property
    def player(self) -> Player | None:
        return self.user or self.guest

    @property
    def is_free(self) -> bool:
        """Whether whoever has the link may take it."""
        return self.is_open and not (self.user_id or self.guest_id)

    @property
    def is_named(self) -> bool:
        """Whether it is on a score sheet that another player keeps."""
        return not self.game.is_dealt and self.number != 0

    @property
    def wants_mail(self) -> bool:
        return bool(self.mail_link)

    @property
    def has_current_review(self) -> bool:
        """A dealt game is reviewed once it is over, and then its turns never change."""
        return bool(self.review_id) and (self.game.is_dealt or self.reviewed_revision == self.game.revision)


class Uptime(models.Model):
    """The one row from which the games' clocks tell the time, leaving out all that the site was down for."""

    seen_at = models.FloatField(help_text="When the site was last known to be up, as a Unix time.")
    downtime = models.FloatField(default=0, help_text="In seconds, before then.")

    def __str__(self) -> str:
        return f"Down for {self.downtime:.0f} s"


class ReviewLink(models.Model):
    """Lets anyone who has its token read one review."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="review_link")
    token = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    game = models.ForeignKey(
        Game,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="earlier_links",
        help_text="For a review of this game that a later one has replaced.",
    )

    def __str__(self) -> str:
        return f"Link to {self.entry}"

    def get_absolute_url(self) -> str:
        return reverse("scrabble:shared-review", args=[self.token])
