from django import template

from puzzlesite.dictionaries import imports
from puzzlesite.dictionaries.fields import language_menu

register = template.Library()
register.simple_tag(imports.version_made_by)
register.simple_tag(language_menu, name="site_languages")
