"""What the helper's page says of its settings, and what a player can share from it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from puzzlesite.target.entries import address_of, game_name
from puzzlesite.target.forms import GridForm
from puzzlesite.target.services import Solved, usual_s_forms
from solver.target.grid import MIN_LENGTH


def settings_line(form: GridForm, solved: Solved | None) -> str:
    has_plurals = (form["s_forms"].value() or usual_s_forms(form.repeats)) == "include"
    if solved and not solved.book.glossary.knows.inflections:
        has_plurals = True
    names = dict(form.fields["dictionary"].widget.choices)
    parts = [
        _("%s+ letters") % (form["min_length"].value() or MIN_LENGTH),
        _("With plurals") if has_plurals else _("No plurals"),
        _("Your paper's targets") if solved and solved.printed else "",
        names.get(form["dictionary"].value()) or next(iter(names.values()), ""),
    ]
    return " · ".join(filter(None, parts))


@dataclass(frozen=True)
class SharedGrid:
    """The grid and how far the player has got, and none of its words."""

    solved: Solved

    @property
    def _letters(self) -> str:
        """In order, since a player may have typed them as the word that uses them all."""
        return "".join(sorted(self.solved.solution.grid.letters))

    @property
    def text(self) -> str:
        solved, grid = self.solved, self.solved.solution.grid
        name = game_name(grid.repeats)
        centre = _(", centre %s") % solved.version.capital(grid.centre) if grid.centre else ""
        wording = (
            _("I have %(found)d of %(all)d words.") if solved.found else _("There are %(all)d words to find.")
        )
        return (
            f"{name}: {' '.join(solved.version.capital(self._letters))}{centre}\n{wording % solved.progress}"
        )

    @property
    def path(self) -> str:
        asked = self.solved.request | {"letters": self._letters, "found": "", "size": ""}
        return address_of({name: value for name, value in asked.items() if value})
