from typing import Any

from django import template

from puzzlesite.history import services, stats

register = template.Library()


@register.simple_tag(takes_context=True)
def reopened(context: template.Context, game: str, asked: dict[str, Any]) -> bool:
    """Whether this page is one of the player's entries, opened again."""
    request = context["request"]
    return services.is_reopened(request.user, game, asked, request.get_full_path())


@register.filter
def bars(tallies: list[stats.Bucket] | list[stats.Month]) -> list[stats.Bar]:
    return [tally.bar for tally in tallies]
