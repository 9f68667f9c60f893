"""Wordle's first word. Searching for it takes too long for a request, so it comes from a job."""

from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.models import Job, StoredResult
from puzzlesite.octordle.lists import Lists
from puzzlesite.octordle.openers import searches
from solver.errors import PuzzleError
from solver.octordle import Rules
from solver.octordle.assistant.opening import opening_of
from solver.octordle.openers import Criteria, Objective
from solver.octordle.vocabulary import vocabulary_of


def best(lists: Lists, rules: Rules) -> list[str]:
    """The best that are known for a game of one board."""
    if rules.boards > 1:
        return []
    vocabulary = vocabulary_of(lists.words)
    search = _search(lists, rules)
    stored = search and StoredResult.objects.filter(key=search.result_key).first()
    found = [opener["words"][0] for opener in stored.result["openers"]] if stored else []
    fit = [word for word in found if lists.words.has(word) and vocabulary.probes[vocabulary.number_of[word]]]
    return fit or opening_of(vocabulary).for_one_board


def search_once(lists: Lists, rules: Rules) -> None:
    """Start the site's own search, unless it has been started before."""
    search = _search(lists, rules)
    if not search or StoredResult.objects.filter(key=search.result_key).exists():
        return
    alike = Job.objects.filter(user=None, kind=search.kind, revision=search.revision)
    if not alike.filter(params=search.params).exists():
        jobs.start(None, searches.SEARCH, search.params)


def _search(lists: Lists, rules: Rules) -> Job | None:
    """The job, unsaved, that would find this game's first word."""
    # One search serves every player, whatever words they have refused.
    lists = Lists(lists.answers, lists.guesses)
    # Which words of a whole dictionary are answers is a guess, which no search would improve on.
    if rules.boards > 1 or vocabulary_of(lists.words).general:
        return None
    try:
        params = searches.params_of(lists, Criteria(1, Objective.GUESSES.value, hard=rules.hard))
    except PuzzleError:  # The lists are too long.
        return None
    return Job(kind=searches.SEARCH.name, revision=searches.SEARCH.revision, params=params)
