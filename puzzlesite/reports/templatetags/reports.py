from typing import Any

from django import template

from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.reports import own_words, services
from puzzlesite.reports.own_words_views import TYPED
from solver.errors import PuzzleError

register = template.Library()


@register.filter
def can_be_reported(text: str, version: Version) -> bool:
    try:
        services.read_word(lookup.wordbook(version), text)
    except PuzzleError:
        return False
    return not version.dictionary.private


@register.filter
def changed_since(word: str, version: Version) -> bool:
    """Whether the word has been added to the dictionary, or removed from it, since that version."""
    then, now = (lookup.wordbook(each).lexicon for each in (version, lookup.live_version(version)))
    return (word in then) != (word in now)


@register.inclusion_tag("reports/_own_words.html", takes_context=True, name="own_words")
def own_words_folds(context: template.Context, version: Version) -> dict[str, Any]:
    """In them a player leaves a word out of their advice, or adds one."""
    own = own_words.all_of(context["request"].user).filter(language=version.language)
    errors = {message.extra_tags: message for message in context["messages"]}
    return {
        "typed": context["request"].session.get(TYPED, "") if errors else "",
        "refused_error": errors.get("refused-word"),
        "accepted_error": errors.get("accepted-word"),
        "version": version,
        "refused": [each for each in own if not each.accepted],
        "accepted": [each for each in own if each.accepted],
    }
