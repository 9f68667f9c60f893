"""Opener trials as jobs, and several of them side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order, result_key
from puzzlesite.jobs.models import UNFINISHED, Job, StoredResult
from puzzlesite.octordle.lists import Lists, capitals_in
from solver.errors import PuzzleError
from solver.octordle.policy import REVISION
from solver.octordle.trials import OpenerTrial, TrialResult
from solver.search import Json

BOARDS = 8
GAMES = 200
MAX_COMPARED = 6
RECENT_TRIALS = 50


def _search(job: Order) -> OpenerTrial:
    asked = {name: job.params[name] for name in ("words", "boards", "games", "seed")}
    return OpenerTrial(Lists.named_in(job.params).words, **asked)


def _describe(job: Order) -> str:
    words = capitals_in(job.params, job.params["words"])
    return _("Trial of %s") % words if words else _("Trial with no fixed opener")


TRIAL = JobKind(
    "opener-trial",
    _search,
    _describe,
    "octordle/trials/_job_result.html",
    reusable=True,
    game="octordle",
    revision=REVISION,
)


@dataclass(frozen=True)
class Trial:
    params: Json
    result: TrialResult | None  # None if it has not been run. While `job` runs, it covers the games so far.
    job: Job | None


@dataclass(frozen=True)
class Comparison:
    lists: Lists
    trials: list[Trial]  # The first is of no opener at all.

    @property
    def running(self) -> bool:
        return any(trial.job for trial in self.trials)

    @property
    def missing(self) -> list[Trial]:
        return [trial for trial in self.trials if not trial.result and not trial.job]


def start(user: User, answer_list: str = "", guess_list: str = "", **asked: Any) -> Job:
    return jobs.start(user, TRIAL, _params(Lists.choose(user, answer_list, guess_list), **asked))


def compare(
    user: Visitor,
    words: Sequence[Sequence[str]] = (),
    answer_list: str = "",
    guess_list: str = "",
    **asked: Any,
) -> Comparison:
    """What is known of each opener on the same games."""
    if len(words) > MAX_COMPARED:
        raise PuzzleError("words", _("Up to %d openers can be compared at once.") % MAX_COMPARED)
    lists = Lists.choose(user, answer_list, guess_list)
    wanted = (_params(lists, opener, **asked) for opener in [[], *words])
    by_key = {result_key(TRIAL.name, TRIAL.revision, params): params for params in wanted}
    results = dict(StoredResult.objects.filter(key__in=by_key).values_list("key", "result"))
    unfinished = Job.objects.filter(user=user.pk, kind=TRIAL.name, state__in=UNFINISHED) if user.pk else []
    running = {job.result_key: job for job in unfinished if job.result_key not in results}
    results |= {key: job.result for key, job in running.items()}
    return Comparison(
        lists, [Trial(params, results.get(key), running.get(key)) for key, params in by_key.items()]
    )


def run_missing(user: User, **asked: Any) -> Comparison:
    """Start each trial that has no result yet. Those started stay started if the quota then runs out."""
    comparison = compare(user, **asked)
    for trial in comparison.missing:
        jobs.start_once(user, TRIAL, trial.params)
    return comparison


def recent_openers(user: Visitor) -> list[str]:
    """The openers that this player last tried."""
    if not user.is_authenticated:
        return []
    tried = user.jobs.filter(kind=TRIAL.name).values_list("params", flat=True)[:RECENT_TRIALS]
    openers = dict.fromkeys(" ".join(params["words"]) for params in tried if params["words"])
    return list(openers)[:MAX_COMPARED]


def _params(
    lists: Lists, words: Sequence[str] = (), boards: int = BOARDS, games: int = GAMES, seed: int = 0
) -> Json:
    checked = OpenerTrial(lists.words, words, boards, games, seed)
    return {"words": list(checked.words), "boards": boards, "games": games, "seed": seed, **lists.params}
