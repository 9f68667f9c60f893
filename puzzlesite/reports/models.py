from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzlesite.dictionaries import revisions
from puzzlesite.dictionaries.models import Dictionary


class Report(models.Model):
    """One player's word about one word. It is deleted once an admin has ruled on it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="reports")
    word = models.CharField(max_length=60)
    missing = models.BooleanField(help_text="It should be added. Otherwise it should be removed.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.UniqueConstraint(fields=["user", "dictionary", "word"], name="one_report_a_word")
        ]

    def __str__(self) -> str:
        return self.word

    @property
    def already_so(self) -> bool:
        """Whether the live version agrees with it, and so does a built-in list's twin."""
        assert self.dictionary.live, "Only a published dictionary can be reported."
        add, remove = ([self.word], []) if self.missing else ([], [self.word])
        return not revisions.changed_by(self.dictionary.live, add, remove)
