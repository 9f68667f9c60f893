from datetime import date
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser, AnonymousUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from knox.models import AbstractAuthToken

from puzzlesite.accounts.timezones import validate_time_zone


class User(AbstractUser):  # type: ignore[django-manager-missing]
    time_zone = models.CharField(
        _("time zone"),
        max_length=64,
        blank=True,
        validators=[validate_time_zone],
        help_text=_("Your day turns at midnight here."),
    )

    def lock(self) -> None:
        """Make this user's other writes that take the lock wait until the transaction ends."""
        User.objects.select_for_update(no_key=True).get(pk=self.pk)

    def today(self) -> date:
        return timezone.localdate(timezone=ZoneInfo(self.time_zone or "UTC"))


Visitor = User | AnonymousUser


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
