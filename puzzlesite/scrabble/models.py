from django.db import models
from django.utils import timezone

from puzzlesite.dictionaries.models import Dictionary
from solver.scrabble import RULESETS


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
