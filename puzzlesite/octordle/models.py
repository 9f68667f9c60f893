from django.conf import settings
from django.db import models


class SavedOpener(models.Model):
    """The words that the assistant starts this player's games with."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_opener")
    words = models.JSONField()

    def __str__(self) -> str:
        return " ".join(self.words).upper()
