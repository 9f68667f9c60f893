"""Looking ahead from a position: as a job, or for a moment within the request."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.core.sentences import Say
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, Order
from puzzlesite.jobs.models import UNFINISHED, Job
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.tables import Table
from solver.lexicon.glossary import Flag
from solver.scrabble import Position
from solver.scrabble.lookahead.choice import ponder, settings_for
from solver.scrabble.lookahead.endgame import require_endgame
from solver.scrabble.lookahead.endgame_search import DEFAULT_SECONDS, EndgameSearch
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings, read_plays
from solver.scrabble.lookahead.simulation import Simulation
from solver.search import Json

GLANCE_SECONDS = 0.5
# Every play that is listed is searched as deeply as the best, and near the end that takes longer.
GLANCE_LISTS, GLANCE_LISTS_NEAR_THE_END = 12, 5
THOROUGH = Settings(rollouts=60_000, nodes=1_500_000)


def simulate(user: User, table: Table, plays: Sequence[str] = (), **settings: int) -> Job:
    return jobs.start(user, *_simulation(table, plays, Settings(**settings)))


def solve_endgame(
    user: User, table: Table, plays: Sequence[str] = (), seconds: float = DEFAULT_SECONDS
) -> Job:
    return jobs.start(user, *_endgame(table, plays, seconds))


def look_ahead(user: User, table: Table, notation: str = "") -> Job:
    """The board page's search: whichever fits. It takes the place of the player's last one from that page."""
    plays = _rivals(table, notation)
    kind, params = _simulation(table, plays, THOROUGH) if _has_bag(table) else _endgame(table, plays)
    params |= {"board": _digest(table)}
    with transaction.atomic():
        user.lock()
        same = latest(user, table)
        if same and same.params == params and not same.resumable:
            return same
        for earlier in own_jobs(user).filter(state__in=UNFINISHED, params__has_key="board"):
            jobs.cancel(earlier)
        return jobs.start(user, kind, params)


def glance(table: Table, notation: str = "") -> Json:
    """What half a second finds, for anyone."""
    outlook = _outlook(table)
    if not _has_bag(table):
        require_endgame(outlook)
    listed = GLANCE_LISTS_NEAR_THE_END if outlook.has_few_in_bag else GLANCE_LISTS
    settings = replace(settings_for(GLANCE_SECONDS), candidates=listed)
    named = read_plays(outlook, _rivals(table, notation))
    return marked(table, ponder(outlook, GLANCE_SECONDS, settings, named))


def own_jobs(user: User) -> QuerySet[Job]:
    return user.jobs.filter(kind__in=[SIMULATION_JOB.name, ENDGAME_JOB.name]).defer("so_far")


def latest(user: User, table: Table) -> Job | None:
    """The board page's last search of this position, by today's engine."""
    current = own_jobs(user).filter(revision=SIMULATION_JOB.revision)
    return current.filter(params__board=_digest(table), params__version=table.version.pk).first()


def _digest(table: Table) -> str:
    return digest_of([table.request, table.engine.vocabulary.refused, *table.engine.vocabulary.accepted])


def _has_bag(table: Table) -> bool:
    return table.engine.finder.turn(table.position).bag > 0


def _rivals(table: Table, notation: str) -> list[str]:
    """The play that the player is trying, and the top score, which the winner is explained against."""
    top = [play.notation for play in table.engine.finder.plays(table.position)[:1]]
    return [notation, *top] if notation.strip() else top


def _outlook(table: Table) -> Outlook:
    return Outlook(table.engine.finder, table.position)


def _simulating(table: Table, plays: Sequence[str], settings: Settings) -> Simulation:
    outlook = _outlook(table)
    return Simulation(outlook, settings, read_plays(outlook, plays))


def _solving(table: Table, plays: Sequence[str], seconds: float) -> EndgameSearch:
    outlook = _outlook(table)
    return EndgameSearch(outlook, seconds, read_plays(outlook, plays))


# Each of these makes its search once, to refuse here what the job would fail on.


def _simulation(table: Table, plays: Sequence[str], settings: Settings) -> tuple[JobKind, Json]:
    _simulating(table, plays, settings)
    return SIMULATION_JOB, _params(table, plays) | {"settings": asdict(settings)}


def _endgame(table: Table, plays: Sequence[str], seconds: float = DEFAULT_SECONDS) -> tuple[JobKind, Json]:
    _solving(table, plays, seconds)
    return ENDGAME_JOB, _params(table, plays) | {"seconds": seconds}


def _params(table: Table, plays: Sequence[str]) -> Json:
    return {
        **table.engine.vocabulary.params,
        "request": table.request,
        "rack": table.rack,
        "warnings": table.warnings,
        "plays": list(plays),
    }


def table_of(job: Order) -> Table:
    request = job.params["request"]
    engine = Engine.advising(Vocabulary.named_in(job.params), request["ruleset"], request.get("premiums", ""))
    position = Position.from_cgp(request["cgp"], engine.rules.tiles)
    return Table(engine, position, job.params["warnings"], "their_turn" in request)


def last_move_warnings(table: Table) -> list[str]:
    """With the bag empty the other rack is known, so the last move does not matter."""
    return _outlook(table).warnings if _has_bag(table) else []


def marked(table: Table, result: Json) -> Json:
    """A search's result, with what the site knows of its words and its dictionary."""
    book, scores_known = table.engine.book, table.position.knows_scores
    assumed = [] if scores_known else [Say.level_scores()]

    def mark(play: Json) -> Json:
        common, offensive = (book.flagged(play["words"], flag) for flag in (Flag.COMMON, Flag.OFFENSIVE))
        line = {"line": list(map(mark, play["line"]))} if "line" in play else {}
        marks = {"common": bool(common.all()), "offensive": bool(offensive.any())}
        return play | marks | {"doubtful_words": book.doubtful_among(play["words"])} | line

    return result | {
        "plays": list(map(mark, result["plays"])),
        "dictionary": table.version.dictionary.slug,
        "version": table.version.number,
        "ruleset": table.engine.rules.code,
        "scores_known": scores_known,
        "warnings": table.warnings + assumed + last_move_warnings(table),
    }


def _simulation_search(job: Order) -> Simulation:
    return _simulating(table_of(job), job.params["plays"], Settings(**job.params["settings"]))


def _endgame_search(job: Order) -> EndgameSearch:
    return _solving(table_of(job), job.params["plays"], job.params["seconds"])


SIMULATION_JOB = JobKind(
    "scrabble-simulation",
    _simulation_search,
    lambda job: _("Simulation for the rack %s") % job.params["rack"],
    "scrabble/_ahead_job.html",
    finish=lambda job, result: marked(table_of(job), result),
    game="scrabble",
    stylesheet="scrabble/plays.css",
    revision=4,
)
ENDGAME_JOB = replace(
    SIMULATION_JOB,
    name="scrabble-endgame",
    search=_endgame_search,
    describe=lambda job: _("Endgame for the rack %s") % job.params["rack"],
)
