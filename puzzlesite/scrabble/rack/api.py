from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.core.api import parsed, shaped
from puzzlesite.scrabble.rack import services
from puzzlesite.scrabble.rack.serializers import RackQuery, RackSerializer


class Rack(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[RackQuery], responses=RackSerializer)
    def get(self, request: Request) -> Response:
        """Every word that a rack can make, once, at its best score."""
        solved = services.solve(request.user, **parsed(RackQuery, request.query_params))
        return Response(shaped(RackSerializer, solved))
