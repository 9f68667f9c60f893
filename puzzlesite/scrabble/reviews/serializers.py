from rest_framework import serializers

from puzzlesite.scrabble.serializers import RulesQuery, typed_field
from solver.scrabble.gcg import MAX_CHARACTERS


class ReviewQuery(RulesQuery):
    file = serializers.FileField(required=False, help_text="A game in GCG.")
    text = typed_field("The record itself, in place of a file.", MAX_CHARACTERS)
