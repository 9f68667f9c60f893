"""Wordle's first word. Searching for it takes too long for a request, so it comes from a job."""

from contextlib import suppress

from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.models import Job, StoredResult
from puzzlesite.octordle.lists import Lists
from puzzlesite.octordle.openers import searches
from solver.errors import PuzzleError
from solver.octordle import Rules
from solver.octordle.assistant.opening import opening_of
from solver.octordle.openers import Criteria, Objective
from solver.octordle.vocabulary import vocabulary_of


def first_words(lists: Lists, rules: Rules) -> list[str]:
    """The best that are known for a game of one board. Asking starts the site's search, once."""
    if rules.boards > 1:
        return []
    vocabulary = vocabulary_of(lists.words)
    # Which words of a whole dictionary are answers is a guess, which no search would improve on.
    found = [] if vocabulary.general else _searched(Lists(lists.answers, lists.guesses), rules.hard)
    fit = [word for word in found if lists.words.has(word) and vocabulary.probes[vocabulary.number_of[word]]]
    return fit or opening_of(vocabulary).for_one_board


def _searched(lists: Lists, hard: bool) -> list[str]:
    with suppress(PuzzleError):  # The lists may be too long.
        params = searches.params_of(lists, Criteria(1, Objective.GUESSES.value, hard=hard))
        job = Job(kind=searches.SEARCH.name, revision=searches.SEARCH.revision, params=params)
        if stored := StoredResult.objects.filter(key=job.result_key).first():
            return [opener["words"][0] for opener in stored.result["openers"]]
        if not Job.objects.filter(user=None, kind=job.kind, params=params).exists():
            jobs.start(None, searches.SEARCH, params)
    return []
