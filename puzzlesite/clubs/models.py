from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from puzzlesite.accounts.models import new_invitation
from puzzlesite.dictionaries.models import Dictionary, language_choices
from puzzlesite.history.models import Sender

MAX_NAME = 60


class Club(models.Model):
    name = models.CharField(max_length=MAX_NAME)
    # Closing an account hands its clubs on. The database refuses to delete an owner in any other way.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="+")
    language = models.CharField(
        max_length=20,
        blank=True,
        choices=language_choices,
        help_text="Of the puzzles in its tables. Empty for the site's usual ones.",
    )
    invitation = models.CharField(max_length=32, unique=True, default=new_invitation, editable=False)
    token_digest = models.CharField(max_length=128, blank=True, editable=False, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.pk])

    @property
    def invitation_path(self) -> str:
        return reverse("clubs:join", args=[self.invitation])


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    removed = models.BooleanField(
        default=False, help_text="They cannot come back until the link is replaced."
    )

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"


class ClubList(models.Model):
    """A private word list that the club's members can use."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="lists")
    dictionary = models.OneToOneField(Dictionary, models.CASCADE, related_name="club_list")

    def __str__(self) -> str:
        return f"A list of {self.club}"


class ChatName(Sender):
    """A name in a club's group chat. What a bot posts for a member is kept under one with an empty name."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="names")
    key = models.CharField(max_length=64, editable=False, help_text="A digest of the name in the chat.")
    member = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="chat_names")
    # The name that it points at decides whose results they both are, and points at no other.
    same_as = models.ForeignKey("self", models.CASCADE, null=True, related_name="other_names")
    hidden = models.BooleanField(default=False, help_text="It is left out of the tables.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="one_name_a_key")]

    @property
    def is_from_bot(self) -> bool:
        return not self.name

    @property
    def person(self) -> int:
        """The same for all the names of one person."""
        return self.same_as_id or self.pk
