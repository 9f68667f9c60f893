"""Leave values: those in use, and the job that learns a dictionary its own."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.engines import DEFAULT_RULESET, Engine
from puzzlesite.scrabble.models import LeaveValues
from solver.scrabble import RULESETS, LeaveLearning, Leaves
from solver.scrabble.learning import DEFAULT_GAMES, tile_worths
from solver.search import Json

ORIGINS = ("learned", "shipped", "none")


@dataclass(frozen=True)
class InUse:
    version: Version
    ruleset: str
    origin: str
    learned: LeaveValues | None
    worths: dict[str, float]  # Of keeping each tile alone, best first.

    @property
    def game(self) -> str:
        return RULESETS[self.ruleset]


def in_use(user: Visitor, dictionary: str = "", ruleset: str = DEFAULT_RULESET) -> InUse:
    engine = Engine.of(lookup.choose(user, Role.SCRABBLE, dictionary), ruleset)
    leaves = engine.finder.leaves
    worths = sorted(tile_worths(leaves, engine.rules).items(), key=lambda pair: -pair[1]) if leaves else []
    origin = "learned" if engine.learned else "shipped" if leaves else "none"
    return InUse(engine.version, ruleset, origin, engine.learned, dict(worths))


def learn(
    user: User, dictionary: str = "", ruleset: str = DEFAULT_RULESET, games: int = DEFAULT_GAMES
) -> Job:
    version = lookup.choose(user, Role.SCRABBLE, dictionary)
    _learning(_params(version, ruleset, games))  # Refuses here what the job would fail on.
    return start_learning(user, version, ruleset, games)


def start_learning(
    user: User | None, version: Version, ruleset: str = DEFAULT_RULESET, games: int = DEFAULT_GAMES
) -> Job:
    return jobs.start(user, LEARNING_JOB, _params(version, ruleset, games))


def learn_now(version: Version, games: int, progress: Callable[[float], object]) -> None:
    """In this process."""
    params = _params(version, DEFAULT_RULESET, games)
    learning, so_far = _learning(params), None
    parts = sum(learning.plan())
    for part in range(parts):
        so_far = learning.merge(so_far, learning.run_part(part, so_far))
        progress((part + 1) / parts)
    _keep(params, learning.result(so_far))


def _params(version: Version, ruleset: str, games: int) -> Json:
    return {"version": version.pk, "name": version.dictionary.name, "ruleset": ruleset, "games": games}


def _learning(params: Json) -> LeaveLearning:
    engine = Engine.of(lookup.version_by_id(params["version"]), params["ruleset"])
    return LeaveLearning(engine.book.lexicon, engine.rules, params["games"])


def _describe(job: Order) -> str:
    return _("Leave values for %(name)s, %(game)s") % {
        "name": job.params["name"],
        "game": RULESETS[job.params["ruleset"]],
    }


def _keep(params: Json, result: Json) -> Json:
    LeaveValues.objects.update_or_create(
        dictionary=lookup.version_by_id(params["version"]).dictionary,
        ruleset=params["ruleset"],
        defaults={
            "weights": Leaves.from_json(result).to_json(),
            "games": result["games"],
            "learned_at": timezone.now(),
        },
    )
    return result


LEARNING_JOB = JobKind(
    "scrabble-leaves",
    lambda job: _learning(job.params),
    _describe,
    "scrabble/_leaves_job.html",
    finish=lambda job, result: _keep(job.params, result),
    staff_only=True,
    game="scrabble",
)
