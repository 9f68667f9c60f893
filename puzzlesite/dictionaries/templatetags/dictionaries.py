from django import template

from puzzlesite.dictionaries import imports

register = template.Library()
register.simple_tag(imports.version_made_by)
