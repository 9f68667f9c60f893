"""What games, their modes and their results are called."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from solver.octordle.rules import PRESETS, Rules
from solver.octordle.shares import Share

MODE_NAMES = {
    "classic": _("Classic"),
    "sequence": _("Sequence"),
    "rescue": _("Rescue"),
    "extreme": _("Extreme"),
}
PRESET_NAMES = {boards: name.title() for name, boards in PRESETS.items()}
WORDLE = Rules(boards=1)


def boards_name(boards: int) -> str:
    return PRESET_NAMES.get(boards) or gettext("%d-board Wordle") % boards


def mode_name(mode: str) -> str:
    return str(MODE_NAMES.get(mode, mode.capitalize()))


def game_name(rules: Rules) -> str:
    name = boards_name(rules.boards)
    return name if rules.mode == "classic" else f"{MODE_NAMES[rules.mode]} {name}"


def puzzle_name(share: Share) -> str:
    return f"{game_name(Rules(share.boards, share.mode))} #{share.number}"


def out_of_six(score: int) -> str:
    """A Wordle's result as players write it: 4/6, or X/6 for a loss."""
    return f"{score if score <= WORDLE.turn_limit else 'X'}/{WORDLE.turn_limit}"


def wordle_bar(score: int) -> str:
    return str(score) if score <= WORDLE.turn_limit else gettext("Lost")
