import secrets
from datetime import date
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from allauth.account.models import EmailAddress
from django.contrib.auth.models import AbstractUser, AnonymousUser
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from knox.models import AbstractAuthToken

from puzzlesite.accounts.timezones import validate_time_zone
from solver.errors import PuzzleError

MAX_SITE_NAME = 60


class User(AbstractUser):  # type: ignore[django-manager-missing]
    owner_field = "user"  # In a row that may be a user's or a guest's.
    keeps_tokens = False  # Otherwise, saving a new password revokes them.

    time_zone = models.CharField(
        _("time zone"),
        max_length=64,
        blank=True,
        validators=[validate_time_zone],
        help_text=_("Your day turns at midnight here."),
    )

    language = models.CharField(
        max_length=20, blank=True, help_text="Of their puzzles and helpers. Empty for the site's usual ones."
    )

    day_reached = models.DateField(
        null=True,
        blank=True,
        editable=False,
        help_text="The latest that it has been in an earlier time zone.",
    )

    def save(self, **options: Any) -> None:
        # `createsuperuser` never calls `clean`.
        if self._state.adding:
            self.require_free_name()
        with transaction.atomic():
            if "password" in (options.get("update_fields") or ["password"]) and not self.keeps_tokens:
                # Whoever knew the old password may have made them.
                Token.objects.filter(user=self.pk).exclude(user__password=self.password).delete()
            if "time_zone" in (options.get("update_fields") or ["time_zone"]):
                self._leave_time_zone()
            super().save(**options)

    def _leave_time_zone(self) -> None:
        """A day that has ended stays so. A new account with no zone yet has been in none."""
        was = User.objects.filter(pk=self.pk).first()
        if not was:
            return
        has_moved = was.time_zone != self.time_zone and (
            was.time_zone or was.date_joined.date() < was.today()
        )
        self.day_reached = was.latest_day() if has_moved else was.day_reached
        User.objects.filter(pk=self.pk).update(day_reached=self.day_reached)

    def check_password(self, raw_password: str | None) -> bool:
        """Django may save a stronger hash of the same password, which is no change."""
        chosen, self.keeps_tokens = self.keeps_tokens, True
        try:
            return super().check_password(raw_password)
        finally:
            self.keeps_tokens = chosen

    def clean(self) -> None:
        super().clean()
        try:
            self.require_free_name()
        except ValidationError as error:
            raise ValidationError({"username": error}) from None

    def require_free_name(self) -> None:
        """A new name must differ from all others in more than case. Pairs from before this rule may stay."""
        if User.objects.filter(pk=self.pk, username=self.username).exists():
            return
        # Compared here, because SQLite knows the cases of A to Z only.
        others = User.objects.exclude(pk=self.pk).values_list("username", flat=True)
        if self.username and self.username.lower() in map(str.lower, others):
            raise ValidationError(
                _("That username is taken. Names that differ only in capital letters count as the same.")
            )

    def has_verified_email(self) -> bool:
        return EmailAddress.objects.filter(user=self, email=self.email.lower(), verified=True).exists()

    def lock(self) -> "User":
        """Make this user's other writes that take the lock wait until the transaction ends."""
        User.objects.select_for_update(no_key=True).get(pk=self.pk)
        return self

    def today(self) -> date:
        return timezone.localdate(timezone=ZoneInfo(self.time_zone or "UTC"))

    def latest_day(self) -> date:
        """Every day before it has ended for this user, wherever they now say that they are."""
        return max(self.today(), self.day_reached or date.min)


class Guest(models.Model):
    """Someone who plays without an account. Only their browser's session knows which."""

    owner_field = "guest"

    seen_at = models.DateTimeField(default=timezone.now, db_index=True)
    # For a few minutes after signing in, so that a move which was on its way reaches the account.
    became = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    last_session = models.CharField(
        max_length=64, blank=True, db_index=True, help_text="A digest of its key."
    )

    def __str__(self) -> str:
        return f"Guest {self.pk}"

    def lock(self) -> "Player":
        """The player whose lock is now held, which is the user if the guest has just signed in."""
        guest = Guest.objects.select_for_update(no_key=True).filter(pk=self.pk).first()
        if not guest:
            raise PuzzleError("", gettext("Your time as a guest has ended. Reload the page to carry on."))
        return guest.became.lock() if guest.became else self

    def today(self) -> date:
        return timezone.localdate()

    def latest_day(self) -> date:
        return self.today()


Visitor = User | AnonymousUser
Player = User | Guest
Onlooker = Player | AnonymousUser


def as_visitor(player: Player) -> Visitor:
    """A guest may use only what anyone may."""
    return player if isinstance(player, User) else AnonymousUser()


class Block(models.Model):
    """Neither of the two can invite the other, or join a game that the other is in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"{self.user} blocks {self.blocked}"


class Signup(models.TextChoices):
    OPEN = "open", _("Anyone")
    INVITATION = "invitation", _("Only people with an invitation")
    CLOSED = "closed", _("Nobody")


class SiteSettings(models.Model):
    """The one row of what staff have chosen. `site_settings` weighs it against the environment."""

    name = models.CharField(max_length=MAX_SITE_NAME, default="Puzzlesite")
    signup = models.CharField(max_length=20, choices=Signup, default=Signup.OPEN)
    private_lists = models.BooleanField(
        default=False, help_text="Players may upload word lists of their own."
    )

    class Meta:
        verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return self.name


def new_invitation() -> str:
    return secrets.token_hex(12)


def token_in(invitation: str) -> str:
    """People may give an invitation's whole link in place of its token."""
    return urlsplit(f"//host/{invitation.strip()}").path.rstrip("/").rpartition("/")[2]


class Invitation(models.Model):
    """A link, made by staff, with which people may sign up."""

    token = models.CharField(max_length=32, unique=True, default=new_invitation, editable=False)
    note = models.CharField(max_length=60, blank=True)
    places = models.PositiveIntegerField(help_text="How many more may sign up with it.")
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.note or f"Invitation {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("accounts:invited", args=[self.token])


class Token(AbstractAuthToken):
    """An API token. Only its digest and first characters are kept."""

    name = models.CharField(_("name"), max_length=60)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.name


class Receipt(models.Model):
    """A page's write that is being done, or the user's latest that has been."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)
    location = models.TextField(blank=True, help_text="Where it led. Empty until it is done.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_receipt_a_write")]

    def __str__(self) -> str:
        return self.location
