"""A dealt game's clock and challenges, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from solver.scrabble import Game
from solver.scrabble.game.turn import Challenges

CHALLENGES = {
    Challenges.REFUSE: gettext_lazy("No challenges"),
    Challenges.SINGLE: gettext_lazy("Single challenge"),
    Challenges.DOUBLE: gettext_lazy("Double challenge"),
    Challenges.FIVE_POINT: gettext_lazy("Five-point challenge"),
}
# What it costs to challenge a play whose words are all allowed.
RISKS = {
    Challenges.SINGLE: gettext_lazy("A wrong challenge costs nothing."),
    Challenges.DOUBLE: gettext_lazy("A wrong challenge loses you your turn."),
    Challenges.FIVE_POINT: gettext_lazy("A wrong challenge gives the other player 5 points."),
}


def clock_name(minutes: int | None = None, days: int | None = None) -> str:
    if minutes:
        return ngettext("%d minute each", "%d minutes each", minutes) % minutes
    if days:
        return ngettext("%d day for each move", "%d days for each move", days) % days
    return _("No clock")


def explained(game: Game) -> list[tuple[str, str]]:
    """Each term's name, and what it means for a player."""
    if not game.clock:
        clock = clock_name(), _("Take as long as you like.")
    elif game.clock.days:
        clock = clock_name(days=game.clock.days), _("Whoever takes longer loses the game.")
    else:
        overtime = _("Each minute started past that costs 10 points, and 10 minutes past it loses the game.")
        clock = clock_name(game.clock.minutes), overtime
    if game.challenges == Challenges.REFUSE:
        meaning = _("A word that is not in the dictionary is refused, and you try again.")
    else:
        stands = _("Any word stands unless the next player challenges it.")
        meaning = f"{stands} {RISKS[game.challenges]}"
    return [clock, (str(CHALLENGES[game.challenges]), meaning)]
