from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Pagination, Shape, parsed, shaped
from puzzlesite.core.messages import filled
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.finder import offline, services
from puzzlesite.study.decks.serializers import AddedSerializer, DestinationQuery
from solver.lexicon.finder import SORTS

DOUBTFUL = "It is valid here, but other games may refuse it."


def _letters(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=services.MAX_LETTERS_TYPED, help_text=help_text
    )


def _strings(source: str) -> serializers.ListField:
    return serializers.ListField(source=source, child=serializers.CharField())


class WordQuery(Shape):
    dictionary = slug_field()


class FinderQuery(WordQuery):
    pattern = _letters("Letters, ? - . or _ for one, * for any run, [abc] and [^abc].")
    anagram = _letters("Letters to use, all of them. ? is a blank.")
    rack = _letters("Letters that fill the pattern's open places, or that make words if there is no pattern.")
    include = _letters("Letters that a word must hold, as often as they are given.")
    exclude = _letters("Letters that it must not hold.")
    min_length = serializers.IntegerField(required=False)
    max_length = serializers.IntegerField(required=False)
    common = serializers.BooleanField(default=False, help_text="Leave out rare words.")
    sort = serializers.ChoiceField(
        SORTS,
        required=False,
        help_text="Greatest first; alphabetical if left out. Probability orders up to 500,000 words by their "
        "share of all draws of as many tiles from a full bag, and breaks ties by alphagram.",
    )
    blanks = serializers.IntegerField(
        required=False, help_text="How many a draw may use in the order of probability: 0 to 2, or else 2."
    )
    from_rank = serializers.IntegerField(required=False, help_text="The first place in the order, from 1.")
    to_rank = serializers.IntegerField(required=False, help_text="The last. `count` is of the range.")


class PageQuery(Shape):
    limit = serializers.IntegerField(required=False, help_text="Up to 1,000.")
    offset = serializers.IntegerField(required=False, help_text="Only staff can page past the first 5,000.")


class WaysSerializer(Shape):
    """How many draws from a full bag make the word."""

    with_blanks = serializers.IntegerField(help_text="With as many blanks as are allowed, or fewer.")
    without_blanks = serializers.IntegerField()


class MatchSerializer(Shape):
    word = serializers.CharField()
    score = serializers.IntegerField(
        allow_null=True, help_text="A blank scores nothing. Null if the language has no tiles."
    )
    common = serializers.BooleanField()
    zipf = serializers.FloatField(help_text="log10 of uses in a billion words; 0 if unknown.")
    offensive = serializers.BooleanField()
    doubtful = serializers.BooleanField(help_text=DOUBTFUL)
    rank = serializers.IntegerField(help_text="Its place in the whole search, from 1.")
    ways = WaysSerializer(allow_null=True, help_text="Null unless the order is that of probability.")


class FoundWordsSerializer(Answered):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = MatchSerializer(many=True)


class WordSerializer(Answered):
    word = serializers.CharField(source="facts.word")
    valid = serializers.BooleanField(source="facts.valid", help_text="For you: false if it is `refused`.")
    refused = serializers.BooleanField(help_text="The dictionary has it, but your game has refused it.")
    definitions = _strings("facts.definitions")
    base = serializers.CharField(source="facts.base", help_text="The word that this is a form of, or empty.")
    common = serializers.BooleanField(source="facts.common")
    doubtful = serializers.BooleanField(source="facts.doubtful", help_text=DOUBTFUL)
    score = serializers.IntegerField(source="facts.score", allow_null=True)
    front_hooks = _strings("facts.front_hooks")
    back_hooks = _strings("facts.back_hooks")
    anagrams = _strings("facts.anagrams")
    ways = WaysSerializer(
        source="facts.ways", allow_null=True, help_text="With up to two blanks. Null if there are no tiles."
    )
    offensive_words = serializers.ListField(
        child=serializers.CharField(), help_text="Those of its hook words and anagrams that may offend."
    )
    doubtful_words = serializers.ListField(
        child=serializers.CharField(), help_text="Those of its hook words and anagrams that are doubtful."
    )
    dictionaries = serializers.SerializerMethodField(help_text="Whether each has the word, by slug.")

    def get_dictionaries(self, described: services.Described) -> dict[str, bool]:
        return {version.dictionary.slug: entry is not None for version, entry in described.elsewhere}


class JudgeQuery(WordQuery):
    words = serializers.CharField(max_length=services.MAX_JUDGED_TYPED, help_text="Between spaces or commas.")


class JudgementSerializer(Answered):
    valid = serializers.BooleanField(help_text="Whether all the words are.")
    words = serializers.DictField(source="verdicts", child=serializers.BooleanField())
    doubtful_words = serializers.ListField(
        child=serializers.CharField(), help_text="Those of the valid words that other games may refuse."
    )


class OfflineKitSerializer(Answered):
    letters = serializers.CharField(source="book.lexicon.alphabet.letters", help_text="In the graph's order.")
    folding = serializers.DictField(
        child=serializers.CharField(), help_text="How each typed letter is played."
    )
    most_words = serializers.IntegerField(help_text="In one ruling.")
    graph = serializers.CharField(help_text="In base 64. Its layout may change with any release.")
    sure_graph = serializers.CharField(
        help_text="The same without the doubtful words. Empty if there are none."
    )


class DrillSearchQuery(FinderQuery, DestinationQuery):
    pass


class DrillWordQuery(WordQuery, DestinationQuery):
    pass


class Find(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="words_find", parameters=[FinderQuery, PageQuery], responses=FoundWordsSerializer
    )
    def get(self, request: Request) -> Response:
        """The words that meet every condition given."""
        found, pages = services.find(request.user, **parsed(FinderQuery, request.query_params)), Pagination()
        if found.cut_short and pages.get_offset(request) >= len(found.matches):
            refusal = _("Only staff can page past the first {most:,} words.")
            raise PermissionDenied(filled(refusal, most=services.MOST_LISTED))
        results = pages.paginate_queryset(found.matches, request)
        links = {"next": pages.get_next_link(), "previous": pages.get_previous_link()}
        reply = {"version": found.version, "count": found.count, "results": results, **links}
        return Response(shaped(FoundWordsSerializer, reply))


class Word(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[WordQuery], responses=WordSerializer)
    def get(self, request: Request, word: str) -> Response:
        """A word's validity, definitions, hooks and anagrams. An invalid word is answered too."""
        described = services.describe(request.user, word, **parsed(WordQuery, request.query_params))
        return Response(shaped(WordSerializer, described))


class DrillSearch(APIView):
    @extend_schema(request=DrillSearchQuery, responses=AddedSerializer)
    def post(self, request: Request) -> Response:
        """Add the words of a search, up to 1,000, to a deck, and so to your drill."""
        added = services.drill_search(player(request), **parsed(DrillSearchQuery, request.data))
        return Response(shaped(AddedSerializer, added))


class DrillWord(APIView):
    @extend_schema(request=DrillWordQuery, responses=AddedSerializer)
    def post(self, request: Request, word: str) -> Response:
        """Add a word to a deck, and so to your drill."""
        added = services.drill_word(player(request), word, **parsed(DrillWordQuery, request.data))
        return Response(shaped(AddedSerializer, added))


class Judge(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[JudgeQuery], responses=JudgementSerializer)
    def get(self, request: Request) -> Response:
        """Rule on several words at once."""
        judged = services.judge(request.user, **parsed(JudgeQuery, request.query_params))
        return Response(shaped(JudgementSerializer, judged))


@method_decorator(gzip_page, name="dispatch")
class OfflineJudge(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[WordQuery], responses=OfflineKitSerializer)
    def get(self, request: Request) -> HttpResponseBase:
        """A whole dictionary, as the judge's club mode keeps it. A 403 unless it is allowed offline."""
        kit = offline.kit(request.user, **parsed(WordQuery, request.query_params))
        etag = f'W/"{kit.version.pk}-{kit.version.lexicon}"'
        reply = get_conditional_response(request, etag) or Response(shaped(OfflineKitSerializer, kit))
        reply["ETag"], reply["Cache-Control"] = etag, "private, no-cache"
        return reply
