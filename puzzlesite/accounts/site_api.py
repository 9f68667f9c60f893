from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.models import MAX_SITE_NAME, Signup
from puzzlesite.core.api import Shape, changes, shaped


class SiteQuery(Shape):
    name = serializers.CharField(max_length=MAX_SITE_NAME, required=False)
    signup = serializers.ChoiceField(Signup.choices, required=False)
    private_lists = serializers.BooleanField(required=False)


class SiteSerializer(Shape):
    name = serializers.CharField()
    signup = serializers.ChoiceField(Signup.choices)
    private_lists = serializers.BooleanField(help_text="Players may upload word lists of their own.")
    set_by_environment = serializers.ListField(
        child=serializers.CharField(), help_text="The fields that an environment variable sets."
    )


class Settings(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(responses=SiteSerializer)
    def get(self, request: Request) -> Response:
        """The site's name, who may sign up, and whether it takes private lists. For staff."""
        return Response(shaped(SiteSerializer, site_settings.current()))

    @extend_schema(request=SiteQuery, responses=SiteSerializer)
    def patch(self, request: Request) -> Response:
        """Change any. Another value for one that the environment sets is a 400. For staff."""
        wanted = changes(SiteQuery, request.data)
        return Response(shaped(SiteSerializer, site_settings.change(**wanted)))
