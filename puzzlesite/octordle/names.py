"""What games and their modes are called."""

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


def game_name(rules: Rules) -> str:
    name = PRESET_NAMES.get(rules.boards) or gettext("%d boards") % rules.boards
    return name if rules.mode == "classic" else f"{MODE_NAMES[rules.mode]} {name}"


def puzzle_name(share: Share) -> str:
    return f"{game_name(Rules(share.boards, share.mode))} #{share.number}"
