from django import template

from puzzlesite.languages import views

register = template.Library()
register.inclusion_tag("languages/_chooser.html", name="language_chooser")(views.chooser)
