from django import template
from django.urls import reverse

from puzzlesite.daily.models import Puzzle
from puzzlesite.dictionaries import lookup

register = template.Library()


@register.simple_tag
def shared_path(puzzle: Puzzle) -> str:
    """It leads a friend to the same puzzle, whatever language they play in."""
    query = {"language": puzzle.edition_name} if puzzle.edition or lookup.languages()[1:] else None
    return reverse("daily:shared", args=[puzzle.date, puzzle.game], query=query)
