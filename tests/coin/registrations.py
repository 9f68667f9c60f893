"""A whole daily game: call heads or tails, once."""

from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily import recording
from puzzlesite.daily.attempts import Attempt, Drawn, Moves
from puzzlesite.daily.shapes import DailyWordQuery, SetPuzzle
from puzzlesite.dictionaries.models import Role
from puzzlesite.history.kinds import Scores


class CallSerializer(Shape):
    right = serializers.BooleanField()


class Coin(Attempt):
    game, label, variant_of, roles = "coin", "Coin", "target", (Role.TARGET,)
    scores = Scores("daily coins", "Calls", bucket=1)
    puzzle_shape = SetPuzzle
    endpoint = Moves("calls", DailyWordQuery, CallSerializer, "Call heads or tails.")
    pitch, picture, triumphs, missed = "Heads or tails?", "🪙", 0, ()

    @classmethod
    def draws(cls, version, random, barred):
        yield Drawn({"side": random.choice(["heads", "tails"])}, random.random())

    def play(self, move):
        self.require_open("word")
        self.moves.append(move)
        return {"right": bool(self.score)}

    def possible_hints(self):
        yield "first", {"letter": self.answers[0][0]}

    def worded(self, facts):
        return f"It starts with {facts['letter']}."

    answers = property(lambda self: [self.puzzle.data["side"]])
    played = property(lambda self: self.moves)
    played_out = property(lambda self: bool(self.moves))
    score = property(lambda self: int(self.moves == self.answers))
    summary = property(lambda self: "Called right" if self.score else "Not called right")


recording.register(Coin)
