"""The assistant's page: a game whose latest rows may still be waiting for their colours."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext_lazy as _

from puzzlesite.octordle.assistant import services
from puzzlesite.octordle.assistant.panels import Panel, make_panel
from puzzlesite.octordle.heading import Heading
from puzzlesite.octordle.names import WORDLE, boards_name
from puzzlesite.octordle.state import GameState, helper_link, link, pack, query_of
from solver.octordle import Game
from solver.octordle.advice import Suggestion, describe_boards
from solver.octordle.assistant import reasons
from solver.octordle.colouring import WORD_LENGTH, from_colours, to_colours
from solver.octordle.game import Suspect
from solver.octordle.review import UNKNOWN
from solver.octordle.rules import PRESETS
from solver.octordle.slips import GuessWarning, warnings_of
from solver.octordle.turns import ColouringError, check_rows

STEPS = {
    "counts": _("Words left"),
    "boards": _("Which board"),
    "letters": _("Hint"),
    "words": _("Best guess"),
}
# It marks a link or a form that changes the game. The address that the page then takes is without it.
MOVE = {"move": True}
BLANK_ROWS = 4


@dataclass(frozen=True)
class Sheet:
    advised: services.Advised
    draft: list[list[int]]  # Colours tapped but not yet confirmed.
    step: str
    choices: dict[str, Any]  # What the address said of the opener and help, to say it again.
    reopened: bool  # A correction has unsettled tiles that were filled in.
    letters: int  # How many of the best guess's are shown. Any move hides them again.
    had_ended: bool  # History holds a score for this game.

    @property
    def state(self) -> GameState:
        return self.advised.state

    @property
    def game(self) -> Game:
        return self.advised.game

    @property
    def is_one_board(self) -> bool:
        return self.game.rules.boards == 1

    @property
    def empty_rows(self) -> range:
        """One board is drawn whole, so that nothing below it moves. Several are drawn short, to fit."""
        if self.is_one_board:
            return range(min(self.game.rules.turn_limit, WORDLE.turn_limit) - len(self.panels[0].rows))
        return range(0 if self.game.guesses else BLANK_ROWS)

    @cached_property
    def refusal(self) -> ColouringError | None:
        try:
            check_rows(self.game.guesses, self.game.rows, self.game.vocabulary.language)
        except ColouringError as error:
            return error
        return None

    @cached_property
    def warnings(self) -> list[GuessWarning]:
        return warnings_of(self.game)

    @property
    def just_slipped(self) -> bool:
        """Whether a guess that is being coloured has a warning."""
        return any(warning.guess in self.new_guesses for warning in self.warnings)

    @cached_property
    def panels(self) -> list[Panel]:
        return [
            make_panel(
                self.game,
                number,
                advice,
                self.draft[number - 1],
                self.refusal,
                self._fix(number, advice.suspect or advice.doubt),
            )
            for number, advice in enumerate(describe_boards(self.game), 1)
        ]

    @cached_property
    def new_guesses(self) -> list[str]:
        """The guesses that are waiting for their colours."""
        waiting = {row.turn: row.guess for panel in self.panels for row in panel.rows if row.new}
        return [waiting[turn] for turn in sorted(waiting)]

    @property
    def colouring(self) -> bool:
        return bool(self.new_guesses or self.refusal)

    @property
    def turn(self) -> int:
        return len(self.game.guesses) + (not self.colouring)

    @property
    def to_be_given(self) -> int:
        """How many of Rescue's given guesses are still to be typed."""
        return max(self.game.rules.given_guesses - len(self.game.guesses), 0)

    @property
    def weighs_pairs(self) -> bool:
        return reasons.weighs_pairs(self.game)

    @property
    def solvable(self) -> list[Panel]:
        return [panel for panel in self.panels if panel.sure]

    @property
    def best_bet(self) -> Panel | None:
        return max((panel for panel in self.panels if panel.chance), key=lambda p: p.chance, default=None)

    @property
    def suggestions(self) -> list[tuple[Suggestion, str]]:
        """With the address that plays each. A first word or a player's own opener gives nothing away."""
        if self.to_be_given:
            return []
        shown = self.advised.advice.suggestions
        if self.step != "words" and self.game.guesses:
            shown = [suggestion for suggestion in shown if suggestion.from_opener]
        return [(suggestion, self.url_playing(suggestion.word)) for suggestion in shown]

    @cached_property
    def spelled(self) -> Suggestion | None:
        """The guess whose letters are given. One that may offend waits in the fold of the last step."""
        best = (suggestion for suggestion in self.advised.advice.suggestions if not suggestion.from_opener)
        return next((suggestion for suggestion in best if not suggestion.offensive), None)

    @property
    def spelled_tiles(self) -> list[str]:
        word = self.spelled.word if self.spelled else ""
        return [letter if place < self.letters else "" for place, letter in enumerate(word)]

    @property
    def next_letter_url(self) -> str:
        """Once they are all shown, it plays the word."""
        if self.spelled and self.letters == WORD_LENGTH:
            return self.url_playing(self.spelled.word)
        return self._url(letters=self.letters + 1)

    @cached_property
    def history_input(self) -> dict[str, Any] | None:
        """A game is kept once its rows are coloured, but a score that may be wrong does not wait for that."""
        state = self.advised.kept_state
        if self.colouring:
            return state.after(self._turns_coloured).request if self.had_ended else None
        return state.request if state.guesses or state.revision else None

    @property
    def _turns_coloured(self) -> int:
        rows = (row for panel in self.panels for row in panel.rows)
        return min(row.turn for row in rows if row.new or row.refused) - 1

    # Addresses

    @property
    def settings(self) -> dict[str, Any]:
        return self.state.settings | self.choices

    @cached_property
    def query(self) -> dict[str, Any]:
        return self.state.query | self.choices

    @property
    def hidden_fields(self) -> dict[str, str]:
        return query_of(self.query | MOVE)

    @property
    def kept_by_settings(self) -> dict[str, str]:
        shown = {*self.state.settings, "opener"}
        return {name: value for name, value in self.hidden_fields.items() if name not in shown}

    @property
    def redrafted(self) -> bool:
        return any(self.draft)

    @property
    def packed_draft(self) -> str:
        return pack(self.draft)

    @property
    def url(self) -> str:
        return self._url(draft=self.packed_draft, letters=self.letters)

    def url_playing(self, word: str) -> str:
        return self._url(guesses=[*self.game.guesses, word], **MOVE)

    @property
    def undo_url(self) -> str:
        return self._url(undo=True, **MOVE)

    @property
    def new_game_url(self) -> str:
        return helper_link(self.settings)

    @property
    def steps(self) -> list[tuple[str, Any, str]]:
        """Each one's name, label and address."""
        shown = (step for step in STEPS if step != "boards" or not self.is_one_board)
        return [(step, STEPS[step], self._url(help=step)) for step in shown]

    @property
    def other_games(self) -> list[tuple[str, int, str]]:
        """Each one's name, boards and address."""
        others = (boards for boards in PRESETS.values() if boards != self.game.rules.boards)
        return [(boards_name(boards), boards, Heading(boards).helper_url) for boards in others]

    @property
    def review_url(self) -> str:
        answers = [p.advice.candidates[0] if p.advice.solved_at else UNKNOWN for p in self.panels]
        game = {"answers": answers, "guesses": self.game.guesses}
        return link("review", self.advised.kept_state.settings | game)

    def _url(self, **changes: Any) -> str:
        return helper_link(self.query | changes)

    def _fix(self, board: int, suspect: Suspect | None) -> str:
        """The address of the game with the suspect tile changed."""
        if suspect is None:
            return ""
        rows = [list(row) for row in self.game.rows]
        colours = list(to_colours(rows[board - 1][suspect.turn - 1]))
        colours[suspect.place - 1] = suspect.colour
        rows[board - 1][suspect.turn - 1] = from_colours("".join(colours))
        return self._url(draft=pack(rows), **MOVE)
