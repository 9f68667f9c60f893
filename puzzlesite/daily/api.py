from datetime import date
from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts import guests
from puzzlesite.accounts.api import PlayerView
from puzzlesite.accounts.models import Player
from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.daily import oversight, practice, services
from puzzlesite.daily.attempts import GAMES, MAX_MOVE, Attempt
from puzzlesite.daily.models import BarredWord, Puzzle
from puzzlesite.daily.shapes import DailyWordQuery, EditionQuery

DAY = OpenApiParameter("day", date, "path")
GAME = OpenApiParameter("game", str, "path", enum=list(GAMES))


class PracticeQuery(EditionQuery):
    game = serializers.ChoiceField(list(GAMES))


class PracticeMoveQuery(Shape):
    move = serializers.CharField(max_length=MAX_MOVE, help_text="A word, a play's notation, or a guess.")


class HintTextSerializer(Shape):
    text = serializers.CharField()


class ProgressSerializer(Shape):
    game = serializers.CharField()
    moves = serializers.ListField(help_text="Your words, plays or guesses, each with its marks.")
    hints = HintTextSerializer(many=True)
    score = serializers.IntegerField(allow_null=True)
    summary = serializers.CharField()
    done = serializers.BooleanField(help_text="It counts towards a streak.")
    finished = serializers.BooleanField()
    share_text = serializers.CharField()
    answers = serializers.SerializerMethodField(help_text="Null until the attempt ends.")

    def get_answers(self, attempt: Attempt) -> list[str] | None:
        return attempt.answers if attempt.finished else None


class AttemptSerializer(ProgressSerializer):
    date = serializers.DateField(source="puzzle.date")


class PracticeSerializer(ProgressSerializer):
    id = serializers.IntegerField(source="puzzle.pk")
    puzzle = serializers.SerializerMethodField(help_text="As `daily/` gives that game's.")

    def get_puzzle(self, attempt: Attempt) -> dict[str, Any]:
        return shaped(attempt.puzzle_shape, attempt)


class ListInUseSerializer(Shape):
    role = serializers.CharField()
    dictionary = serializers.CharField(source="version.dictionary.slug")
    version = serializers.IntegerField(source="version.number")
    stands_in = serializers.BooleanField(help_text="It is not the site's default for the role.")


class PreviewSerializer(Shape):
    date = serializers.DateField(source="puzzle.date")
    game = serializers.CharField()
    puzzle = serializers.SerializerMethodField()
    answers = serializers.ListField(child=serializers.CharField())
    lists = serializers.SerializerMethodField()

    @extend_schema_field(ListInUseSerializer(many=True))
    def get_lists(self, attempt: Attempt) -> Any:
        return ListInUseSerializer(oversight.lists_of(attempt), many=True).data

    def get_puzzle(self, attempt: Attempt) -> dict[str, Any]:
        return shaped(attempt.puzzle_shape, attempt)


class BarredWordSerializer(serializers.ModelSerializer[BarredWord]):
    class Meta:
        model = BarredWord
        fields = ["id", "word"]


class AtPuzzle(PlayerView):
    """The address names a day and a game, or else a practice puzzle."""

    @property
    def at(self) -> tuple[Player, Puzzle]:
        visitor = guests.player(self.request)
        if "pk" in self.kwargs:
            return visitor, practice.puzzle_of(visitor, **self.kwargs)
        return visitor, services.puzzle_on(visitor, **self.kwargs, **_edition(self.request))


def _edition(request: Request) -> dict[str, Any]:
    return parsed(EditionQuery, request.query_params)


def _reply(attempt: Attempt, status: int = 200) -> Response:
    return Response(shaped(AttemptSerializer if attempt.puzzle.date else PracticeSerializer, attempt), status)


class OwnAttempt(AtPuzzle):
    def get(self, request: Request, **_address: Any) -> Response:
        """Your attempt so far."""
        return _reply(services.attempt_at(*self.at))


class NextHint(AtPuzzle):
    @extend_schema(request=None, responses=HintTextSerializer)
    def post(self, request: Request, **_address: Any) -> Response:
        """The next hint. A daily result is then marked as hinted."""
        return Response({"text": services.change(*self.at, Attempt.take_hint)})


class Reveal(AtPuzzle):
    @extend_schema(request=None)
    def post(self, request: Request, **_address: Any) -> Response:
        """End your attempt. `answers` has the Target's common words, the best plays, or the eight words."""
        return _reply(services.change(*self.at, Attempt.reveal))


def _described(view: type[AtPuzzle], method: str, **schema: Any) -> type[AtPuzzle]:
    """The same view, as the reference shows it for one kind of address."""
    return extend_schema_view(**{method: extend_schema(**schema)})(type(view.__name__, (view,), {}))


DAILY_ATTEMPT = _described(
    OwnAttempt,
    "get",
    parameters=[DAY, GAME, EditionQuery],
    responses=AttemptSerializer,
    operation_id="daily_attempt",
)
DAILY_HINT = _described(NextHint, "post", parameters=[DAY, GAME, EditionQuery])
DAILY_REVEAL = _described(Reveal, "post", parameters=[DAY, GAME, EditionQuery], responses=AttemptSerializer)
PRACTICE_ATTEMPT = _described(OwnAttempt, "get", responses=PracticeSerializer)
PRACTICE_REVEAL = _described(Reveal, "post", responses=PracticeSerializer)


def moves_view(game: type[Attempt]) -> type[AtPuzzle]:
    moves = game.endpoint

    class Move(AtPuzzle):
        @extend_schema(
            parameters=[DAY, EditionQuery],
            request=moves.query,
            responses=moves.reply,
            description=moves.description,
        )
        def post(self, request: Request, **_address: Any) -> Response:
            [move] = parsed(moves.query, request.data).values()
            return Response(shaped(moves.reply, services.play(*self.at, move)))

    return Move


class BeginPractice(PlayerView):
    @extend_schema(request=PracticeQuery, responses={201: PracticeSerializer})
    def post(self, request: Request) -> Response:
        """Draw a practice puzzle. Your latest five of each game are kept."""
        return _reply(practice.begin(guests.player(request), **parsed(PracticeQuery, request.data)), 201)


class PracticeMove(AtPuzzle):
    @extend_schema(request=PracticeMoveQuery, responses=PracticeSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Make a move. One that is refused is a 400, and one made before changes nothing."""

        def play(attempt: Attempt) -> Attempt:
            attempt.insist(parsed(PracticeMoveQuery, request.data)["move"])
            return attempt

        return _reply(services.change(*self.at, play))


class Tomorrow(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(parameters=[EditionQuery], responses=PreviewSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Tomorrow's puzzles with their answers. For staff."""
        return Response(
            PreviewSerializer(oversight.preview(player(request), **_edition(request)), many=True).data
        )


class Redraw(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(parameters=[GAME, EditionQuery], request=None, responses=PreviewSerializer)
    def post(self, request: Request, game: str) -> Response:
        """Replace one of tomorrow's puzzles, unless someone has started it. For staff."""
        return Response(
            shaped(PreviewSerializer, oversight.redraw(player(request), game, **_edition(request)))
        )


class Barred(generics.GenericAPIView[BarredWord]):
    permission_classes = [IsAdminUser]
    queryset = BarredWord.objects.all()
    serializer_class = BarredWordSerializer


class BarredList(Barred, generics.ListAPIView[BarredWord]):
    """The words that are never answers. For staff."""

    @extend_schema(request=DailyWordQuery, responses={201: BarredWordSerializer})
    def post(self, request: Request) -> Response:
        """Keep a word out of the puzzles made from now on. For staff."""
        barred = oversight.bar(**parsed(DailyWordQuery, request.data))
        return Response(shaped(BarredWordSerializer, barred), status=201)


class Unbar(Barred, generics.DestroyAPIView[BarredWord]):
    """Let a word be an answer again. For staff."""
