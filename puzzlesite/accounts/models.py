from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser, AnonymousUser
from django.core.exceptions import ValidationError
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

    def save(self, *args: Any, **kwargs: Any) -> None:
        # `createsuperuser` never calls `clean`.
        if self._state.adding:
            self.require_free_name()
        super().save(*args, **kwargs)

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
            raise ValidationError(_("That username is taken. Capitals do not make a name different."))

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
